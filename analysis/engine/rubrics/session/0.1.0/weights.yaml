# Written by `rubric fit`. To change a weight, change its prior in signals.yaml and fit again.
dimensions:
  specificity:
    start:
      chat: 49
      agent: 55
    points:
      detail: 13.5
      detailed_ask: 3.0
      qualifiers: 1.8
      pointed_question: 8.0
      defined_job: 13.2
      named_things: 2.4
      exact_wording: 5.7
      quantities: 3.2
      wanted_result: 8.5
      vague_words: -6.0
      generalities: -14.4
      few_particulars: -14.4
      thin_ask: -22.1
      no_ask: -15.4
      dangling_reference: -9.6
      open_ended: -11.6
      padding: -9.6
      material: 0.9
      length_limit: 5.3
      format: 2.8
      clear_ask: 1.5
      heaped_asks: -9.6
      wavering: -19.2
      bare_paste: -13.8
      definite_change: 0.9
      resend: -2.4
      bare_retry: -10.9
      bare_go_on: -8.5
  context:
    start:
      chat: 36
      agent: 47
    points:
      detail: 12.2
      qualifiers: 8.0
      named_things: 1.5
      exact_wording: 5.1
      vague_words: -1.8
      generalities: -9.6
      few_particulars: -9.6
      thin_ask: -18.8
      dangling_reference: -12.0
      padding: -4.8
      material: 14.4
      real_error: 2.1
      situation: 10.8
      purpose: 6.1
      tried: 11.1
      background: 12.9
      no_background: -23.9
      late_facts: -14.4
      builds_on: 4.6
      resend: -6.5
      bare_retry: -5.6
  constraints:
    start:
      chat: 43
      agent: 46
    points:
      detail: 2.4
      qualifiers: 3.6
      exact_wording: 3.3
      quantities: 6.5
      wanted_result: 6.7
      vague_words: -6.0
      generalities: -7.2
      few_particulars: -6.0
      thin_ask: -14.9
      no_ask: -12.5
      open_ended: -5.7
      padding: -4.8
      length_limit: 13.1
      format: 4.4
      exclusion: 13.2
      requirement: 7.9
      unbounded: -18.9
      conflicting_bounds: -36.0
      wavering: -9.6
      definite_change: 1.2
      resend: -6.8
      asks_for_tests: 3.4
  structure:
    start:
      chat: 52
      agent: 58
    points:
      detailed_ask: 2.3
      qualifiers: 4.1
      pointed_question: 3.5
      defined_job: 5.1
      few_particulars: -7.2
      thin_ask: -18.0
      no_ask: -12.0
      open_ended: -3.1
      padding: -14.4
      format: 1.4
      requirement: 9.0
      clear_ask: 5.4
      ordered_steps: 5.6
      material_set_apart: 3.9
      heaped_asks: -19.2
      buried_ask: -16.8
      run_on: -16.9
      wavering: -21.7
      bare_paste: -19.6
      resend: -5.5
      new_topic: -1.2
  iteration:
    start:
      chat: 44
      agent: 43
    points:
      qualifiers: 5.3
      vague_words: -4.3
      few_particulars: -9.6
      thin_ask: -9.2
      no_ask: -8.0
      open_ended: -6.7
      bare_paste: -4.6
      correction: 10.7
      definite_change: 3.0
      keeps: 17.2
      digs_deeper: 9.9
      builds_on: 9.9
      resend: -31.3
      reworded: -3.6
      bare_retry: -25.6
      bare_go_on: -17.8
      new_topic: -3.7
      asks_for_tests: 8.7
      challenges: 6.6
      reports_check: 5.2
      symptom: 6.8
      used_unchecked: -4.8
  verification:
    start:
      chat: 49
      agent: 50
    points:
      real_error: 5.8
      correction: 6.1
      digs_deeper: 1.2
      resend: -11.1
      reworded: -1.2
      asks_for_tests: 27.6
      asks_for_sources: 6.5
      asks_for_reasons: 5.1
      challenges: 13.7
      reports_check: 18.6
      second_opinion: 4.1
      caught_fault: 5.4
      symptom: 2.4
      tried_it: 2.4
      skips_check: -24.0
      used_unchecked: -12.0
      unchecked_code: -23.9
      unchecked_claims: -21.8
      nothing_to_check_against: -7.5
weakest_turn:
  opening: 0.51
  closing: 0.39
  mended: 0.04
  after_a_miss: 0.93
  detail: -0.82
  detailed_ask: -0.73
  qualifiers: -0.33
  pointed_question: -0.11
  defined_job: -0.33
  named_things: -0.32
  exact_wording: -0.5
  wanted_result: -0.49
  vague_words: 0.36
  generalities: 0.6
  thin_ask: 0.68
  no_ask: 0.48
  dangling_reference: 0.36
  open_ended: 0.69
  padding: 0.13
  material: -0.15
  real_error: -0.21
  situation: -0.04
  tried: -0.22
  late_facts: 0.24
  length_limit: -0.02
  format: -0.75
  requirement: -0.21
  conflicting_bounds: 0.45
  material_set_apart: -0.23
  heaped_asks: 0.7
  buried_ask: 0.06
  run_on: 0.61
  wavering: 0.55
  bare_paste: 0.32
  correction: -0.35
  definite_change: -0.44
  keeps: -0.7
  builds_on: -0.19
  resend: 1.45
  bare_retry: 1.2
  new_topic: 0.39
  asks_for_tests: -0.23
  asks_for_sources: -0.28
  reports_check: -0.35
  second_opinion: -0.13
  symptom: -0.41
  skips_check: 0.3
  used_unchecked: 0.23
  unchecked_claims: 0.4
  nothing_to_check_against: 0.08
archetypes:
  architect:
    base: -1.8
    brief: 4.4
    wordy: 4.2
    many_turns: -0.5
    orders: 0.5
  sculptor:
    base: -0.6
    refines: 2.9
    over_two_turns: 2.0
    many_turns: 0.0
    creative: 0.5
    follows: 1.8
    questions: -1.0
    jumps: -2.7
    code: -0.7
  detective:
    base: -0.9
    trouble: 4.1
    code: 2.4
    over_two_turns: 0.1
    many_turns: 1.0
    pastes: 1.6
    agent: -1.5
  scholar:
    base: -0.1
    questions: 2.8
    over_two_turns: 0.2
    many_turns: 0.0
    follows: 1.4
    orders: -2.1
    code: -0.7
    wordy: 0.9
  skeptic:
    base: -1.1
    doubts: 4.3
    over_two_turns: 1.9
    code: 0.0
  director:
    base: -0.9
    orders: 1.5
    over_two_turns: 1.0
    many_turns: 1.8
    agent: 1.2
    questions: -1.1
    wordy: 2.0
    pastes: 0.8
    follows: 0.8
  sprinter:
    base: 6.0
    over_two_turns: -0.9
    many_turns: -5.5
    wordy: -0.5
    repeats: 2.2
    code: -0.9
  wanderer:
    base: -0.7
    jumps: 4.5
    asks_on: 2.6
    over_two_turns: 1.8
    many_turns: 2.2
    follows: -1.2
    code: -2.0
