dimensions:
  specificity:
    start:
      chat: 45
      agent: 45
    points:
      detail: 14.0
      detailed_ask: 10.0
      pointed_question: 8.0
      named_things: 8.0
      quantities: 4.0
      wanted_result: 6.0
      vague_words: -16.0
      thin_ask: -12.0
      no_ask: -14.0
      dangling_reference: -8.0
      padding: -8.0
      material: 3.0
      length_limit: 3.0
      clear_ask: 5.0
      bare_paste: -6.0
      resend: -8.0
      bare_retry: -6.0
  context:
    start:
      chat: 35
      agent: 35
    points:
      detail: 16.0
      named_things: 5.0
      vague_words: -6.0
      thin_ask: -8.0
      dangling_reference: -10.0
      material: 16.0
      real_error: 6.0
      situation: 10.0
      purpose: 10.0
      tried: 8.0
      background: 10.0
      no_background: -14.0
      resend: -6.0
      bare_retry: -6.0
  constraints:
    start:
      chat: 40
      agent: 40
    points:
      detail: 10.0
      detailed_ask: 4.0
      quantities: 3.0
      wanted_result: 6.0
      vague_words: -8.0
      thin_ask: -6.0
      no_ask: -8.0
      length_limit: 16.0
      format: 14.0
      exclusion: 16.0
      requirement: 12.0
      unbounded: -16.0
      resend: -6.0
  structure:
    start:
      chat: 50
      agent: 50
    points:
      detailed_ask: 6.0
      pointed_question: 4.0
      no_ask: -16.0
      padding: -12.0
      clear_ask: 10.0
      ordered_steps: 14.0
      material_set_apart: 6.0
      heaped_asks: -14.0
      run_on: -10.0
      bare_paste: -8.0
      resend: -8.0
      new_topic: -4.0
  iteration:
    start:
      chat: 45
      agent: 45
    points:
      vague_words: -8.0
      thin_ask: -6.0
      no_ask: -8.0
      bare_paste: -6.0
      correction: 18.0
      keeps: 8.0
      builds_on: 18.0
      resend: -30.0
      reworded: -10.0
      bare_retry: -22.0
      bare_go_on: -10.0
      new_topic: -6.0
      challenges: 5.0
      reports_check: 5.0
  verification:
    start:
      chat: 48
      agent: 48
    points:
      real_error: 8.0
      correction: 6.0
      resend: -6.0
      asks_for_tests: 24.0
      asks_for_sources: 20.0
      asks_for_reasons: 10.0
      challenges: 18.0
      reports_check: 20.0
      caught_fault: 18.0
      unchecked_code: -24.0
      unchecked_claims: -22.0
