# Written by `rubric fit`. To change a weight, change its prior in signals.yaml and fit again.
dimensions:
  specificity:
    start:
      chat: 49
      agent: 54
    points:
      detail: 13.6
      detailed_ask: 3.0
      qualifiers: 1.8
      pointed_question: 8.0
      defined_job: 13.1
      named_things: 2.4
      exact_wording: 5.7
      quantities: 3.1
      wanted_result: 8.4
      vague_words: -7.3
      generalities: -14.4
      few_particulars: -14.4
      thin_ask: -22.0
      no_ask: -15.1
      dangling_reference: -9.6
      open_ended: -11.7
      padding: -9.6
      material: 0.9
      length_limit: 5.4
      format: 2.7
      clear_ask: 2.0
      heaped_asks: -9.7
      wavering: -19.2
      bare_paste: -13.8
      definite_change: 0.9
      resend: -2.4
      bare_retry: -10.9
      bare_go_on: -8.3
  context:
    start:
      chat: 36
      agent: 47
    points:
      detail: 12.2
      qualifiers: 8.1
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
      situation: 11.0
      purpose: 6.2
      tried: 11.2
      background: 12.7
      no_background: -23.9
      late_facts: -14.4
      builds_on: 4.7
      resend: -6.9
      bare_retry: -5.6
  constraints:
    start:
      chat: 43
      agent: 46
    points:
      detail: 2.4
      qualifiers: 3.7
      exact_wording: 3.3
      quantities: 6.5
      wanted_result: 6.8
      vague_words: -6.7
      generalities: -7.2
      few_particulars: -6.0
      thin_ask: -15.0
      no_ask: -12.5
      open_ended: -5.7
      padding: -4.8
      length_limit: 13.2
      format: 4.4
      exclusion: 13.4
      requirement: 7.7
      unbounded: -18.9
      conflicting_bounds: -36.0
      wavering: -9.6
      definite_change: 1.2
      resend: -7.1
      asks_for_tests: 2.7
  structure:
    start:
      chat: 52
      agent: 58
    points:
      detailed_ask: 2.1
      qualifiers: 4.0
      pointed_question: 3.5
      defined_job: 5.1
      few_particulars: -7.2
      thin_ask: -18.0
      no_ask: -12.0
      open_ended: -3.2
      padding: -14.4
      format: 1.4
      requirement: 8.9
      clear_ask: 5.5
      ordered_steps: 5.7
      material_set_apart: 3.9
      heaped_asks: -19.2
      buried_ask: -16.8
      run_on: -16.8
      wavering: -21.7
      bare_paste: -19.7
      resend: -5.5
      new_topic: -1.2
  iteration:
    start:
      chat: 44
      agent: 42
    points:
      qualifiers: 5.2
      vague_words: -4.1
      few_particulars: -9.6
      thin_ask: -9.3
      no_ask: -8.0
      open_ended: -6.6
      bare_paste: -4.6
      correction: 10.8
      definite_change: 3.0
      keeps: 17.1
      digs_deeper: 9.7
      builds_on: 10.1
      resend: -31.3
      reworded: -3.6
      bare_retry: -25.7
      bare_go_on: -17.8
      new_topic: -3.8
      asks_for_tests: 8.7
      challenges: 6.6
      reports_check: 5.0
      symptom: 8.6
      used_unchecked: -4.8
  verification:
    start:
      chat: 49
      agent: 50
    points:
      real_error: 5.8
      correction: 6.0
      digs_deeper: 1.2
      resend: -11.2
      reworded: -1.2
      asks_for_tests: 27.6
      asks_for_sources: 6.5
      asks_for_reasons: 5.0
      challenges: 13.8
      reports_check: 18.5
      second_opinion: 4.1
      caught_fault: 5.6
      symptom: 3.5
      tried_it: 2.3
      skips_check: -24.0
      used_unchecked: -12.0
      unchecked_code: -23.4
      unchecked_claims: -22.0
      nothing_to_check_against: -7.6
weakest_turn:
  opening: 0.49
  closing: 0.38
  mended: 0.07
  after_a_miss: 1.03
  detail: -0.84
  detailed_ask: -0.69
  qualifiers: -0.33
  pointed_question: -0.12
  defined_job: -0.34
  named_things: -0.35
  exact_wording: -0.46
  wanted_result: -0.51
  vague_words: 0.35
  generalities: 0.5
  thin_ask: 0.69
  no_ask: 0.47
  dangling_reference: 0.36
  open_ended: 0.66
  padding: 0.16
  material: -0.15
  real_error: -0.21
  situation: -0.11
  tried: -0.21
  late_facts: 0.24
  length_limit: -0.06
  format: -0.74
  requirement: -0.09
  conflicting_bounds: 0.45
  material_set_apart: -0.23
  heaped_asks: 0.7
  buried_ask: 0.06
  run_on: 0.6
  wavering: 0.56
  bare_paste: 0.3
  correction: -0.47
  definite_change: -0.5
  keeps: -0.7
  builds_on: -0.2
  resend: 1.45
  bare_retry: 1.17
  new_topic: 0.38
  asks_for_tests: -0.28
  asks_for_sources: -0.29
  asks_for_reasons: -0.01
  reports_check: -0.35
  second_opinion: -0.13
  symptom: -0.41
  skips_check: 0.3
  used_unchecked: 0.23
  unchecked_code: 0.01
  unchecked_claims: 0.4
  nothing_to_check_against: 0.12
archetypes:
  architect:
    base: -1.8
    brief: 4.4
    wordy: 4.2
    many_turns: -0.5
    orders: 0.4
  sculptor:
    base: -0.6
    refines: 2.9
    over_two_turns: 2.0
    many_turns: 0.0
    creative: 0.6
    follows: 1.9
    questions: -1.0
    jumps: -2.7
    code: -0.7
  detective:
    base: -0.8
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
    orders: -2.2
    code: -0.6
    wordy: 0.9
  skeptic:
    base: -1.1
    doubts: 4.3
    over_two_turns: 1.9
    code: 0.0
  director:
    base: -0.9
    orders: 1.5
    over_two_turns: 0.9
    many_turns: 1.8
    agent: 1.2
    questions: -1.0
    wordy: 2.0
    pastes: 0.7
    follows: 0.9
  sprinter:
    base: 6.0
    over_two_turns: -0.9
    many_turns: -5.5
    wordy: -0.5
    repeats: 2.2
    code: -0.9
  wanderer:
    base: -0.6
    jumps: 4.5
    asks_on: 2.6
    over_two_turns: 1.8
    many_turns: 2.1
    follows: -1.1
    code: -2.0
