# What the built-in judge looks for in each turn. docs/builtin-judge.md explains the fields.
# Keys are stored in reports, so a released one keeps its meaning. Notes and advice are in habits/.

- key: detail
  label: Concrete detail
  effect: strength
  thresholds: {3: 0.1, 6: 0.4, 9: 0.6, 13: 0.8, 22: 1}
  priors: {specificity: 14, context: 14, constraints: 8}
  says:
    specificity: give concrete detail {where}, so there is little to guess
    context: say enough {where} for the AI to picture the job
    constraints: describe the task closely enough {where} to narrow the answer

- key: detailed_ask
  label: A spelled-out ask
  effect: strength
  counter: ask_detail
  thresholds: {2: 0.15, 5: 0.6, 8: 0.85, 12: 1}
  priors: {specificity: 10, structure: 6}
  says:
    specificity: spell out what you want {where} ({words})
    structure: put the particulars in the ask itself {where}

- key: qualifiers
  label: Says how the parts relate
  effect: strength
  thresholds: {1: 0.2, 3: 0.6, 7: 1}
  priors: {specificity: 6, context: 6, structure: 5, constraints: 4, iteration: 5}
  says:
    specificity: qualify the ask {where} until it has one reading ({words})
    context: explain how the facts fit together {where}
    structure: write the ask out in full {where}, so that its parts are easy to follow
    constraints: say which cases the answer is for {where}
    iteration: explain yourself fully enough {where} for the AI to follow

- key: pointed_question
  label: A pointed question
  effect: strength
  thresholds: {1.5: 0.4, 3: 0.8, 5: 1}
  priors: {specificity: 8, structure: 4}
  says:
    specificity: ask a question {where} that has one clear subject ({words})
    structure: keep to one question at a time {where}

- key: defined_job
  label: A defined job on a given text
  effect: strength
  thresholds: {1: 0.4, 2: 1}
  priors: {specificity: 10, structure: 4}
  says:
    specificity: name the operation and supply its text {where} ({words})
    structure: keep to one job on one text {where}

- key: named_things
  label: Named things
  effect: strength
  counter: names
  thresholds: {1: 0.5, 2: 0.8, 4: 1}
  priors: {specificity: 8, context: 5}
  says:
    specificity: name the exact thing you mean {where}, such as {words}
    context: tell the AI {where} what it is dealing with, such as {words}
  exact_words: true

- key: exact_wording
  label: Exact wording
  effect: strength
  thresholds: {1: 0.8, 2: 1}
  priors: {specificity: 7, context: 4, constraints: 4}
  says:
    specificity: give the exact wording {where} ({words})
    context: show the AI the very words you mean {where}
    constraints: pin the answer to exact wording {where}
  exact_words: true

- key: quantities
  label: Quantities
  effect: strength
  counter: numbers
  thresholds: {1: 0.7, 2: 1}
  priors: {specificity: 5, constraints: 5}
  says:
    specificity: put a figure on it {where} ({words})
    constraints: give figures {where} that the answer has to fit

- key: wanted_result
  label: The wanted result
  effect: strength
  cues: [result]
  least_substance: 2
  pool: growing
  thresholds: {1: 0.7, 2: 1}
  priors: {specificity: 6, constraints: 5}
  says:
    specificity: describe the result you want {where} ({words})
    constraints: say {where} what the answer has to do

- key: vague_words
  label: Vague wording
  effect: weakness
  thresholds: {0.08: 0.2, 0.2: 0.6, 0.4: 1}
  priors: {specificity: 16, context: 6, constraints: 8, iteration: 8}
  says:
    specificity: lean on wording that could mean many things {where}, such as {words}
    context: leave the AI to guess {where} what you have in mind
    constraints: give no measure {where} for what would count as good
    iteration: give the AI no clear direction to move in {where}
  exact_words: true

- key: generalities
  label: Generalities
  effect: weakness
  thresholds: {0.15: 0.15, 0.5: 1}
  priors: {specificity: 12, context: 8, constraints: 6}
  guard: true
  says:
    specificity: ask {where} in terms that would fit almost any task ({words})
    context: speak in general terms {where} instead of giving the facts of your case
    constraints: list qualities {where} that no answer could be measured against

- key: few_particulars
  label: Many words, few particulars
  effect: weakness
  thresholds: {12: 0.2, 32: 1}
  priors: {specificity: 12, context: 8, constraints: 5, structure: 6, iteration: 8}
  guard: true
  says:
    specificity: use many words {where} without a single name, figure or limit
    context: talk around the task {where} without giving its facts
    constraints: say a good deal {where}, none of which bounds the answer
    structure: take a long way round to the ask {where}
    iteration: react at length {where} without naming anything to change

- key: thin_ask
  label: Too little to go on
  effect: weakness
  thresholds: {0.5: 0.15, 2: 0.6, 3: 1}
  priors: {specificity: 14, context: 8, constraints: 6, structure: 10, iteration: 8}
  says:
    specificity: say too little {where} for a stranger to know what you want ({words})
    context: give the AI almost no facts to work from {where}
    constraints: leave nearly every choice to the AI {where}
    structure: send only a fragment of an ask {where}
    iteration: say too little {where} to move the work on

- key: no_ask
  label: No ask
  effect: weakness
  thresholds: {1: 0.4, 2: 1}
  priors: {specificity: 14, structure: 16, constraints: 8, iteration: 8}
  says:
    specificity: never say what you want done {where} ({words})
    structure: leave out the ask itself {where}
    constraints: don’t say {where} what kind of answer you expect
    iteration: leave the AI to guess the next step {where}

- key: dangling_reference
  label: Points at nothing
  effect: weakness
  over: opening
  thresholds: {1: 1}
  priors: {context: 10, specificity: 8}
  says:
    context: point at something {where} that the AI hasn’t been given ({words})
    specificity: open with a word that points at nothing {where}

- key: open_ended
  label: Open-ended, with no particulars
  effect: weakness
  counter: unframed
  tasks: {advice: 1, writing: 1, creative: 0.7, code: 0.4}
  by_openness: true
  thresholds: {5: 0.2, 12: 1}
  priors: {specificity: 12, constraints: 6, iteration: 6, structure: 4}
  says:
    specificity: ask for something so broad {where} that many different answers would fit ({words})
    constraints: don’t narrow the subject down {where}
    iteration: keep the ask broad {where} instead of closing in on what you need
    structure: hand over a whole subject at once {where}

- key: padding
  label: Padding
  effect: weakness
  thresholds: {0.1: 0.3, 0.25: 0.6, 0.5: 1}
  priors: {structure: 12, specificity: 8, context: 4, constraints: 4}
  guard: true
  says:
    structure: spend words {where} that tell the AI nothing about the task ({words})
    specificity: surround the ask with words that add nothing {where}
    context: write at length {where} without giving facts
    constraints: ask for effort {where} instead of setting bounds

- key: material
  label: Inputs supplied
  effect: strength
  pool: growing
  thresholds: {20: 0.6, 150: 1}
  priors: {context: 16, specificity: 3}
  says:
    context: supply the material to work on {where}
    specificity: show {where} exactly what is to be worked on

- key: real_error
  label: The real error
  effect: strength
  pool: growing
  thresholds: {1: 1}
  priors: {context: 7, verification: 8}
  says:
    context: show the actual error {where} instead of describing it
    verification: bring back the error that a real run gave {where}

- key: situation
  label: Your situation
  effect: strength
  pool: growing
  thresholds: {2: 0.5, 7: 1}
  priors: {context: 10}
  says:
    context: describe your own situation {where} ({words})

- key: purpose
  label: Purpose or audience
  effect: strength
  cues: [purpose, audience]
  least_substance: 3
  pool: growing
  thresholds: {1: 0.7, 2: 1}
  priors: {context: 10}
  says:
    context: say what or whom it is for {where} ({words})

- key: tried
  label: What was tried
  effect: strength
  cues: [tried]
  least_substance: 2
  pool: growing
  thresholds: {1: 1}
  priors: {context: 8}
  says:
    context: say what you already tried or know {where} ({words})

- key: background
  label: Background facts
  effect: strength
  pool: growing
  thresholds: {2: 0.15, 6: 0.6, 14: 1}
  priors: {context: 12}
  says:
    context: back the ask with facts that the AI couldn’t guess {where} ({words})

- key: no_background
  label: No background
  effect: weakness
  tasks: {code: 0.7, advice: 1, writing: 1, creative: 0.7, transform: 0.5}
  pool: growing
  by_openness: true
  thresholds: {3: 0.2, 12: 1}
  priors: {context: 20}
  says:
    context: start a task {where} without saying what it is for or what you have, so the AI must invent that

- key: late_facts
  label: Facts after a miss
  effect: weakness
  over: follow_ups
  pool: growing
  thresholds: {1: 0.5, 2: 1}
  priors: {context: 12}
  says:
    context: mention a fact only after an answer has missed {where} ({words})

- key: length_limit
  label: A size or count
  effect: strength
  cues: [length]
  pool: growing
  thresholds: {1: 1}
  priors: {constraints: 16, specificity: 3}
  says:
    constraints: set a size {where} ({words})
    specificity: say how much you want {where}

- key: format
  label: A format or tone
  effect: strength
  cues: [format, tone]
  pool: growing
  thresholds: {1: 0.7, 2: 1}
  priors: {constraints: 14, specificity: 4, structure: 4}
  says:
    constraints: set a format or tone {where} ({words})
    specificity: say what form the answer should take {where}
    structure: tell the AI how to lay its answer out {where}

- key: exclusion
  label: What to leave out or alone
  effect: strength
  cues: [exclusion, keep]
  least_substance: 1
  pool: growing
  thresholds: {1: 0.7, 2: 1}
  priors: {constraints: 16}
  says:
    constraints: say what to avoid or leave alone {where} ({words})

- key: requirement
  label: Firm requirements
  effect: strength
  cues: [requirement, done]
  least_substance: 2
  pool: growing
  thresholds: {1: 0.7, 2: 1}
  priors: {constraints: 12, structure: 3}
  says:
    constraints: state a condition that the answer must meet {where} ({words})
    structure: attach clear conditions to the ask {where}

- key: unbounded
  label: Open task, no bounds
  effect: weakness
  tasks: {code: 0.6, advice: 1, writing: 1, creative: 1, transform: 0.8}
  pool: growing
  by_openness: true
  thresholds: {0.5: 0.1, 2: 1}
  priors: {constraints: 18}
  says:
    constraints: leave the size, form and scope of the answer open {where}

- key: conflicting_bounds
  label: Bounds that conflict
  effect: weakness
  pool: growing
  thresholds: {1: 1}
  priors: {constraints: 30}
  guard: true
  says:
    constraints: set bounds {where} that can’t all be met ({words})

- key: clear_ask
  label: An ask that is easy to find
  effect: strength
  thresholds: {1: 1}
  priors: {structure: 10, specificity: 5}
  says:
    structure: make the ask easy to find {where}
    specificity: say plainly what you want done {where}

- key: ordered_steps
  label: Ordered steps
  effect: strength
  pool: growing
  thresholds: {2: 0.7, 3: 1}
  priors: {structure: 14}
  says:
    structure: lay the work out point by point {where}

- key: material_set_apart
  label: Material set apart
  effect: strength
  pool: growing
  thresholds: {1: 1}
  priors: {structure: 8}
  says:
    structure: keep the instruction apart from the pasted material {where}

- key: heaped_asks
  label: Asks in a heap
  effect: weakness
  thresholds: {1: 0.5, 2: 1}
  priors: {structure: 16, specificity: 8}
  guard: true
  says:
    structure: pile separate asks into one message {where} ({words})
    specificity: ask for so many things at once {where} that none is pinned down

- key: buried_ask
  label: A buried ask
  effect: weakness
  thresholds: {70: 0.5, 200: 1}
  priors: {structure: 14}
  guard: true
  says:
    structure: bury the ask in the middle of other text {where}

- key: run_on
  label: Run-on sentence
  effect: weakness
  thresholds: {35: 0.2, 70: 1}
  priors: {structure: 12}
  says:
    structure: run many things together in one long sentence {where}

- key: wavering
  label: Thinking aloud
  effect: weakness
  cues: [wavering]
  thresholds: {2: 0.6, 3: 1}
  priors: {structure: 18, specificity: 16, constraints: 8}
  guard: true
  says:
    structure: change your mind within one message {where} ({words})
    specificity: leave it open {where} which of your asks still stands
    constraints: set bounds {where} and then take them back

- key: bare_paste
  label: A paste with no ask
  effect: weakness
  thresholds: {1: 0.4, 2: 1}
  priors: {structure: 14, specificity: 12, iteration: 8}
  says:
    structure: paste material {where} without saying what to do with it
    specificity: leave the AI to work out {where} what a paste is for
    iteration: answer with a paste alone {where}, and no word on what you expected

- key: correction
  label: Says what was wrong
  effect: strength
  over: follow_ups
  pool: growing
  thresholds: {1: 0.4, 3: 0.7, 6: 1}
  priors: {iteration: 16, verification: 5}
  says:
    iteration: say what was wrong {where} ({words})
    verification: read the answer closely enough to correct it {where}

- key: definite_change
  label: A definite change
  effect: strength
  over: follow_ups
  pool: growing
  thresholds: {1: 0.4, 4: 1}
  priors: {iteration: 10, specificity: 3, constraints: 4}
  says:
    iteration: ask for a definite change {where} ({words})
    specificity: name the change you want {where}
    constraints: tighten the bounds as you go {where}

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
  says:
    iteration: say what to keep {where} ({words})

- key: digs_deeper
  label: A follow-up question
  effect: strength
  over: follow_ups
  pool: growing
  thresholds: {1: 0.4, 4: 1}
  priors: {iteration: 9, verification: 4}
  says:
    iteration: follow the answer up with a question of your own {where} ({words})
    verification: probe the answer further {where}

- key: builds_on
  label: Builds on the reply
  effect: strength
  over: follow_ups
  thresholds: {1: 0.3, 3: 0.6, 6: 0.85, 10: 1}
  priors: {iteration: 14, context: 4}
  says:
    iteration: build on the reply with something new {where}
    context: add information as the work goes on {where}

- key: resend
  label: The same prompt again
  effect: weakness
  over: follow_ups
  pool: growing
  thresholds: {1: 1}
  priors: {iteration: 30, structure: 8, specificity: 8, context: 6, constraints: 6, verification: 6}
  says:
    iteration: send much the same prompt again {where}, which tells the AI nothing about what was wrong
    structure: go back over the same ask {where}
    specificity: repeat an ask {where} without sharpening it
    context: add no new facts when you ask again {where}
    constraints: add no new bounds when you ask again {where}
    verification: ask again {where} instead of examining the answer

- key: reworded
  label: Reworded, not steered
  effect: weakness
  over: follow_ups
  thresholds: {0.35: 0.2, 0.65: 1}
  priors: {iteration: 12, verification: 4}
  says:
    iteration: restate an earlier ask {where} instead of reacting to the reply
    verification: start over {where} without saying what the last answer got wrong

- key: bare_retry
  label: A bare retry
  effect: weakness
  over: follow_ups
  pool: growing
  thresholds: {1: 1}
  priors: {iteration: 22, specificity: 10, context: 7}
  says:
    iteration: reject an answer {where} without saying what was wrong ({words})
    specificity: don’t say {where} what you want instead
    context: don’t report {where} what you saw

- key: bare_go_on
  label: More, with no direction
  effect: weakness
  over: follow_ups
  thresholds: {1: 1}
  priors: {iteration: 14, specificity: 6}
  says:
    iteration: ask for more or better {where} without giving a direction ({words})
    specificity: don’t say {where} what there should be more of

- key: new_topic
  label: Leaves the reply behind
  effect: weakness
  over: follow_ups
  thresholds: {1: 1}
  priors: {iteration: 6, structure: 4}
  says:
    iteration: move on {where} without picking anything up from the reply
    structure: seem to change the subject {where}

- key: asks_for_tests
  label: Asks for a test
  effect: strength
  cues: [tests]
  least_substance: 1
  tasks: {code: 1, problem: 1, advice: 0.7, writing: 0.7, transform: 0.7, creative: 0.5, lookup: 0.5}
  pool: growing
  thresholds: {1: 0.7, 2: 1}
  priors: {verification: 24, constraints: 4, iteration: 4}
  says:
    verification: ask for a test or a check {where} ({words})
    constraints: give the work a test to pass {where}
    iteration: let a test steer the work {where}

- key: asks_for_sources
  label: Asks for sources
  effect: strength
  cues: [sources]
  within: asks
  pool: growing
  thresholds: {1: 0.7, 2: 1}
  priors: {verification: 20}
  says:
    verification: ask what an answer rests on {where} ({words})

- key: asks_for_reasons
  label: Asks for reasons
  effect: strength
  pool: growing
  thresholds: {1: 1}
  priors: {verification: 10}
  says:
    verification: ask for the reasoning {where} ({words})

- key: challenges
  label: Questions the answer
  effect: strength
  over: follow_ups
  pool: growing
  thresholds: {1: 1}
  priors: {verification: 16, iteration: 5}
  says:
    verification: question an answer {where} instead of taking it on trust ({words})
    iteration: push back {where}

- key: reports_check
  label: Reports a check
  effect: strength
  over: follow_ups
  pool: growing
  thresholds: {1: 0.6, 2: 1}
  priors: {verification: 20, iteration: 6}
  says:
    verification: report what your own check showed {where} ({words})
    iteration: feed a real result back to the AI {where}

- key: second_opinion
  label: A figure of your own
  effect: strength
  over: follow_ups
  pool: growing
  thresholds: {1: 1}
  priors: {verification: 12}
  says:
    verification: set a figure of your own against the answer {where} ({words})

- key: caught_fault
  label: Catches a fault
  effect: strength
  over: follow_ups
  pool: growing
  thresholds: {1: 0.5, 5: 1}
  priors: {verification: 16}
  says:
    verification: catch a fault {where} ({words})

- key: symptom
  label: Describes what happens
  effect: strength
  over: follow_ups
  pool: growing
  thresholds: {2: 0.6, 4: 1}
  priors: {verification: 8, iteration: 5}
  says:
    verification: describe {where} how the work behaves ({words})
    iteration: tell the AI {where} what you observe

- key: tried_it
  label: Tries the answer out
  effect: strength
  over: follow_ups
  pool: growing
  thresholds: {1: 1}
  priors: {verification: 6}
  says:
    verification: do try the answer out {where}

- key: skips_check
  label: Waves the check through
  effect: weakness
  cues: [skips_check]
  pool: growing
  thresholds: {1: 1}
  priors: {verification: 20}
  guard: true
  says:
    verification: go ahead {where} on trust, with no check ({words})

- key: used_unchecked
  label: Put to use unchecked
  effect: weakness
  counter: puts_to_use
  pool: growing
  unless:
    [asks_for_tests, asks_for_sources, asks_for_reasons, challenges, reports_check, second_opinion, caught_fault,
     symptom, tried_it, real_error]
  thresholds: {1: 1}
  priors: {verification: 10, iteration: 4}
  guard: true
  says:
    verification: act on the answer {where} before anything has been checked ({words})
    iteration: send the work on its way {where} without a word on whether it is right

- key: unchecked_code
  label: Code taken unchecked
  effect: weakness
  counter: unchecked
  tasks: {code: 1}
  pool: growing
  unless:
    [asks_for_tests, asks_for_sources, asks_for_reasons, challenges, reports_check, second_opinion, caught_fault,
     symptom, tried_it, real_error]
  thresholds: {1: 1}
  priors: {verification: 26}
  says:
    verification: ask for code {where}, with no test and no report of running it

- key: unchecked_claims
  label: Claims taken unchecked
  effect: weakness
  counter: unchecked
  tasks: {advice: 1, problem: 1, writing: 0.9, lookup: 0.9, transform: 0.6}
  pool: growing
  unless:
    [asks_for_tests, asks_for_sources, asks_for_reasons, challenges, reports_check, second_opinion, caught_fault,
     symptom, tried_it, real_error]
  thresholds: {1: 0.35, 2: 1}
  priors: {verification: 30}
  says:
    verification: take the answer on trust {where}, with no ask for a source or the reasoning

- key: nothing_to_check_against
  label: Nothing to check against
  effect: weakness
  thresholds: {1: 0.4, 2: 1}
  priors: {verification: 12}
  says:
    verification: give nothing {where} that an answer could be checked against
