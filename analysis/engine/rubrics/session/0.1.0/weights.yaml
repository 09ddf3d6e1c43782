# Written by `rubric fit`. To change a weight, change its prior in signals.yaml and fit again.
dimensions:
  specificity:
    start:
      chat: 48
      agent: 54
    points:
      detail: 13.7
      detailed_ask: 3.0
      qualifiers: 1.8
      pointed_question: 7.9
      named_things: 2.4
      exact_wording: 5.6
      quantities: 4.1
      wanted_result: 7.8
      vague_words: -7.3
      few_particulars: -14.4
      thin_ask: -22.2
      no_ask: -14.9
      dangling_reference: -9.6
      open_ended: -10.8
      padding: -9.6
      material: 0.9
      length_limit: 3.4
      format: 3.7
      clear_ask: 1.9
      heaped_asks: -10.1
      bare_paste: -13.9
      definite_change: 0.9
      resend: -2.4
      bare_retry: -11.0
      bare_go_on: -7.1
  context:
    start:
      chat: 36
      agent: 47
    points:
      detail: 11.8
      qualifiers: 8.5
      named_things: 1.8
      exact_wording: 6.1
      vague_words: -1.8
      few_particulars: -9.6
      thin_ask: -18.5
      dangling_reference: -12.0
      padding: -4.8
      material: 14.1
      real_error: 2.1
      situation: 10.3
      purpose: 6.5
      tried: 10.1
      background: 13.2
      no_background: -23.6
      late_facts: -14.4
      builds_on: 4.0
      resend: -7.6
      bare_retry: -7.6
  constraints:
    start:
      chat: 41
      agent: 44
    points:
      detail: 2.4
      qualifiers: 4.4
      exact_wording: 3.6
      quantities: 8.5
      wanted_result: 6.8
      vague_words: -5.4
      few_particulars: -6.0
      thin_ask: -13.7
      no_ask: -12.0
      open_ended: -6.7
      padding: -4.8
      length_limit: 8.8
      format: 4.7
      exclusion: 13.7
      requirement: 8.1
      unbounded: -15.3
      conflicting_bounds: -36.0
      definite_change: 1.2
      resend: -7.5
      asks_for_tests: 3.1
  structure:
    start:
      chat: 52
      agent: 58
    points:
      detailed_ask: 2.5
      qualifiers: 3.9
      pointed_question: 3.6
      few_particulars: -7.2
      thin_ask: -18.3
      no_ask: -11.9
      open_ended: -2.3
      padding: -14.4
      format: 1.6
      requirement: 9.0
      clear_ask: 5.1
      ordered_steps: 5.8
      material_set_apart: 4.6
      heaped_asks: -19.2
      buried_ask: -16.8
      run_on: -16.9
      bare_paste: -19.7
      resend: -5.6
      new_topic: -1.2
  iteration:
    start:
      chat: 44
      agent: 42
    points:
      qualifiers: 4.0
      vague_words: -5.5
      thin_ask: -9.0
      no_ask: -7.2
      open_ended: -7.3
      bare_paste: -5.1
      correction: 10.2
      definite_change: 3.0
      keeps: 17.1
      digs_deeper: 9.3
      builds_on: 11.3
      resend: -31.8
      reworded: -4.2
      bare_retry: -25.8
      bare_go_on: -17.5
      new_topic: -3.4
      asks_for_tests: 9.7
      challenges: 6.6
      reports_check: 4.8
      used_unchecked: -4.8
  verification:
    start:
      chat: 50
      agent: 51
    points:
      real_error: 5.7
      correction: 6.2
      digs_deeper: 1.2
      resend: -11.6
      reworded: -1.2
      asks_for_tests: 27.1
      asks_for_sources: 6.0
      asks_for_reasons: 5.3
      challenges: 13.0
      reports_check: 17.1
      second_opinion: 3.7
      caught_fault: 4.8
      tried_it: 4.4
      skips_check: -24.0
      used_unchecked: -12.0
      unchecked_code: -24.4
      unchecked_claims: -22.9
      nothing_to_check_against: -7.8
weakest_turn:
  opening: 0.57
  closing: 0.37
  mended: 0.03
  after_a_miss: 0.84
  detail: -0.88
  detailed_ask: -0.76
  qualifiers: -0.39
  pointed_question: -0.14
  named_things: -0.38
  exact_wording: -0.56
  wanted_result: -0.52
  vague_words: 0.43
  thin_ask: 0.57
  no_ask: 0.44
  dangling_reference: 0.36
  open_ended: 0.53
  padding: 0.35
  material: -0.19
  real_error: -0.25
  situation: -0.1
  tried: -0.23
  no_background: 0.17
  late_facts: 0.24
  format: -0.77
  requirement: -0.07
  conflicting_bounds: 0.45
  material_set_apart: -0.24
  heaped_asks: 0.72
  buried_ask: 0.06
  run_on: 0.61
  bare_paste: 0.31
  correction: -0.34
  definite_change: -0.38
  keeps: -0.72
  builds_on: -0.13
  resend: 1.44
  bare_retry: 1.02
  new_topic: 0.49
  asks_for_tests: -0.25
  asks_for_sources: -0.29
  reports_check: -0.11
  second_opinion: -0.11
  skips_check: 0.3
  used_unchecked: 0.23
  unchecked_claims: 0.11
archetypes:
  architect:
    base: -1.8
    brief: 4.3
    wordy: 4.1
    many_turns: -0.5
    orders: 0.5
  sculptor:
    base: -0.6
    refines: 2.8
    over_two_turns: 2.0
    many_turns: 0.0
    creative: 0.5
    follows: 1.8
    questions: -0.9
    jumps: -3.0
    code: -0.6
  detective:
    base: -0.9
    trouble: 4.2
    code: 2.4
    over_two_turns: 0.0
    many_turns: 1.1
    pastes: 1.6
    agent: -1.6
  scholar:
    base: -0.0
    questions: 2.9
    over_two_turns: 0.2
    many_turns: 0.0
    follows: 1.4
    orders: -2.2
    code: -0.7
    wordy: 0.8
  skeptic:
    base: -1.1
    doubts: 4.3
    over_two_turns: 1.9
    code: 0.0
  director:
    base: -0.9
    orders: 1.5
    over_two_turns: 0.9
    many_turns: 1.7
    agent: 1.2
    questions: -1.1
    wordy: 2.0
    pastes: 0.8
    follows: 0.9
  sprinter:
    base: 6.0
    over_two_turns: -1.0
    many_turns: -5.5
    wordy: -0.6
    repeats: 2.2
    code: -0.9
  wanderer:
    base: -0.8
    jumps: 4.6
    over_two_turns: 1.8
    many_turns: 2.0
    follows: -0.9
    code: -1.8
