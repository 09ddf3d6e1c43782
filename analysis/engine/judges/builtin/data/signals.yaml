# What the built-in judge looks for in each turn. docs/builtin-judge.md explains the fields.
# Signals move the number and feed the turn model. Only findings.yaml may say anything of a turn.
# Keys are stored in reports, so a released one keeps its meaning.

- key: detail
  label: Concrete detail
  effect: strength
  thresholds: {3: 0.1, 6: 0.4, 9: 0.6, 13: 0.8, 22: 1}
  priors: {specificity: 14, context: 14, constraints: 8}

- key: detailed_ask
  label: A spelled-out ask
  effect: strength
  counter: ask_detail
  thresholds: {2: 0.15, 5: 0.6, 8: 0.85, 12: 1}
  priors: {specificity: 10, structure: 6}

- key: pointed_question
  label: A pointed question
  effect: strength
  thresholds: {1.5: 0.4, 3: 0.8, 5: 1}
  priors: {specificity: 8, structure: 4}

- key: defined_job
  label: A defined job on a given text
  effect: strength
  thresholds: {1: 0.4, 2: 1}
  priors: {specificity: 10, structure: 4}

- key: named_things
  label: Named things
  effect: strength
  counter: names
  thresholds: {1: 0.5, 2: 0.8, 4: 1}
  priors: {specificity: 8, context: 5}

- key: quantities
  label: Quantities
  effect: strength
  counter: numbers
  thresholds: {1: 0.7, 2: 1}
  priors: {specificity: 5, constraints: 5}

- key: wanted_result
  label: The wanted result
  effect: strength
  cues: [result]
  least_substance: 2
  pool: growing
  thresholds: {1: 0.7, 2: 1}
  priors: {specificity: 6, constraints: 5}

- key: vague_words
  label: Words such as “better” or “something”
  effect: weakness
  thresholds: {0.08: 0.2, 0.2: 0.6, 0.4: 1}
  priors: {specificity: 16, context: 6}

- key: generalities
  label: Abstract words
  effect: weakness
  thresholds: {0.15: 0.15, 0.5: 1}
  priors: {specificity: 12, context: 8}
  guard: true

- key: few_particulars
  label: Length with no name or figure
  effect: weakness
  thresholds: {12: 0.2, 32: 1}
  priors: {specificity: 12, context: 8}
  guard: true

- key: thin_ask
  label: Very short asks
  effect: weakness
  thresholds: {0.5: 0.15, 2: 0.6, 3: 1}
  priors: {specificity: 14, context: 8}

- key: no_ask
  label: No question or order found
  effect: weakness
  thresholds: {1: 0.4, 2: 1}
  priors: {specificity: 14, structure: 16}

- key: dangling_reference
  label: “This” or “it” in the opening
  effect: weakness
  over: opening
  thresholds: {1: 1}
  priors: {context: 10, specificity: 8}

- key: open_ended
  label: Open-ended asks
  effect: weakness
  counter: unframed
  tasks: {advice: 1, writing: 1, creative: 0.7, code: 0.4}
  by_openness: true
  thresholds: {5: 0.2, 12: 1}
  priors: {specificity: 12, constraints: 6}

- key: padding
  label: Stock phrases
  effect: weakness
  thresholds: {0.1: 0.3, 0.25: 0.6, 0.5: 1}
  priors: {structure: 12, specificity: 8}
  guard: true

- key: material
  label: Inputs supplied
  effect: strength
  pool: growing
  thresholds: {20: 0.6, 150: 1}
  priors: {context: 16, specificity: 3}

- key: real_error
  label: The real error
  effect: strength
  pool: growing
  thresholds: {1: 1}
  priors: {context: 7, verification: 8}

- key: situation
  label: Your situation
  effect: strength
  pool: growing
  thresholds: {2: 0.5, 7: 1}
  priors: {context: 10}

- key: purpose
  label: Purpose or audience
  effect: strength
  cues: [purpose, audience]
  least_substance: 3
  pool: growing
  thresholds: {1: 0.7, 2: 1}
  priors: {context: 10}

- key: tried
  label: What was tried
  effect: strength
  cues: [tried]
  least_substance: 2
  pool: growing
  thresholds: {1: 1}
  priors: {context: 8}

- key: background
  label: Background facts
  effect: strength
  pool: growing
  thresholds: {2: 0.15, 6: 0.6, 14: 1}
  priors: {context: 12}

- key: no_background
  label: Little background found
  effect: weakness
  tasks: {code: 0.7, advice: 1, writing: 1, creative: 0.7, transform: 0.5}
  pool: growing
  by_openness: true
  thresholds: {3: 0.2, 12: 1}
  priors: {context: 20}

- key: length_limit
  label: A size or count
  effect: strength
  cues: [length]
  pool: growing
  thresholds: {1: 1}
  priors: {constraints: 16, specificity: 3}

- key: format
  label: A format or tone
  effect: strength
  cues: [format, tone]
  pool: growing
  thresholds: {1: 0.7, 2: 1}
  priors: {constraints: 14, specificity: 4, structure: 4}

- key: exclusion
  label: What to leave out or alone
  effect: strength
  cues: [exclusion, keep]
  least_substance: 1
  pool: growing
  thresholds: {1: 0.7, 2: 1}
  priors: {constraints: 16}

- key: requirement
  label: Firm requirements
  effect: strength
  cues: [requirement, done]
  least_substance: 2
  pool: growing
  thresholds: {1: 0.7, 2: 1}
  priors: {constraints: 12, structure: 3}

- key: unbounded
  label: No bounds found
  effect: weakness
  tasks: {code: 0.6, advice: 1, writing: 1, creative: 1, transform: 0.8}
  pool: growing
  by_openness: true
  thresholds: {0.5: 0.1, 2: 1}
  priors: {constraints: 18}

- key: conflicting_bounds
  label: Both a short and a long size
  effect: weakness
  pool: growing
  thresholds: {1: 1}
  priors: {constraints: 30}
  guard: true

- key: clear_ask
  label: An ask that is easy to find
  effect: strength
  thresholds: {1: 1}
  priors: {structure: 10, specificity: 5}

- key: ordered_steps
  label: Ordered steps
  effect: strength
  pool: growing
  thresholds: {2: 0.7, 3: 1}
  priors: {structure: 14}

- key: material_set_apart
  label: Material set apart
  effect: strength
  pool: growing
  thresholds: {1: 1}
  priors: {structure: 8}

- key: heaped_asks
  label: Several asks in one turn
  effect: weakness
  thresholds: {1: 0.5, 2: 1}
  priors: {structure: 16, specificity: 8}
  guard: true

- key: buried_ask
  label: An ask in mid-turn
  effect: weakness
  thresholds: {45: 0.4, 200: 1}
  priors: {structure: 14}
  guard: true

- key: run_on
  label: Very long sentences
  effect: weakness
  thresholds: {35: 0.2, 70: 1}
  priors: {structure: 12}

- key: wavering
  label: Words such as “actually, no”
  effect: weakness
  cues: [wavering]
  thresholds: {2: 0.6, 3: 1}
  priors: {structure: 18, specificity: 16}
  guard: true

- key: bare_paste
  label: Pastes with no words found
  effect: weakness
  thresholds: {1: 0.4, 2: 1}
  priors: {structure: 14, specificity: 12}

- key: correction
  label: Says what was wrong
  effect: strength
  over: follow_ups
  pool: growing
  thresholds: {1: 0.4, 3: 0.7, 6: 1}
  priors: {iteration: 16, verification: 5}

- key: definite_change
  label: A definite change
  effect: strength
  over: follow_ups
  pool: growing
  thresholds: {1: 0.4, 4: 1}
  priors: {iteration: 10, specificity: 3, constraints: 4}

- key: keeps
  label: Says what to keep
  effect: strength
  cues: [keep]
  least_substance: 1
  within: non_questions
  over: follow_ups
  pool: growing
  thresholds: {1: 1}
  priors: {iteration: 9}

- key: builds_on
  label: Builds on the reply
  effect: strength
  over: follow_ups
  thresholds: {1: 0.3, 3: 0.6, 6: 0.85, 10: 1}
  priors: {iteration: 14, context: 4}

- key: resend
  label: Turns much like an earlier one
  effect: weakness
  over: follow_ups
  pool: growing
  thresholds: {1: 1}
  priors: {iteration: 30, structure: 8}

- key: reworded
  label: Turns partly like an earlier one
  effect: weakness
  over: follow_ups
  thresholds: {0.35: 0.2, 0.65: 1}
  priors: {iteration: 12, verification: 4}

- key: bare_retry
  label: Short turns such as “no” or “again”
  effect: weakness
  over: follow_ups
  pool: growing
  thresholds: {1: 1}
  priors: {iteration: 22, specificity: 10}

- key: bare_go_on
  label: Short turns such as “more”
  effect: weakness
  over: follow_ups
  thresholds: {1: 1}
  priors: {iteration: 14, specificity: 6}

- key: asks_for_tests
  label: Asks for a test
  effect: strength
  cues: [tests]
  within: asks
  least_substance: 1
  tasks: {code: 1, problem: 1, advice: 0.7, writing: 0.7, transform: 0.7, creative: 0.5, lookup: 0.5}
  pool: growing
  thresholds: {1: 0.7, 2: 1}
  priors: {verification: 24, constraints: 4, iteration: 4}

- key: asks_for_sources
  label: Asks for sources
  effect: strength
  cues: [sources]
  within: asks
  pool: growing
  thresholds: {1: 0.7, 2: 1}
  priors: {verification: 20}

- key: asks_for_reasons
  label: Asks for reasons
  effect: strength
  pool: growing
  thresholds: {1: 1}
  priors: {verification: 10}

- key: challenges
  label: Questions the answer
  effect: strength
  over: follow_ups
  pool: growing
  thresholds: {1: 1}
  priors: {verification: 16, iteration: 5}

- key: reports_check
  label: Reports a check
  effect: strength
  over: follow_ups
  pool: growing
  thresholds: {1: 0.6, 2: 1}
  priors: {verification: 20, iteration: 6}

- key: caught_fault
  label: Catches a fault
  effect: strength
  over: follow_ups
  pool: growing
  thresholds: {1: 0.5, 5: 1}
  priors: {verification: 16}

- key: skips_check
  label: Words such as “skip the tests”
  effect: weakness
  cues: [skips_check]
  pool: growing
  thresholds: {1: 1}
  priors: {verification: 20}
  guard: true

- key: used_unchecked
  label: Words such as “ship it”
  effect: weakness
  counter: puts_to_use
  pool: growing
  unless:
    [asks_for_tests, asks_for_sources, asks_for_reasons, challenges, reports_check, caught_fault, real_error]
  thresholds: {1: 1}
  priors: {verification: 10, iteration: 4}
  guard: true

- key: unchecked_code
  label: Code with no check found
  effect: weakness
  counter: unchecked
  tasks: {code: 1}
  pool: growing
  unless:
    [asks_for_tests, asks_for_sources, asks_for_reasons, challenges, reports_check, caught_fault, real_error]
  thresholds: {1: 1}
  priors: {verification: 26}

- key: unchecked_claims
  label: Answers with no check found
  effect: weakness
  counter: unchecked
  tasks: {advice: 1, problem: 1, writing: 0.9, lookup: 0.9, transform: 0.6}
  pool: growing
  unless:
    [asks_for_tests, asks_for_sources, asks_for_reasons, challenges, reports_check, caught_fault, real_error]
  thresholds: {1: 0.35, 2: 1}
  priors: {verification: 30}

# These move no value. Criticisms rest on them.
- {key: same_words, label: The same words again, effect: weakness, over: follow_ups, thresholds: {1: 1}}
- {key: nothing_new, label: Nothing new, effect: weakness, over: follow_ups, thresholds: {1: 1}}
- {key: only_a_no, label: Only a no, effect: weakness, over: follow_ups, thresholds: {1: 1}}
- {key: only_a_topic, label: Only a topic, effect: weakness, thresholds: {1: 0.4, 2: 1}}
- {key: only_a_paste, label: Only a paste, effect: weakness, thresholds: {1: 1}}
- {key: only_vague_words, label: Only vague words, effect: weakness, thresholds: {0.2: 0.5, 0.5: 1}}
- {key: nothing_of_own_case, label: Nothing of your own case, effect: weakness, thresholds: {5: 0.2, 14: 1}}
