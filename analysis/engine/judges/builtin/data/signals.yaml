# What the built-in judge looks for in each turn. docs/builtin-judge.md explains the fields.
# Keys are stored in reports, so a released one keeps its meaning.

- key: detail
  label: Concrete detail
  effect: strength
  counter: detail
  thresholds: {3: 0.1, 6: 0.4, 9: 0.6, 13: 0.8, 22: 1}
  priors: {specificity: 14, context: 14, constraints: 8}
  note: Concrete enough to act on.
  says:
    specificity: give concrete detail {where}, so there is little to guess
    context: say enough {where} for the AI to picture the job
    constraints: describe the task closely enough {where} to narrow the answer
  suggestion: 'Spell out the particulars: which thing, for what case, and what should come out.'

- key: detailed_ask
  label: A spelled-out ask
  effect: strength
  counter: ask_detail
  thresholds: {2: 0.15, 5: 0.6, 8: 0.85, 12: 1}
  priors: {specificity: 10, structure: 6}
  note: The ask itself says what is wanted.
  says:
    specificity: spell out what you want {where} ({words})
    structure: put the particulars in the ask itself {where}
  suggestion: Put the particulars in the ask itself, so that it has only one reading.

- key: qualifiers
  label: Says how the parts relate
  effect: strength
  counter: qualifiers
  thresholds: {1: 0.2, 3: 0.6, 7: 1}
  priors: {specificity: 6, context: 6, structure: 5, constraints: 4, iteration: 5}
  note: Says how the particulars fit together.
  says:
    specificity: qualify the ask {where} until it has one reading ({words})
    context: explain how the facts fit together {where}
    structure: write the ask out in full {where}, so that its parts are easy to follow
    constraints: say which cases the answer is for {where}
    iteration: explain yourself fully enough {where} for the AI to follow
  suggestion: Write the ask as a full sentence that says which thing, in which case and to what end.

- key: pointed_question
  label: A pointed question
  effect: strength
  counter: pointed_question
  thresholds: {1.5: 0.4, 3: 0.8, 5: 1}
  priors: {specificity: 8, structure: 4}
  note: A question with one clear subject.
  says:
    specificity: ask a question {where} that has one clear subject ({words})
    structure: keep to one question at a time {where}
  suggestion: Narrow the question to one thing that has a definite answer.

- key: defined_job
  label: A defined job on a given text
  effect: strength
  counter: defined_job
  thresholds: {1: 0.4, 2: 1}
  priors: {specificity: 10, structure: 4}
  note: One operation on a text that is supplied.
  says:
    specificity: name the operation and supply its text {where} ({words})
    structure: keep to one job on one text {where}
  suggestion: Say what to do to the text, and how the result should differ from it.

- key: named_things
  label: Named things
  effect: strength
  counter: names
  thresholds: {1: 0.5, 2: 0.8, 4: 1}
  priors: {specificity: 8, context: 5}
  note: Names the exact thing.
  says:
    specificity: name the exact thing you mean {where}, such as {words}
    context: tell the AI {where} what it is dealing with, such as {words}
  exact_words: true
  suggestion: 'Call things by their exact names: the file, the function, the product or the place.'

- key: exact_wording
  label: Exact wording
  effect: strength
  counter: exact_wording
  thresholds: {1: 0.8, 2: 1}
  priors: {specificity: 7, context: 4, constraints: 4}
  note: Quotes the exact words or names.
  says:
    specificity: give the exact wording {where} ({words})
    context: show the AI the very words you mean {where}
    constraints: pin the answer to exact wording {where}
  exact_words: true
  suggestion: Quote the exact words, names or values that you mean.

- key: quantities
  label: Quantities
  effect: strength
  counter: numbers
  thresholds: {1: 0.7, 2: 1}
  priors: {specificity: 5, constraints: 5}
  note: Gives a figure.
  says:
    specificity: put a figure on it {where} ({words})
    constraints: give figures {where} that the answer has to fit
  suggestion: 'Give figures where they matter: how many, how large, by when.'

- key: wanted_result
  label: The wanted result
  effect: strength
  counter: cues
  cues: [result]
  least_substance: 2
  pool: growing
  thresholds: {1: 0.7, 2: 1}
  priors: {specificity: 6, constraints: 5}
  note: Describes the result that is wanted.
  says:
    specificity: describe the result you want {where} ({words})
    constraints: say {where} what the answer has to do
  suggestion: Describe what you should see when it is right, with an example if you can.

- key: vague_words
  label: Vague wording
  effect: weakness
  counter: vague_words
  thresholds: {0.08: 0.2, 0.2: 0.6, 0.4: 1}
  priors: {specificity: 16, context: 6, constraints: 8, iteration: 8}
  note: This could mean many things.
  says:
    specificity: lean on wording that could mean many things {where}, such as {words}
    context: leave the AI to guess {where} what you have in mind
    constraints: give no measure {where} for what would count as good
    iteration: give the AI no clear direction to move in {where}
  exact_words: true
  suggestion: Replace words like "better" or "something" with the change or the result you have in mind.

- key: generalities
  label: Generalities
  effect: weakness
  counter: generalities
  thresholds: {0.15: 0.15, 0.5: 1}
  priors: {specificity: 12, context: 8, constraints: 6}
  guard: true
  note: Would fit almost any task.
  says:
    specificity: ask {where} in terms that would fit almost any task ({words})
    context: speak in general terms {where} instead of giving the facts of your case
    constraints: list qualities {where} that no answer could be measured against
  suggestion: For each word like "professional" or "effective", say what you would see in an answer that had it.

- key: few_particulars
  label: Many words, few particulars
  effect: weakness
  counter: few_particulars
  thresholds: {12: 0.2, 32: 1}
  priors: {specificity: 12, context: 8, constraints: 5, structure: 6, iteration: 8}
  guard: true
  note: Long, but with no name, figure or limit in it.
  says:
    specificity: use many words {where} without a single name, figure or limit
    context: talk around the task {where} without giving its facts
    constraints: say a good deal {where}, none of which bounds the answer
    structure: take a long way round to the ask {where}
    iteration: react at length {where} without naming anything to change
  suggestion: Swap the general remarks for two or three hard facts, such as a name, a number or a date.

- key: thin_ask
  label: Too little to go on
  effect: weakness
  counter: thin_ask
  thresholds: {0.5: 0.15, 2: 0.6, 3: 1}
  priors: {specificity: 14, context: 8, constraints: 6, structure: 10, iteration: 8}
  note: Too little to tell what is wanted.
  says:
    specificity: say too little {where} for a stranger to know what you want ({words})
    context: give the AI almost no facts to work from {where}
    constraints: leave nearly every choice to the AI {where}
    structure: send only a fragment of an ask {where}
    iteration: say too little {where} to move the work on
  suggestion: Add a sentence that names what this is about and what a good result would be.

- key: no_ask
  label: No ask
  effect: weakness
  counter: no_ask
  thresholds: {1: 0.4, 2: 1}
  priors: {specificity: 14, structure: 16, constraints: 8, iteration: 8}
  note: Does not say what to do.
  says:
    specificity: never say what you want done {where} ({words})
    structure: leave out the ask itself {where}
    constraints: don’t say {where} what kind of answer you expect
    iteration: leave the AI to guess the next step {where}
  suggestion: Say what you want done, as a question or an instruction, instead of only naming a topic.

- key: dangling_reference
  label: Points at nothing
  effect: weakness
  counter: dangling_reference
  over: opening
  thresholds: {1: 1}
  priors: {context: 10, specificity: 8}
  note: Points at something that the AI was not given.
  says:
    context: point at something {where} that the AI hasn’t been given ({words})
    specificity: open with a word that points at nothing {where}
  suggestion: Paste or describe the thing you are pointing at. The AI has seen nothing before your first message.

- key: open_ended
  label: Open-ended, with no particulars
  effect: weakness
  counter: unframed
  tasks: {advice: 1, writing: 1, creative: 0.7, code: 0.4}
  by_openness: true
  thresholds: {5: 0.2, 12: 1}
  priors: {specificity: 12, constraints: 6, iteration: 6, structure: 4}
  note: A broad ask that a hundred different answers would fit.
  says:
    specificity: ask for something so broad {where} that many different answers would fit ({words})
    constraints: don’t narrow the subject down {where}
    iteration: keep the ask broad {where} instead of closing in on what you need
    structure: hand over a whole subject at once {where}
  suggestion: 'Narrow the ask: say which aspect you care about, for what case, and what you will do with the answer.'

- key: padding
  label: Padding
  effect: weakness
  counter: padding
  thresholds: {0.1: 0.3, 0.25: 0.6, 0.5: 1}
  priors: {structure: 12, specificity: 8, context: 4, constraints: 4}
  guard: true
  note: Tells the AI nothing about the task.
  says:
    structure: spend words {where} that tell the AI nothing about the task ({words})
    specificity: surround the ask with words that add nothing {where}
    context: write at length {where} without giving facts
    constraints: ask for effort {where} instead of setting bounds
  suggestion: Cut the warm-up, praise and stock phrases, and spend those words on facts about the task.

- key: material
  label: Inputs supplied
  effect: strength
  counter: material
  pool: growing
  thresholds: {20: 0.6, 150: 1}
  priors: {context: 16, specificity: 3}
  note: The material to work on comes with the ask.
  says:
    context: supply the material to work on {where}
    specificity: show {where} exactly what is to be worked on
  suggestion: Paste the text, code or data that the task is about, along with your ask.

- key: real_error
  label: The real error
  effect: strength
  counter: real_error
  pool: growing
  thresholds: {1: 1}
  priors: {context: 7, verification: 8}
  note: The actual error, not a description of it.
  says:
    context: show the actual error {where} instead of describing it
    verification: bring back the error that a real run gave {where}
  suggestion: When something fails, paste the exact error and say what you ran.

- key: situation
  label: Your situation
  effect: strength
  counter: situation
  pool: growing
  thresholds: {2: 0.5, 7: 1}
  priors: {context: 10}
  note: A fact about your situation that the AI couldn't guess.
  says:
    context: describe your own situation {where} ({words})
  suggestion: 'Say where you stand: who you are, what you have and what you are working with.'

- key: purpose
  label: Purpose or audience
  effect: strength
  counter: cues
  cues: [purpose, audience]
  least_substance: 3
  pool: growing
  thresholds: {1: 0.7, 2: 1}
  priors: {context: 10}
  note: Says what or whom it is for.
  says:
    context: say what or whom it is for {where} ({words})
  suggestion: Say what the result is for and who will read or use it.

- key: tried
  label: What was tried
  effect: strength
  counter: cues
  cues: [tried]
  least_substance: 2
  pool: growing
  thresholds: {1: 1}
  priors: {context: 8}
  note: Says what was already tried.
  says:
    context: say what you already tried or know {where} ({words})
  suggestion: Say what you have already tried or ruled out.

- key: background
  label: Background facts
  effect: strength
  counter: background
  pool: growing
  thresholds: {2: 0.15, 6: 0.6, 14: 1}
  priors: {context: 12}
  note: Background that comes with the ask.
  says:
    context: back the ask with facts that the AI couldn’t guess {where} ({words})
  suggestion: Add two or three facts that the AI can't know and that would change its answer.

- key: no_background
  label: No background
  effect: weakness
  counter: no_background
  tasks: {code: 0.7, advice: 1, writing: 1, creative: 0.7, transform: 0.5}
  pool: growing
  by_openness: true
  thresholds: {3: 0.2, 12: 1}
  priors: {context: 20}
  note: The AI has to invent the situation behind this.
  says:
    context: start a task {where} without saying what it is for or what you have, so the AI must invent that
  suggestion: Before the ask, say in a sentence or two what this is for and what you are starting from.

- key: late_facts
  label: Facts after a miss
  effect: weakness
  counter: late_facts
  over: follow_ups
  pool: growing
  thresholds: {1: 0.5, 2: 1}
  priors: {context: 12}
  note: The AI needed this before it answered.
  says:
    context: mention a fact only after an answer has missed {where} ({words})
  suggestion: Before you send the first message, ask yourself what you know that would rule an answer out, and say it.

- key: length_limit
  label: A size or count
  effect: strength
  counter: cues
  cues: [length]
  pool: growing
  thresholds: {1: 1}
  priors: {constraints: 16, specificity: 3}
  note: Sets how long or how many.
  says:
    constraints: set a size {where} ({words})
    specificity: say how much you want {where}
  suggestion: Say how long the answer should be, or how many items you want.

- key: format
  label: A format or tone
  effect: strength
  counter: cues
  cues: [format, tone]
  pool: growing
  thresholds: {1: 0.7, 2: 1}
  priors: {constraints: 14, specificity: 4, structure: 4}
  note: Sets the form of the answer.
  says:
    constraints: set a format or tone {where} ({words})
    specificity: say what form the answer should take {where}
    structure: tell the AI how to lay its answer out {where}
  suggestion: Name the form you want, such as a table, a list or only the code, and the tone.

- key: exclusion
  label: What to leave out or alone
  effect: strength
  counter: cues
  cues: [exclusion, keep]
  least_substance: 1
  pool: growing
  thresholds: {1: 0.7, 2: 1}
  priors: {constraints: 16}
  note: Says what to avoid or leave alone.
  says:
    constraints: say what to avoid or leave alone {where} ({words})
  suggestion: Say what must not change and what to leave out.

- key: requirement
  label: Firm requirements
  effect: strength
  counter: cues
  cues: [requirement, done]
  least_substance: 2
  pool: growing
  thresholds: {1: 0.7, 2: 1}
  priors: {constraints: 12, structure: 3}
  note: A condition that the answer has to meet.
  says:
    constraints: state a condition that the answer must meet {where} ({words})
    structure: attach clear conditions to the ask {where}
  suggestion: State the conditions that the answer must meet, and when the work counts as done.

- key: unbounded
  label: Open task, no bounds
  effect: weakness
  counter: unbounded
  tasks: {code: 0.6, advice: 1, writing: 1, creative: 1, transform: 0.8}
  pool: growing
  by_openness: true
  thresholds: {0.5: 0.1, 2: 1}
  priors: {constraints: 18}
  note: Leaves size, form and scope open.
  says:
    constraints: leave the size, form and scope of the answer open {where}
  suggestion: 'Add one line of bounds: how long, in what form, and what to leave alone.'

- key: conflicting_bounds
  label: Bounds that conflict
  effect: weakness
  counter: conflicting_bounds
  pool: growing
  thresholds: {1: 1}
  priors: {constraints: 30}
  guard: true
  note: Can’t be met together with the other bounds.
  says:
    constraints: set bounds {where} that can’t all be met ({words})
  suggestion: Where two bounds pull against each other, decide which matters more and drop the other.

- key: clear_ask
  label: An ask that is easy to find
  effect: strength
  counter: clear_ask
  thresholds: {1: 1}
  priors: {structure: 10, specificity: 5}
  note: The ask is easy to find.
  says:
    structure: make the ask easy to find {where}
    specificity: say plainly what you want done {where}
  suggestion: Lead with one plain sentence that says what you want done.

- key: ordered_steps
  label: Ordered steps
  effect: strength
  counter: ordered_steps
  pool: growing
  thresholds: {2: 0.7, 3: 1}
  priors: {structure: 14}
  note: Lays the work out point by point.
  says:
    structure: lay the work out point by point {where}
  suggestion: When there are several things to do, number them in the order you want them done.

- key: material_set_apart
  label: Material set apart
  effect: strength
  counter: material_set_apart
  pool: growing
  thresholds: {1: 1}
  priors: {structure: 8}
  note: The instruction stands apart from the material.
  says:
    structure: keep the instruction apart from the pasted material {where}
  suggestion: Put pasted material in its own block, below the instruction.

- key: heaped_asks
  label: Asks in a heap
  effect: weakness
  counter: heaped_asks
  thresholds: {1: 0.5, 2: 1}
  priors: {structure: 16, specificity: 8}
  guard: true
  note: Another ask is tacked on.
  says:
    structure: pile separate asks into one message {where} ({words})
    specificity: ask for so many things at once {where} that none is pinned down
  suggestion: Send unrelated asks one at a time, or number them.

- key: buried_ask
  label: A buried ask
  effect: weakness
  counter: buried_ask
  thresholds: {70: 0.5, 200: 1}
  priors: {structure: 14}
  guard: true
  note: The ask is buried in the middle.
  says:
    structure: bury the ask in the middle of other text {where}
  suggestion: Move the ask to the first line, and put the rest below it.

- key: run_on
  label: Run-on sentence
  effect: weakness
  counter: run_on
  thresholds: {35: 0.2, 70: 1}
  priors: {structure: 12}
  note: Many things run together in one sentence.
  says:
    structure: run many things together in one long sentence {where}
  suggestion: 'Break the long sentence up: the ask first, then one point a line.'

- key: wavering
  label: Thinking aloud
  effect: weakness
  counter: cues
  cues: [wavering]
  thresholds: {2: 0.6, 3: 1}
  priors: {structure: 18, specificity: 16, constraints: 8}
  guard: true
  note: Takes back what it has just asked.
  says:
    structure: change your mind within one message {where} ({words})
    specificity: leave it open {where} which of your asks still stands
    constraints: set bounds {where} and then take them back
  suggestion: Settle what you want before you send, and delete the versions that you gave up on.

- key: bare_paste
  label: A paste with no ask
  effect: weakness
  counter: bare_paste
  thresholds: {1: 0.4, 2: 1}
  priors: {structure: 14, specificity: 12, iteration: 8}
  note: Pasted with no word on what to do with it.
  says:
    structure: paste material {where} without saying what to do with it
    specificity: leave the AI to work out {where} what a paste is for
    iteration: answer with a paste alone {where}, and no word on what you expected
  suggestion: Above anything you paste, write one line on what it is and what you want done with it.

- key: correction
  label: Says what was wrong
  effect: strength
  counter: correction
  over: follow_ups
  pool: growing
  thresholds: {1: 0.4, 3: 0.7, 6: 1}
  priors: {iteration: 16, verification: 5}
  note: Says what to change.
  says:
    iteration: say what was wrong {where} ({words})
    verification: read the answer closely enough to correct it {where}
  suggestion: When an answer misses, name what was wrong and what you expected instead.

- key: definite_change
  label: A definite change
  effect: strength
  counter: definite_change
  over: follow_ups
  pool: growing
  thresholds: {1: 0.4, 4: 1}
  priors: {iteration: 10, specificity: 3, constraints: 4}
  note: Names the change to make.
  says:
    iteration: ask for a definite change {where} ({words})
    specificity: name the change you want {where}
    constraints: tighten the bounds as you go {where}
  suggestion: 'Name the one change you want next: what to add, drop or replace.'

- key: keeps
  label: Says what to keep
  effect: strength
  counter: cues
  cues: [keep]
  least_substance: 1
  within: non_questions
  over: follow_ups
  pool: growing
  thresholds: {1: 1}
  priors: {iteration: 9}
  note: Says what to keep.
  says:
    iteration: say what to keep {where} ({words})
  suggestion: When you ask for a change, also say which parts were right and should stay.

- key: digs_deeper
  label: A follow-up question
  effect: strength
  counter: digs_deeper
  over: follow_ups
  pool: growing
  thresholds: {1: 0.4, 4: 1}
  priors: {iteration: 9, verification: 4}
  note: A question that grows out of the reply.
  says:
    iteration: follow the answer up with a question of your own {where} ({words})
    verification: probe the answer further {where}
  suggestion: Ask about the part of the answer that you understood least.

- key: builds_on
  label: Builds on the reply
  effect: strength
  counter: builds_on
  over: follow_ups
  thresholds: {1: 0.3, 3: 0.6, 6: 0.85, 10: 1}
  priors: {iteration: 14, context: 4}
  note: Carries the work forward with something new.
  says:
    iteration: build on the reply with something new {where}
    context: add information as the work goes on {where}
  suggestion: Pick up something from the reply and add what the AI should know next.

- key: resend
  label: The same prompt again
  effect: weakness
  counter: resend
  over: follow_ups
  pool: growing
  thresholds: {1: 1}
  priors: {iteration: 30, structure: 8, specificity: 8, context: 6, constraints: 6, verification: 6}
  note: Repeats an earlier turn.
  says:
    iteration: send much the same prompt again {where}, which tells the AI nothing about what was wrong
    structure: go back over the same ask {where}
    specificity: repeat an ask {where} without sharpening it
    context: add no new facts when you ask again {where}
    constraints: add no new bounds when you ask again {where}
    verification: ask again {where} instead of examining the answer
  suggestion: Instead of resending a prompt, say what was wrong with the answer it got.

- key: reworded
  label: Reworded, not steered
  effect: weakness
  counter: reworded
  over: follow_ups
  thresholds: {0.35: 0.2, 0.65: 1}
  priors: {iteration: 12, verification: 4}
  note: Restates an earlier ask with small changes.
  says:
    iteration: restate an earlier ask {where} instead of reacting to the reply
    verification: start over {where} without saying what the last answer got wrong
  suggestion: 'React to the answer you got: say what to keep and what to change, instead of restating the ask.'

- key: bare_retry
  label: A bare retry
  effect: weakness
  counter: bare_retry
  over: follow_ups
  pool: growing
  thresholds: {1: 1}
  priors: {iteration: 22, specificity: 10, context: 7}
  note: Rejects the answer but doesn't say why.
  says:
    iteration: reject an answer {where} without saying what was wrong ({words})
    specificity: don’t say {where} what you want instead
    context: don’t report {where} what you saw
  suggestion: Instead of "no" or "try again", say what you saw and what you expected.

- key: bare_go_on
  label: More, with no direction
  effect: weakness
  counter: bare_go_on
  over: follow_ups
  thresholds: {1: 1}
  priors: {iteration: 14, specificity: 6}
  note: Asks for more or better, with no direction.
  says:
    iteration: ask for more or better {where} without giving a direction ({words})
    specificity: don’t say {where} what there should be more of
  suggestion: When you ask for more or better, say more of what, or better in what way.

- key: new_topic
  label: Leaves the reply behind
  effect: weakness
  counter: new_topic
  over: follow_ups
  thresholds: {1: 1}
  priors: {iteration: 6, structure: 4}
  note: Moves on without using the reply.
  says:
    iteration: move on {where} without picking anything up from the reply
    structure: seem to change the subject {where}
  suggestion: Follow an answer up before you move on, and start a new chat for a new subject.

- key: asks_for_tests
  label: Asks for a test
  effect: strength
  counter: cues
  cues: [tests]
  least_substance: 1
  tasks: {code: 1, problem: 1, advice: 0.7, writing: 0.7, transform: 0.7, creative: 0.5, lookup: 0.5}
  pool: growing
  thresholds: {1: 0.7, 2: 1}
  priors: {verification: 24, constraints: 4, iteration: 4}
  note: Asks for the work to be tested.
  says:
    verification: ask for a test or a check {where} ({words})
    constraints: give the work a test to pass {where}
    iteration: let a test steer the work {where}
  suggestion: Ask for a test that would fail if the answer were wrong, and for its output.

- key: asks_for_sources
  label: Asks for sources
  effect: strength
  counter: cues
  cues: [sources]
  within: asks
  pool: growing
  thresholds: {1: 0.7, 2: 1}
  priors: {verification: 20}
  note: Asks for something that can be checked.
  says:
    verification: ask what an answer rests on {where} ({words})
  suggestion: Ask for sources that you can open, and for what the AI is unsure of.

- key: asks_for_reasons
  label: Asks for reasons
  effect: strength
  counter: asks_for_reasons
  pool: growing
  thresholds: {1: 1}
  priors: {verification: 10}
  note: Asks for the reasoning.
  says:
    verification: ask for the reasoning {where} ({words})
  suggestion: Ask why the answer is right before you use it.

- key: challenges
  label: Questions the answer
  effect: strength
  counter: challenges
  over: follow_ups
  pool: growing
  thresholds: {1: 1}
  priors: {verification: 16, iteration: 5}
  note: Doesn't take the answer on trust.
  says:
    verification: question an answer {where} instead of taking it on trust ({words})
    iteration: push back {where}
  suggestion: When a claim surprises you, say so and ask what supports it.

- key: reports_check
  label: Reports a check
  effect: strength
  counter: reports_check
  over: follow_ups
  pool: growing
  thresholds: {1: 0.6, 2: 1}
  priors: {verification: 20, iteration: 6}
  note: Reports what a real check showed.
  says:
    verification: report what your own check showed {where} ({words})
    iteration: feed a real result back to the AI {where}
  suggestion: Try the answer yourself, then report what you saw.

- key: second_opinion
  label: A figure of your own
  effect: strength
  counter: second_opinion
  over: follow_ups
  pool: growing
  thresholds: {1: 1}
  priors: {verification: 12}
  note: Sets another figure against the answer.
  says:
    verification: set a figure of your own against the answer {where} ({words})
  suggestion: Look one figure up or work it out yourself, and tell the AI if the two differ.

- key: caught_fault
  label: Catches a fault
  effect: strength
  counter: caught_fault
  over: follow_ups
  pool: growing
  thresholds: {1: 0.5, 5: 1}
  priors: {verification: 16}
  note: Notices that the answer was faulty.
  says:
    verification: catch a fault {where} ({words})
  suggestion: Read the answer against what you asked for, and point out what is off.

- key: symptom
  label: Describes what happens
  effect: strength
  counter: symptom
  over: follow_ups
  pool: growing
  thresholds: {2: 0.6, 4: 1}
  priors: {verification: 8, iteration: 5}
  note: Says what the work does in practice.
  says:
    verification: describe {where} how the work behaves ({words})
    iteration: tell the AI {where} what you observe
  suggestion: Say what you did, what happened and what you expected.

- key: tried_it
  label: Tries the answer out
  effect: strength
  counter: tried_it
  over: follow_ups
  pool: growing
  thresholds: {1: 1}
  priors: {verification: 6}
  note: Shows that you tried it, though not what happened.
  says:
    verification: do try the answer out {where}
  suggestion: Try each answer before you build on it.

- key: skips_check
  label: Waves the check through
  effect: weakness
  counter: cues
  cues: [skips_check]
  pool: growing
  thresholds: {1: 1}
  priors: {verification: 20}
  guard: true
  note: Goes ahead with no check.
  says:
    verification: go ahead {where} on trust, with no check ({words})
  suggestion: Stop at an error and have it explained, and run a check before you rely on the work.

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
  note: Acts on the answer before any check.
  says:
    verification: act on the answer {where} before anything has been checked ({words})
    iteration: send the work on its way {where} without a word on whether it is right
  suggestion: Before an answer is sent, published or merged, check the one thing that would cost most if it were wrong.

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
  note: No test or check follows this.
  says:
    verification: ask for code {where}, with no test and no report of running it
  suggestion: Ask for a test along with the code, run it, and report what happened before you build on it.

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
  note: The answer to this is taken on trust.
  says:
    verification: take the answer on trust {where}, with no ask for a source or the reasoning
  suggestion: Ask what the answer rests on, such as a source or the reasoning, and check the claim that matters most.

- key: nothing_to_check_against
  label: Nothing to check against
  effect: weakness
  counter: nothing_to_check_against
  thresholds: {1: 0.4, 2: 1}
  priors: {verification: 12}
  note: Gives nothing that an answer could be checked against.
  says:
    verification: give nothing {where} that an answer could be checked against
  suggestion: Say what a right answer must do, then check the one you get against that.
