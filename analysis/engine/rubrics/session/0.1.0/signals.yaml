# What the built-in judge looks for in each turn. docs/builtin-judge.md explains the fields.
# Keys are stored in reports, so a released one keeps its meaning.

- key: detail
  label: Concrete detail
  effect: strength
  counter: detail
  thresholds: {4: 0.2, 6: 0.4, 9: 0.6, 13: 0.8, 20: 1}
  priors: {specificity: 14, context: 16, constraints: 10}
  note: Concrete enough to act on.
  says: you give concrete detail in {turns}
  suggestion: 'Spell out the particulars: which thing, for what case, and what should come out.'

- key: detailed_ask
  label: A spelled-out ask
  effect: strength
  counter: ask_detail
  thresholds: {3: 0.3, 5: 0.6, 8: 0.85, 12: 1}
  priors: {specificity: 10, structure: 6, constraints: 4}
  note: The ask itself says what is wanted.
  says: you spell out what you want in {turns}
  suggestion: Put the particulars in the ask itself, so that it has only one reading.

- key: pointed_question
  label: A pointed question
  effect: strength
  counter: pointed_question
  thresholds: {2: 0.5, 3: 0.8, 5: 1}
  priors: {specificity: 8, structure: 4}
  note: A question with one clear subject.
  says: you ask a pointed question in {turns}
  suggestion: Narrow the question to one thing that has a definite answer.

- key: named_things
  label: Named things
  effect: strength
  counter: names
  thresholds: {1: 0.5, 2: 0.8, 4: 1}
  priors: {specificity: 8, context: 5}
  note: Names the exact thing.
  says: you name the exact things you mean in {turns}
  suggestion: 'Call things by their exact names: the file, the function, the product or the place.'

- key: quantities
  label: Quantities
  effect: strength
  counter: numbers
  thresholds: {1: 0.7, 2: 1}
  priors: {specificity: 4, constraints: 3}
  note: Gives a figure.
  says: you give figures in {turns}
  suggestion: 'Give figures where they matter: how many, how large, by when.'

- key: wanted_result
  label: The wanted result
  effect: strength
  counter: cues
  cues: [result]
  least_substance: 2
  pool: growing
  thresholds: {1: 0.7, 2: 1}
  priors: {specificity: 6, context: 4, constraints: 6}
  note: Describes the result that is wanted.
  says: you describe the result you want in {turns}
  suggestion: Describe what you should see when it is right, with an example if you can.

- key: vague_words
  label: Vague wording
  effect: weakness
  counter: vague_words
  thresholds: {0.08: 0.3, 0.2: 0.6, 0.4: 1}
  priors: {specificity: 16, context: 6, constraints: 8, iteration: 8}
  note: This could mean many things.
  says: you lean on words that could mean many things in {turns}
  suggestion: Replace words like "better" or "something" with the change or the result you have in mind.

- key: thin_ask
  label: Too little to go on
  effect: weakness
  counter: thin_ask
  thresholds: {1: 0.3, 2: 0.6, 3: 1}
  priors: {specificity: 12, context: 8, constraints: 6, structure: 8, iteration: 6}
  note: Too little to tell what is wanted.
  says: you say too little in {turns} for a stranger to know what you want
  suggestion: Add a sentence that names what this is about and what a good result would be.

- key: no_ask
  label: No ask
  effect: weakness
  counter: no_ask
  thresholds: {1: 0.4, 2: 1}
  priors: {specificity: 14, structure: 16, constraints: 8, iteration: 8}
  note: Does not say what to do.
  says: you don't say what you want done in {turns}
  suggestion: Say what you want done, as a question or an instruction, instead of only naming a topic.

- key: dangling_reference
  label: Points at nothing
  effect: weakness
  counter: dangling_reference
  over: opening
  thresholds: {1: 1}
  priors: {specificity: 8, context: 10}
  note: Points at something that the AI was not given.
  says: you point at something in {turns} that the AI hasn't been given
  suggestion: Paste or describe the thing you are pointing at. The AI has seen nothing before your first message.

- key: open_ended
  label: Open-ended, with no particulars
  effect: weakness
  counter: unframed
  tasks: {advice: 1, writing: 1, creative: 0.7, code: 0.3}
  thresholds: {4: 0.4, 8: 0.7, 11: 1}
  priors: {specificity: 10, constraints: 6, iteration: 6}
  note: A broad ask that a hundred different answers would fit.
  says: you ask for something broad in {turns}, with few particulars to narrow it down
  suggestion: 'Narrow the ask: say which aspect you care about, for what case, and what you will do with the answer.'

- key: padding
  label: Padding
  effect: weakness
  counter: padding
  thresholds: {0.1: 0.3, 0.25: 0.6, 0.5: 1}
  priors: {specificity: 8, context: 4, constraints: 4, structure: 12}
  guard: true
  note: Tells the AI nothing about the task.
  says: you spend words in {turns} that tell the AI nothing about the task
  suggestion: Cut the warm-up, praise and stock phrases, and spend those words on facts about the task.

- key: material
  label: Inputs supplied
  effect: strength
  counter: material
  pool: growing
  thresholds: {20: 0.6, 150: 1}
  priors: {context: 16, specificity: 3}
  note: The material to work on comes with the ask.
  says: you supply the material to work on in {turns}
  suggestion: Paste the text, code or data that the task is about, along with your ask.

- key: real_error
  label: The real error
  effect: strength
  counter: real_error
  pool: growing
  thresholds: {1: 1}
  priors: {context: 6, verification: 8}
  note: The actual error, not a description of it.
  says: you show the actual error in {turns}
  suggestion: When something fails, paste the exact error and say what you ran.

- key: situation
  label: Your situation
  effect: strength
  counter: cues
  cues: [situation]
  least_substance: 2
  pool: growing
  thresholds: {1: 0.7, 2: 1}
  priors: {context: 10}
  note: A fact about your situation that the AI couldn't guess.
  says: you describe your situation in {turns}
  suggestion: 'Say where you stand: who you are, what you have and what you are working with.'

- key: purpose
  label: Purpose or audience
  effect: strength
  counter: cues
  cues: [purpose, audience]
  least_substance: 2
  pool: growing
  thresholds: {1: 0.7, 2: 1}
  priors: {context: 10}
  note: Says what or whom it is for.
  says: you say what or whom it is for in {turns}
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
  says: you say what you already tried in {turns}
  suggestion: Say what you have already tried or ruled out.

- key: background
  label: Background facts
  effect: strength
  counter: background
  pool: growing
  thresholds: {3: 0.3, 6: 0.6, 12: 1}
  priors: {context: 10}
  note: Background that comes with the ask.
  says: you back the ask with facts in {turns}
  suggestion: Add two or three facts that the AI can't know and that would change its answer.

- key: no_background
  label: No background
  effect: weakness
  counter: no_background
  tasks: {code: 0.6, advice: 1, writing: 1, creative: 0.7, transform: 0.5, lookup: 0.2}
  pool: growing
  thresholds: {1: 0.3, 6: 0.6, 10: 1}
  priors: {context: 14}
  note: The AI has to invent the situation behind this.
  says: you start a task in {turns} without saying what it is for or what you have
  suggestion: Before the ask, say in a sentence or two what this is for and what you are starting from.

- key: length_limit
  label: A size or count
  effect: strength
  counter: cues
  cues: [length]
  pool: growing
  thresholds: {1: 1}
  priors: {constraints: 16, specificity: 3}
  note: Sets how long or how many.
  says: you set a size in {turns}
  suggestion: Say how long the answer should be, or how many items you want.

- key: format
  label: A format or tone
  effect: strength
  counter: cues
  cues: [format, tone]
  pool: growing
  thresholds: {1: 0.7, 2: 1}
  priors: {constraints: 14}
  note: Sets the form of the answer.
  says: you set a format or tone in {turns}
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
  says: you say what to avoid or leave alone in {turns}
  suggestion: Say what must not change and what to leave out.

- key: requirement
  label: Firm requirements
  effect: strength
  counter: cues
  cues: [requirement, done]
  least_substance: 2
  pool: growing
  thresholds: {1: 0.7, 2: 1}
  priors: {constraints: 12}
  note: A condition that the answer has to meet.
  says: you state conditions that the answer must meet in {turns}
  suggestion: State the conditions that the answer must meet, and when the work counts as done.

- key: unbounded
  label: Open task, no bounds
  effect: weakness
  counter: unbounded
  tasks: {code: 0.7, advice: 1, writing: 1, creative: 1, transform: 0.8}
  thresholds: {1: 1}
  priors: {constraints: 16}
  note: Leaves size, form and scope open.
  says: you leave size, form and scope open in {turns}
  suggestion: 'Add one line of bounds: how long, in what form, and what to leave alone.'

- key: conflicting_bounds
  label: Bounds that conflict
  effect: weakness
  counter: conflicting_bounds
  pool: growing
  thresholds: {1: 1}
  priors: {constraints: 30}
  guard: true
  note: Can't be met together with the ask for brevity.
  says: you ask for both brevity and every detail in {turns}
  suggestion: Decide which matters more, brevity or completeness, and drop the other.

- key: clear_ask
  label: An ask that is easy to find
  effect: strength
  counter: clear_ask
  thresholds: {1: 1}
  priors: {structure: 10, specificity: 5}
  note: The ask is easy to find.
  says: your ask is easy to find in {turns}
  suggestion: Lead with one plain sentence that says what you want done.

- key: ordered_steps
  label: Ordered steps
  effect: strength
  counter: ordered_steps
  pool: growing
  thresholds: {2: 0.7, 3: 1}
  priors: {structure: 14}
  note: Lays the work out point by point.
  says: you lay the work out point by point in {turns}
  suggestion: When there are several things to do, number them in the order you want them done.

- key: material_set_apart
  label: Material set apart
  effect: strength
  counter: material_set_apart
  pool: growing
  thresholds: {1: 1}
  priors: {structure: 6}
  note: The instruction stands apart from the material.
  says: you keep the instruction apart from the material in {turns}
  suggestion: Put pasted material in its own block, below the instruction.

- key: heaped_asks
  label: Asks in a heap
  effect: weakness
  counter: heaped_asks
  thresholds: {1: 0.5, 2: 1}
  priors: {structure: 14}
  note: Another ask is tacked on.
  says: you tack further asks on in {turns}
  suggestion: Send unrelated asks one at a time, or number them.

- key: buried_ask
  label: A buried ask
  effect: weakness
  counter: buried_ask
  thresholds: {70: 0.5, 200: 1}
  priors: {structure: 14}
  guard: true
  note: The ask is buried in the middle.
  says: you bury the ask in the middle of {turns}
  suggestion: Move the ask to the first line, and put the rest below it.

- key: run_on
  label: Run-on sentence
  effect: weakness
  counter: run_on
  thresholds: {45: 0.5, 70: 1}
  priors: {structure: 10}
  note: Many things run together in one sentence.
  says: you run many things together in one sentence in {turns}
  suggestion: 'Break the long sentence up: the ask first, then one point a line.'

- key: bare_paste
  label: A paste with no ask
  effect: weakness
  counter: bare_paste
  thresholds: {1: 1}
  priors: {structure: 8, specificity: 6, iteration: 6}
  note: Pasted with no word on what to do with it.
  says: you paste material in {turns} without saying what to do with it
  suggestion: Above anything you paste, write one line on what it is and what you want done with it.

- key: correction
  label: Says what was wrong
  effect: strength
  counter: correction
  over: follow_ups
  pool: growing
  thresholds: {1: 0.4, 3: 0.7, 6: 1}
  priors: {iteration: 18, verification: 6}
  note: Says what to change.
  says: you say what was wrong or what to do instead in {turns}
  suggestion: When an answer misses, name what was wrong and what you expected instead.

- key: keeps
  label: Says what to keep
  effect: strength
  counter: cues
  cues: [keep]
  least_substance: 1
  over: follow_ups
  pool: growing
  thresholds: {1: 1}
  priors: {iteration: 8}
  note: Says what to keep.
  says: you say what to keep in {turns}
  suggestion: When you ask for a change, also say which parts were right and should stay.

- key: builds_on
  label: Builds on the reply
  effect: strength
  counter: builds_on
  over: follow_ups
  thresholds: {1: 0.3, 3: 0.6, 6: 0.85, 10: 1}
  priors: {iteration: 18}
  note: Carries the work forward with something new.
  says: you build on the reply with something new in {turns}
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
  says: you send much the same prompt again in {turns}
  suggestion: Instead of resending a prompt, say what was wrong with the answer it got.

- key: reworded
  label: Reworded, not steered
  effect: weakness
  counter: reworded
  over: follow_ups
  thresholds: {0.4: 0.5, 0.6: 1}
  priors: {iteration: 10}
  note: Restates an earlier ask with small changes.
  says: you restate an earlier ask in {turns} instead of reacting to the reply
  suggestion: 'React to the answer you got: say what to keep and what to change, instead of restating the ask.'

- key: bare_retry
  label: A bare retry
  effect: weakness
  counter: bare_retry
  over: follow_ups
  pool: growing
  thresholds: {1: 1}
  priors: {iteration: 22, specificity: 6, context: 6}
  note: Rejects the answer but doesn't say why.
  says: you reject an answer in {turns} without saying what was wrong
  suggestion: Instead of "no" or "try again", say what you saw and what you expected.

- key: bare_go_on
  label: More, with no direction
  effect: weakness
  counter: bare_go_on
  over: follow_ups
  thresholds: {1: 1}
  priors: {iteration: 10}
  note: Asks for more with no direction.
  says: you ask for more in {turns} without giving a direction
  suggestion: When you ask for more, say more of what.

- key: new_topic
  label: Leaves the reply behind
  effect: weakness
  counter: new_topic
  over: follow_ups
  thresholds: {1: 1}
  priors: {iteration: 6, structure: 4}
  note: Moves on without using the reply.
  says: you move on in {turns} without using the reply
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
  priors: {verification: 24}
  note: Asks for the work to be tested.
  says: you ask for a test or a check in {turns}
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
  says: you ask for sources or evidence in {turns}
  suggestion: Ask for sources that you can open, and for what the AI is unsure of.

- key: asks_for_reasons
  label: Asks for reasons
  effect: strength
  counter: cues
  cues: [reasons]
  pool: growing
  thresholds: {1: 1}
  priors: {verification: 10}
  note: Asks for the reasoning.
  says: you ask for the reasoning in {turns}
  suggestion: Ask why the answer is right before you use it.

- key: challenges
  label: Questions the answer
  effect: strength
  counter: cues
  cues: [challenge]
  over: follow_ups
  pool: growing
  thresholds: {1: 1}
  priors: {verification: 18, iteration: 5}
  note: Doesn't take the answer on trust.
  says: you question an answer in {turns}
  suggestion: When a claim surprises you, say so and ask what supports it.

- key: reports_check
  label: Reports a check
  effect: strength
  counter: cues
  cues: [checked]
  least_substance: 1
  within: statements
  over: follow_ups
  pool: growing
  thresholds: {1: 1}
  priors: {verification: 20, iteration: 5}
  note: Reports what a real check showed.
  says: you report what your own check showed in {turns}
  suggestion: Try the answer yourself, then report what you saw.

- key: caught_fault
  label: Catches a fault
  effect: strength
  counter: caught_fault
  over: follow_ups
  pool: growing
  thresholds: {1: 0.5, 4: 1}
  priors: {verification: 18}
  note: Notices that the answer was faulty.
  says: you catch a fault in {turns}
  suggestion: Read the answer against what you asked for, and point out what is off.

- key: skips_check
  label: Waves the check through
  effect: weakness
  counter: cues
  cues: [skips_check]
  pool: growing
  thresholds: {1: 1}
  priors: {verification: 16}
  guard: true
  note: Goes ahead with no check.
  says: you go ahead in {turns} while saying that nothing was checked
  suggestion: Stop at an error and have it explained, and run a check before you rely on the work.

- key: unchecked_code
  label: Code taken unchecked
  effect: weakness
  counter: unchecked
  tasks: {code: 1}
  unless: [asks_for_tests, asks_for_sources, challenges, reports_check, caught_fault]
  thresholds: {1: 1}
  priors: {verification: 24}
  note: No test or check follows this.
  says: you ask for code in {turns} and never ask for a test or report running it
  suggestion: Ask for a test along with the code, run it, and report what happened before you build on it.

- key: unchecked_claims
  label: Claims taken unchecked
  effect: weakness
  counter: unchecked
  tasks: {advice: 1, problem: 1, writing: 0.7, lookup: 0.4, transform: 0.4}
  unless: [asks_for_tests, asks_for_sources, challenges, reports_check, caught_fault]
  thresholds: {1: 1}
  priors: {verification: 22}
  note: The answer to this is taken on trust.
  says: you take the answer to {turns} on trust
  suggestion: Ask what the answer rests on, such as a source or the reasoning, and check the claim that matters most.

- key: nothing_to_check_against
  label: Nothing to check against
  effect: weakness
  counter: nothing_to_check_against
  thresholds: {1: 0.4, 2: 1}
  priors: {verification: 14}
  note: Gives nothing that an answer could be checked against.
  says: you give nothing in {turns} that an answer could be checked against
  suggestion: Say what a right answer must do, then check the one you get against that.
