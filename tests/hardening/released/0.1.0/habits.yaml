0.1.0:
  bare_go_on:
    advice: When you ask for more or better, say more of what, or better in what way.
    did: asked for more and gave no direction
    dimension: null
    key: bare_go_on
    note: Asks for more or better, with no direction.
    opposite_notes:
    - A question that grows out of the reply.
    - Carries the work forward with something new.
    title: Asking for more, but not more of what
    unit: follow-ups
  bare_paste:
    advice: Above anything you paste, write one line on what it is and what you want done with it.
    did: pasted something without saying what to do with it
    dimension: null
    key: bare_paste
    note: Pasted with no word on what to do with it.
    opposite_notes:
    - The instruction stands apart from the material.
    title: Pasting with no ask
    unit: turns
  bare_retry:
    advice: Instead of "no" or "try again", say what you saw and what you expected.
    did: said only that it was wrong
    dimension: null
    key: bare_retry
    note: Rejects the answer but doesn't say why.
    opposite_notes:
    - Says what to change.
    - Notices that the answer was faulty.
    - Reports what a real check showed.
    title: Saying no without saying why
    unit: follow-ups
  buried_ask:
    advice: Move the ask to the first line, and put the rest below it.
    did: had the ask buried in the middle
    dimension: null
    key: buried_ask
    note: The ask is buried in the middle.
    opposite_notes:
    - The instruction stands apart from the material.
    - The ask is easy to find.
    title: Burying the ask
    unit: turns
  conflicting_bounds:
    advice: Where two bounds pull against each other, decide which matters more and drop the other.
    did: asked for both brevity and every detail
    dimension: null
    key: conflicting_bounds
    note: "Can\u2019t be met together with the other bounds."
    opposite_notes:
    - Sets how long or how many.
    - Sets the form of the answer.
    title: Bounds that conflict
    unit: turns
  dangling_reference:
    advice: Paste or describe the thing you are pointing at. The AI has seen nothing before your first message.
    did: opened by pointing at something that the AI had not been given
    dimension: null
    key: dangling_reference
    note: Points at something that the AI was not given.
    opposite_notes:
    - The material to work on comes with the ask.
    - Names the exact thing.
    title: "Pointing at what the AI hasn\u2019t seen"
    unit: sessions
  few_particulars:
    advice: Swap the general remarks for two or three hard facts, such as a name, a number or a date.
    did: "were marked \u201CMany words, few particulars\u201D"
    dimension: null
    key: few_particulars
    note: Long, but with no name, figure or limit in it.
    opposite_notes:
    - Concrete enough to act on.
    - The ask itself says what is wanted.
    - One operation on a text that is supplied.
    - A question with one clear subject.
    - Names the exact thing.
    - Quotes the exact words or names.
    - Says how the particulars fit together.
    - Describes the result that is wanted.
    - Gives a figure.
    - The ask is easy to find.
    - Sets the form of the answer.
    - The material to work on comes with the ask.
    - Sets how long or how many.
    - Names the change to make.
    title: Many words, few particulars
    unit: turns
  generalities:
    advice: For each word like "professional" or "effective", say what you would see in an answer that had it.
    did: asked in terms that would fit almost any task
    dimension: null
    key: generalities
    note: Would fit almost any task.
    opposite_notes:
    - Concrete enough to act on.
    - Names the exact thing.
    - Gives a figure.
    title: Asking in generalities
    unit: turns
  heaped_asks:
    advice: Send unrelated asks one at a time, or number them.
    did: had further asks tacked on
    dimension: null
    key: heaped_asks
    note: Another ask is tacked on.
    opposite_notes:
    - Lays the work out point by point.
    title: Heaping asks together
    unit: turns
  late_facts:
    advice: Before you send the first message, ask yourself what you know that would rule an answer out, and say it.
    did: gave a fact only after an answer had missed without it
    dimension: null
    key: late_facts
    note: The AI needed this before it answered.
    opposite_notes:
    - A fact about your situation that the AI couldn't guess.
    - Says what or whom it is for.
    - Background that comes with the ask.
    title: Giving the facts too late
    unit: follow-ups
  new_topic:
    advice: Follow an answer up before you move on, and start a new chat for a new subject.
    did: moved on without using the reply
    dimension: null
    key: new_topic
    note: Moves on without using the reply.
    opposite_notes:
    - Carries the work forward with something new.
    - Says what to change.
    title: Leaving the reply behind
    unit: follow-ups
  no_ask:
    advice: Say what you want done, as a question or an instruction, instead of only naming a topic.
    did: did not say what you wanted done
    dimension: null
    key: no_ask
    note: Does not say what to do.
    opposite_notes:
    - The ask is easy to find.
    - The ask itself says what is wanted.
    title: Leaving out the ask
    unit: turns
  no_background:
    advice: Before the ask, say in a sentence or two what this is for and what you are starting from.
    did: started a task without saying what it was for or what you had
    dimension: null
    key: no_background
    note: The AI has to invent the situation behind this.
    opposite_notes:
    - Says what or whom it is for.
    - A fact about your situation that the AI couldn't guess.
    - Says what was already tried.
    - Background that comes with the ask.
    title: Starting with no background
    unit: sessions
  nothing_to_check_against:
    advice: Say what a right answer must do, then check the one you get against that.
    did: gave nothing that an answer could be checked against
    dimension: null
    key: nothing_to_check_against
    note: Gives nothing that an answer could be checked against.
    opposite_notes:
    - Describes the result that is wanted.
    - A condition that the answer has to meet.
    - Asks for the work to be tested.
    title: Giving nothing to check against
    unit: turns
  open_ended:
    advice: 'Narrow the ask: say which aspect you care about, for what case, and what you will do with the answer.'
    did: asked for something broad, with little to narrow it down
    dimension: null
    key: open_ended
    note: A broad ask that a hundred different answers would fit.
    opposite_notes:
    - The ask itself says what is wanted.
    - A question with one clear subject.
    - Describes the result that is wanted.
    title: Asking broadly
    unit: turns
  padding:
    advice: Cut the warm-up, praise and stock phrases, and spend those words on facts about the task.
    did: spent words that told the AI nothing about the task
    dimension: null
    key: padding
    note: Tells the AI nothing about the task.
    opposite_notes:
    - The ask itself says what is wanted.
    - The ask is easy to find.
    title: Padding
    unit: turns
  resend:
    advice: Instead of resending a prompt, say what was wrong with the answer it got.
    did: repeated an earlier prompt
    dimension: null
    key: resend
    note: Repeats an earlier turn.
    opposite_notes:
    - Says what to change.
    - Names the change to make.
    title: Sending the same prompt again
    unit: follow-ups
  reworded:
    advice: 'React to the answer you got: say what to keep and what to change, instead of restating the ask.'
    did: restated an earlier ask instead of reacting to the reply
    dimension: null
    key: reworded
    note: Restates an earlier ask with small changes.
    opposite_notes:
    - Says what to change.
    - Names the change to make.
    - Says what to keep.
    title: Rewording instead of steering
    unit: follow-ups
  run_on:
    advice: 'Break the long sentence up: the ask first, then one point a line.'
    did: ran many things together in one sentence
    dimension: null
    key: run_on
    note: Many things run together in one sentence.
    opposite_notes:
    - Lays the work out point by point.
    - The ask is easy to find.
    title: Running things together
    unit: turns
  skips_check:
    advice: Stop at an error and have it explained, and run a check before you rely on the work.
    did: went ahead while saying that nothing was checked
    dimension: null
    key: skips_check
    note: Goes ahead with no check.
    opposite_notes:
    - Reports what a real check showed.
    - Asks for the work to be tested.
    title: Waving the check through
    unit: turns
  thin_ask:
    advice: Add a sentence that names what this is about and what a good result would be.
    did: said too little for a stranger to know what you wanted
    dimension: null
    key: thin_ask
    note: Too little to tell what is wanted.
    opposite_notes:
    - The ask itself says what is wanted.
    - Concrete enough to act on.
    - Describes the result that is wanted.
    title: Saying too little
    unit: turns
  unbounded:
    advice: 'Add one line of bounds: how long, in what form, and what to leave alone.'
    did: set a task and left its size, form and scope open
    dimension: null
    key: unbounded
    note: Leaves size, form and scope open.
    opposite_notes:
    - Sets how long or how many.
    - Sets the form of the answer.
    - Says what to avoid or leave alone.
    - A condition that the answer has to meet.
    title: Setting no bounds
    unit: turns
  unchecked_claims:
    advice: Ask what the answer rests on, such as a source or the reasoning, and check the claim that matters most.
    did: took the answers without asking what they rested on
    dimension: null
    key: unchecked_claims
    note: The answer to this is taken on trust.
    opposite_notes:
    - Asks for something that can be checked.
    - Doesn't take the answer on trust.
    - Asks for the reasoning.
    title: Taking answers on trust
    unit: sessions
  unchecked_code:
    advice: Ask for a test along with the code, run it, and report what happened before you build on it.
    did: asked for code and never asked for a test or reported running it
    dimension: null
    key: unchecked_code
    note: No test or check follows this.
    opposite_notes:
    - Asks for the work to be tested.
    - Reports what a real check showed.
    title: Taking code unchecked
    unit: sessions
  used_unchecked:
    advice: Before an answer is sent, published or merged, check the one thing that would cost most if it were wrong.
    did: "were marked \u201CPut to use unchecked\u201D"
    dimension: null
    key: used_unchecked
    note: Acts on the answer before any check.
    opposite_notes:
    - Asks for the work to be tested.
    - Asks for something that can be checked.
    - Reports what a real check showed.
    - Doesn't take the answer on trust.
    - Notices that the answer was faulty.
    - Sets another figure against the answer.
    - Asks for the reasoning.
    - The actual error, not a description of it.
    - Says what the work does in practice.
    - Shows that you tried it, though not what happened.
    - Says what to change.
    - A question that grows out of the reply.
    title: Put to use unchecked
    unit: turns
  vague_words:
    advice: Replace words like "better" or "something" with the change or the result you have in mind.
    did: "leaned on words like \u201Cbetter\u201D or \u201Csomething\u201D"
    dimension: null
    key: vague_words
    note: This could mean many things.
    opposite_notes:
    - Describes the result that is wanted.
    - The ask itself says what is wanted.
    - Names the exact thing.
    title: Words that could mean anything
    unit: turns
  wavering:
    advice: Settle what you want before you send, and delete the versions that you gave up on.
    did: took back what you had just asked
    dimension: null
    key: wavering
    note: Takes back what it has just asked.
    opposite_notes:
    - The ask is easy to find.
    - Lays the work out point by point.
    title: Thinking aloud
    unit: turns
  weak_constraints:
    advice: Say what a good answer looks like, including its form, its size and what must stay as it is.
    did: that needed constraints had words quoted as a weakness in it
    dimension: constraints
    key: weak_constraints
    note: ''
    opposite_notes: []
    title: Gaps in constraints
    unit: sessions
  weak_context:
    advice: Open with what the AI can't know, such as what this is for, what you have and what you already tried.
    did: that needed context had words quoted as a weakness in it
    dimension: context
    key: weak_context
    note: ''
    opposite_notes: []
    title: Gaps in context
    unit: sessions
  weak_iteration:
    advice: When an answer misses, say what was wrong, what to keep and what you expected instead.
    did: that needed iteration had words quoted as a weakness in it
    dimension: iteration
    key: weak_iteration
    note: ''
    opposite_notes: []
    title: Gaps in iteration
    unit: sessions
  weak_specificity:
    advice: Name the thing you mean and describe the result you want, so that the ask has only one reading.
    did: that needed specificity had words quoted as a weakness in it
    dimension: specificity
    key: weak_specificity
    note: ''
    opposite_notes: []
    title: Gaps in specificity
    unit: sessions
  weak_structure:
    advice: Put the ask first, keep pasted material apart from it, and number the steps when there are several.
    did: that needed structure had words quoted as a weakness in it
    dimension: structure
    key: weak_structure
    note: ''
    opposite_notes: []
    title: Gaps in structure
    unit: sessions
  weak_verification:
    advice: Before you build on an answer, ask for a test, a source or the reasoning, and report what you saw.
    did: that needed verification had words quoted as a weakness in it
    dimension: verification
    key: weak_verification
    note: ''
    opposite_notes: []
    title: Gaps in verification
    unit: sessions
