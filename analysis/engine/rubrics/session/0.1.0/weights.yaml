# Written by `rubric fit`. To change a weight, change its prior in signals.yaml and fit again.
dimensions:
  specificity:
    start:
      chat: 54
      agent: 60
    points:
      detail: 9.9
      detailed_ask: 4.2
      pointed_question: 5.9
      named_things: 3.4
      quantities: 5.0
      wanted_result: 4.5
      vague_words: -12.8
      thin_ask: -17.3
      no_ask: -13.4
      dangling_reference: -3.4
      open_ended: -12.5
      padding: -9.6
      material: 1.8
      length_limit: 3.2
      clear_ask: 2.1
      bare_paste: -4.3
      resend: -3.4
      bare_retry: -6.2
  context:
    start:
      chat: 43
      agent: 52
    points:
      detail: 9.3
      named_things: 7.0
      wanted_result: 5.6
      vague_words: -4.5
      thin_ask: -7.6
      dangling_reference: -4.2
      padding: -4.8
      material: 12.6
      real_error: 2.5
      situation: 7.2
      purpose: 4.2
      tried: 3.4
      background: 12.7
      no_background: -26.7
      resend: -10.0
      bare_retry: -4.8
  constraints:
    start:
      chat: 43
      agent: 50
    points:
      detail: 4.2
      detailed_ask: 1.7
      quantities: 7.4
      wanted_result: 3.6
      vague_words: -3.8
      thin_ask: -9.8
      no_ask: -8.6
      open_ended: -6.1
      padding: -4.8
      length_limit: 13.7
      format: 7.6
      exclusion: 10.1
      requirement: 5.0
      unbounded: -11.1
      conflicting_bounds: -36.0
      resend: -7.7
  structure:
    start:
      chat: 56
      agent: 63
    points:
      detailed_ask: 4.6
      pointed_question: 4.4
      thin_ask: -18.1
      no_ask: -15.3
      padding: -14.4
      clear_ask: 4.2
      ordered_steps: 8.9
      material_set_apart: 3.5
      heaped_asks: -17.8
      buried_ask: -17.1
      run_on: -14.4
      bare_paste: -6.4
      resend: -6.9
      new_topic: -1.7
  iteration:
    start:
      chat: 50
      agent: 54
    points:
      vague_words: -10.1
      thin_ask: -13.5
      no_ask: -9.7
      open_ended: -11.2
      bare_paste: -2.5
      correction: 10.1
      keeps: 14.0
      builds_on: 8.9
      resend: -33.9
      reworded: -7.0
      bare_retry: -21.5
      bare_go_on: -10.3
      new_topic: -2.5
      challenges: 5.8
      reports_check: 6.7
  verification:
    start:
      chat: 47
      agent: 49
    points:
      real_error: 7.8
      correction: 2.5
      resend: -15.8
      asks_for_tests: 26.8
      asks_for_sources: 11.8
      asks_for_reasons: 4.4
      challenges: 7.6
      reports_check: 12.1
      caught_fault: 7.6
      skips_check: -19.2
      unchecked_code: -22.6
      unchecked_claims: -9.2
      nothing_to_check_against: -5.9
weakest_turn:
  opening: 0.18
  detail: -0.46
  detailed_ask: -0.86
  pointed_question: -0.05
  named_things: -0.55
  quantities: -0.02
  wanted_result: -0.22
  vague_words: 0.83
  thin_ask: 0.18
  dangling_reference: 0.76
  open_ended: 0.63
  padding: 0.38
  material: -0.04
  real_error: -0.04
  situation: -0.38
  tried: -0.01
  no_background: 0.51
  format: -1.16
  unbounded: 0.07
  conflicting_bounds: 0.45
  clear_ask: -0.21
  material_set_apart: -0.13
  heaped_asks: 0.71
  run_on: 0.68
  bare_paste: 0.44
  correction: -0.07
  keeps: -0.97
  builds_on: -0.12
  resend: 1.37
  reworded: 0.1
  bare_retry: 1.37
  new_topic: 0.48
  asks_for_tests: -0.21
  asks_for_sources: -0.29
  challenges: -0.06
  skips_check: 0.24
  unchecked_claims: 0.29
archetypes:
  architect:
    base: -1.9
    brief: 3.4
    wordy: 4.5
    many_turns: -0.7
    orders: 0.9
  sculptor:
    base: -0.5
    refines: 2.8
    over_two_turns: 2.1
    many_turns: 0.1
    creative: 0.4
    follows: 1.5
    questions: -1.3
    jumps: -2.2
    code: -0.2
  detective:
    base: -0.2
    trouble: 4.5
    code: 1.6
    over_two_turns: 0.0
    many_turns: 0.8
    pastes: 2.1
    agent: -1.1
  scholar:
    base: -0.5
    questions: 3.6
    over_two_turns: 0.4
    many_turns: 0.0
    follows: 1.0
    orders: -1.5
    code: 0.0
    wordy: 0.2
  skeptic:
    base: -1.2
    doubts: 4.7
    over_two_turns: 2.0
    code: 0.0
  director:
    base: -0.5
    orders: 0.9
    over_two_turns: 0.8
    many_turns: 1.5
    agent: 1.6
    questions: -0.8
    wordy: 1.9
    pastes: 1.2
    follows: 1.1
  sprinter:
    base: 6.1
    over_two_turns: -0.9
    many_turns: -5.4
    wordy: -0.9
    repeats: 2.3
    code: -0.6
  wanderer:
    base: -1.3
    jumps: 3.5
    over_two_turns: 2.3
    many_turns: 3.1
    follows: -1.3
    code: -2.4
