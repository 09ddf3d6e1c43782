# Written by `rubric fit`. To change a weight, change its prior in signals.yaml and fit again.
dimensions:
  specificity:
    start:
      chat: 49
      agent: 55
    points:
      detail: 12.4
      detailed_ask: 4.2
      pointed_question: 7.3
      named_things: 3.4
      exact_wording: 5.9
      quantities: 4.3
      wanted_result: 7.4
      vague_words: -9.4
      thin_ask: -22.0
      no_ask: -12.4
      dangling_reference: -3.4
      open_ended: -11.9
      padding: -9.6
      material: 1.3
      length_limit: 4.4
      format: 5.1
      clear_ask: 2.1
      heaped_asks: -11.9
      bare_paste: -17.2
      definite_change: 1.3
      resend: -3.4
      bare_retry: -9.4
      bare_go_on: -2.5
  context:
    start:
      chat: 40
      agent: 49
    points:
      detail: 14.0
      named_things: 4.0
      exact_wording: 6.7
      vague_words: -2.5
      thin_ask: -18.1
      dangling_reference: -4.2
      padding: -4.8
      material: 12.9
      real_error: 2.9
      situation: 8.6
      purpose: 5.9
      tried: 6.6
      background: 12.7
      no_background: -26.5
      late_facts: -13.2
      builds_on: 4.5
      resend: -8.9
      bare_retry: -4.3
  constraints:
    start:
      chat: 43
      agent: 46
    points:
      detail: 4.0
      exact_wording: 2.8
      quantities: 8.0
      wanted_result: 7.7
      vague_words: -5.2
      thin_ask: -11.4
      no_ask: -10.6
      open_ended: -3.6
      padding: -4.8
      length_limit: 12.8
      format: 7.5
      exclusion: 10.5
      requirement: 8.1
      unbounded: -19.5
      conflicting_bounds: -36.0
      definite_change: 1.7
      resend: -8.3
      asks_for_tests: 1.7
  structure:
    start:
      chat: 53
      agent: 59
    points:
      detailed_ask: 4.5
      pointed_question: 2.8
      thin_ask: -18.7
      no_ask: -10.3
      open_ended: -4.3
      padding: -14.4
      format: 4.2
      requirement: 8.8
      clear_ask: 5.6
      ordered_steps: 7.3
      material_set_apart: 4.9
      heaped_asks: -19.2
      buried_ask: -16.8
      run_on: -15.6
      bare_paste: -21.7
      resend: -6.1
      new_topic: -1.7
  iteration:
    start:
      chat: 47
      agent: 45
    points:
      vague_words: -6.3
      thin_ask: -17.7
      no_ask: -10.0
      open_ended: -6.5
      bare_paste: -7.3
      correction: 8.1
      definite_change: 4.2
      keeps: 12.1
      digs_deeper: 7.7
      builds_on: 10.5
      resend: -32.5
      reworded: -5.0
      bare_retry: -23.6
      bare_go_on: -17.0
      new_topic: -2.5
      asks_for_tests: 8.5
      challenges: 9.0
      reports_check: 6.5
  verification:
    start:
      chat: 48
      agent: 49
    points:
      real_error: 4.1
      correction: 3.3
      digs_deeper: 1.7
      resend: -16.5
      reworded: -3.4
      asks_for_tests: 25.2
      asks_for_sources: 8.4
      asks_for_reasons: 3.4
      challenges: 13.7
      reports_check: 16.5
      caught_fault: 6.7
      tried_it: 2.5
      skips_check: -24.0
      unchecked_code: -23.5
      unchecked_claims: -15.0
      nothing_to_check_against: -8.1
weakest_turn:
  opening: 0.57
  closing: 0.36
  mended: 0.08
  after_a_miss: 0.88
  detail: -0.89
  detailed_ask: -0.82
  pointed_question: -0.19
  named_things: -0.37
  exact_wording: -0.54
  quantities: -0.03
  wanted_result: -0.56
  vague_words: 0.48
  thin_ask: 0.53
  no_ask: 0.41
  dangling_reference: 0.72
  open_ended: 0.78
  padding: 0.52
  material: -0.08
  real_error: -0.28
  situation: -0.33
  no_background: 0.04
  late_facts: 0.48
  format: -0.95
  requirement: -0.06
  conflicting_bounds: 0.45
  clear_ask: -0.05
  material_set_apart: -0.44
  heaped_asks: 0.72
  buried_ask: 0.05
  run_on: 0.62
  bare_paste: 0.28
  correction: -0.41
  definite_change: -0.27
  keeps: -0.72
  builds_on: -0.04
  resend: 1.55
  bare_retry: 1.15
  new_topic: 0.6
  asks_for_tests: -0.27
  asks_for_sources: -0.34
  reports_check: -0.04
  skips_check: 0.3
  unchecked_code: 0.08
archetypes:
  architect:
    base: -1.8
    brief: 3.3
    wordy: 4.5
    many_turns: -0.6
    orders: 0.8
  sculptor:
    base: -0.6
    refines: 2.9
    over_two_turns: 1.9
    many_turns: 0.0
    creative: 0.5
    follows: 2.1
    questions: -0.9
    jumps: -2.7
    code: -0.7
  detective:
    base: -0.7
    trouble: 4.2
    code: 2.5
    over_two_turns: 0.0
    many_turns: 0.9
    pastes: 1.6
    agent: -1.4
  scholar:
    base: 0.0
    questions: 3.0
    over_two_turns: 0.3
    many_turns: 0.0
    follows: 1.5
    orders: -2.1
    code: -0.5
    wordy: 0.8
  skeptic:
    base: -1.0
    doubts: 4.7
    over_two_turns: 1.8
    code: 0.0
  director:
    base: -0.7
    orders: 1.3
    over_two_turns: 0.8
    many_turns: 1.9
    agent: 1.3
    questions: -1.2
    wordy: 2.2
    pastes: 0.7
    follows: 0.7
  sprinter:
    base: 6.2
    over_two_turns: -1.0
    many_turns: -5.5
    wordy: -0.6
    repeats: 2.4
    code: -0.7
  wanderer:
    base: -1.4
    jumps: 4.1
    over_two_turns: 2.4
    many_turns: 2.9
    follows: -1.2
    code: -2.0
