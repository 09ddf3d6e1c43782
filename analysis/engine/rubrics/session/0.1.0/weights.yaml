# Written by `rubric fit`. To change a weight, change its prior in signals.yaml and fit again.
dimensions:
  specificity:
    start:
      chat: 51
      agent: 61
    points:
      detail: 9.3
      detailed_ask: 4.2
      pointed_question: 8.8
      named_things: 3.4
      quantities: 7.3
      wanted_result: 3.1
      vague_words: -13.1
      thin_ask: -17.5
      no_ask: -14.7
      dangling_reference: -3.4
      padding: -9.6
      material: 1.3
      length_limit: 2.2
      clear_ask: 2.1
      bare_paste: -2.5
      resend: -3.4
      bare_retry: -7.6
  context:
    start:
      chat: 40
      agent: 54
    points:
      detail: 14.0
      named_things: 4.2
      vague_words: -5.8
      thin_ask: -10.5
      dangling_reference: -4.2
      material: 13.5
      real_error: 3.3
      situation: 11.1
      purpose: 4.2
      tried: 4.0
      background: 11.2
      no_background: -15.1
      resend: -6.9
      bare_retry: -3.6
  constraints:
    start:
      chat: 41
      agent: 51
    points:
      detail: 4.2
      detailed_ask: 1.7
      quantities: 8.6
      wanted_result: 2.5
      vague_words: -3.4
      thin_ask: -7.2
      no_ask: -11.1
      length_limit: 11.4
      format: 8.4
      exclusion: 8.1
      requirement: 5.0
      unbounded: -7.8
      resend: -2.5
  structure:
    start:
      chat: 53
      agent: 61
    points:
      detailed_ask: 7.6
      pointed_question: 6.2
      no_ask: -14.7
      padding: -14.4
      clear_ask: 4.2
      ordered_steps: 5.9
      material_set_apart: 2.5
      heaped_asks: -16.3
      run_on: -13.9
      bare_paste: -7.1
      resend: -3.4
      new_topic: -3.4
  iteration:
    start:
      chat: 48
      agent: 56
    points:
      vague_words: -5.8
      thin_ask: -13.8
      no_ask: -13.3
      bare_paste: -2.5
      correction: 7.6
      keeps: 13.9
      builds_on: 8.7
      resend: -23.0
      reworded: -9.2
      bare_retry: -16.7
      bare_go_on: -16.0
      new_topic: -2.5
      challenges: 2.1
      reports_check: 12.3
  verification:
    start:
      chat: 44
      agent: 45
    points:
      real_error: 9.8
      correction: 2.5
      resend: -14.4
      asks_for_tests: 22.5
      asks_for_sources: 8.4
      asks_for_reasons: 4.2
      challenges: 7.6
      reports_check: 16.7
      caught_fault: 10.2
      unchecked_code: -14.2
      unchecked_claims: -9.2
weakest_turn:
  opening: 0.32
  detail: -0.91
  detailed_ask: -0.63
  pointed_question: -0.09
  named_things: -0.38
  wanted_result: -0.08
  vague_words: 0.71
  thin_ask: 0.25
  no_ask: 0.31
  dangling_reference: 0.89
  padding: 0.08
  real_error: -0.09
  situation: -0.51
  tried: -0.04
  background: -0.16
  no_background: 0.11
  format: -0.88
  unbounded: 0.18
  heaped_asks: 0.13
  run_on: 0.95
  keeps: -0.81
  builds_on: -0.09
  resend: 1.03
  bare_retry: 1.46
  new_topic: 0.5
  unchecked_claims: 0.73
archetypes:
  architect:
    base: -1.9
    brief: 2.7
    wordy: 3.6
    many_turns: -0.5
    orders: 1.5
  sculptor:
    base: -0.5
    refines: 3.1
    over_two_turns: 1.8
    many_turns: 0.0
    creative: 0.4
    follows: 1.7
    questions: -1.1
    jumps: -1.0
    code: -0.2
  detective:
    base: -0.1
    trouble: 4.1
    code: 1.4
    over_two_turns: 0.0
    many_turns: 0.6
    pastes: 2.2
    agent: -0.8
  scholar:
    base: -0.3
    questions: 3.5
    over_two_turns: 0.6
    many_turns: 0.0
    follows: 0.9
    orders: -0.7
    code: 0.0
    wordy: -0.2
  skeptic:
    base: -1.1
    doubts: 4.3
    over_two_turns: 2.0
    code: 0.0
  director:
    base: -0.6
    orders: 1.1
    over_two_turns: 0.8
    many_turns: 1.4
    agent: 1.7
    questions: -0.6
    wordy: 1.8
    pastes: 1.0
    follows: 1.1
  sprinter:
    base: 6.2
    over_two_turns: -1.0
    many_turns: -5.4
    wordy: -1.1
    repeats: 2.3
    code: -0.4
  wanderer:
    base: -1.6
    jumps: 5.0
    over_two_turns: 2.3
    many_turns: 2.4
    follows: -0.6
    code: -2.3
