# What reports and histories on this rubric version say about each signal. Stored reports hold these keys and notes, so a
# released entry never changes, and stays when its signal leaves signals.yaml.
#   did        finishes "31 of 120 turns …"
#   unit       what is counted, if not turns
#   note       shown beside the quote, and different for each signal
#   done_well  the strengths that show the opposite, the most telling first

habits:
  vague_words:
    title: Words that could mean anything
    did: leaned on words like “better” or “something”
    note: This could mean many things.
    advice: Replace words like "better" or "something" with the change or the result you have in mind.
    done_well: [wanted_result, detailed_ask, named_things]
  generalities:
    title: Asking in generalities
    did: asked in terms that would fit almost any task
    note: Would fit almost any task.
    advice: For each word like "professional" or "effective", say what you would see in an answer that had it.
    done_well: [detail, named_things, quantities]
  few_particulars:
    title: Many words, few particulars
    did: were marked “Many words, few particulars”
    note: Long, but with no name, figure or limit in it.
    advice: Swap the general remarks for two or three hard facts, such as a name, a number or a date.
    done_well: [detail, detailed_ask, defined_job, pointed_question, named_things, exact_wording, qualifiers, wanted_result, quantities, clear_ask, format, material, length_limit, definite_change]
  thin_ask:
    title: Saying too little
    did: said too little for a stranger to know what you wanted
    note: Too little to tell what is wanted.
    advice: Add a sentence that names what this is about and what a good result would be.
    done_well: [detailed_ask, detail, wanted_result]
  no_ask:
    title: Leaving out the ask
    did: did not say what you wanted done
    note: Does not say what to do.
    advice: Say what you want done, as a question or an instruction, instead of only naming a topic.
    done_well: [clear_ask, detailed_ask]
  dangling_reference:
    title: Pointing at what the AI hasn’t seen
    did: opened by pointing at something that the AI had not been given
    unit: sessions
    note: Points at something that the AI was not given.
    advice: Paste or describe the thing you are pointing at. The AI has seen nothing before your first message.
    done_well: [material, named_things]
  open_ended:
    title: Asking broadly
    did: asked for something broad, with little to narrow it down
    note: A broad ask that a hundred different answers would fit.
    advice: 'Narrow the ask: say which aspect you care about, for what case, and what you will do with the answer.'
    done_well: [detailed_ask, pointed_question, wanted_result]
  padding:
    title: Padding
    did: spent words that told the AI nothing about the task
    note: Tells the AI nothing about the task.
    advice: Cut the warm-up, praise and stock phrases, and spend those words on facts about the task.
    done_well: [detailed_ask, clear_ask]
  no_background:
    title: Starting with no background
    did: started a task without saying what it was for or what you had
    unit: sessions
    note: The AI has to invent the situation behind this.
    advice: Before the ask, say in a sentence or two what this is for and what you are starting from.
    done_well: [purpose, situation, tried, background]
  late_facts:
    title: Giving the facts too late
    did: gave a fact only after an answer had missed without it
    unit: follow-ups
    note: The AI needed this before it answered.
    advice: Before you send the first message, ask yourself what you know that would rule an answer out, and say it.
    done_well: [situation, purpose, background]
  unbounded:
    title: Setting no bounds
    did: set a task and left its size, form and scope open
    note: Leaves size, form and scope open.
    advice: 'Add one line of bounds: how long, in what form, and what to leave alone.'
    done_well: [length_limit, format, exclusion, requirement]
  conflicting_bounds:
    title: Bounds that conflict
    did: asked for both brevity and every detail
    note: Can’t be met together with the other bounds.
    advice: Where two bounds pull against each other, decide which matters more and drop the other.
    done_well: [length_limit, format]
  heaped_asks:
    title: Heaping asks together
    did: had further asks tacked on
    note: Another ask is tacked on.
    advice: Send unrelated asks one at a time, or number them.
    done_well: [ordered_steps]
  buried_ask:
    title: Burying the ask
    did: had the ask buried in the middle
    note: The ask is buried in the middle.
    advice: Move the ask to the first line, and put the rest below it.
    done_well: [material_set_apart, clear_ask]
  run_on:
    title: Running things together
    did: ran many things together in one sentence
    note: Many things run together in one sentence.
    advice: 'Break the long sentence up: the ask first, then one point a line.'
    done_well: [ordered_steps, clear_ask]
  wavering:
    title: Thinking aloud
    did: took back what you had just asked
    note: Takes back what it has just asked.
    advice: Settle what you want before you send, and delete the versions that you gave up on.
    done_well: [clear_ask, ordered_steps]
  bare_paste:
    title: Pasting with no ask
    did: pasted something without saying what to do with it
    note: Pasted with no word on what to do with it.
    advice: Above anything you paste, write one line on what it is and what you want done with it.
    done_well: [material_set_apart]
  resend:
    title: Sending the same prompt again
    did: repeated an earlier prompt
    unit: follow-ups
    note: Repeats an earlier turn.
    advice: Instead of resending a prompt, say what was wrong with the answer it got.
    done_well: [correction, definite_change]
  reworded:
    title: Rewording instead of steering
    did: restated an earlier ask instead of reacting to the reply
    unit: follow-ups
    note: Restates an earlier ask with small changes.
    advice: 'React to the answer you got: say what to keep and what to change, instead of restating the ask.'
    done_well: [correction, definite_change, keeps]
  bare_retry:
    title: Saying no without saying why
    did: said only that it was wrong
    unit: follow-ups
    note: Rejects the answer but doesn't say why.
    advice: Instead of "no" or "try again", say what you saw and what you expected.
    done_well: [correction, caught_fault, reports_check]
  bare_go_on:
    title: Asking for more, but not more of what
    did: asked for more and gave no direction
    unit: follow-ups
    note: Asks for more or better, with no direction.
    advice: When you ask for more or better, say more of what, or better in what way.
    done_well: [digs_deeper, builds_on]
  new_topic:
    title: Leaving the reply behind
    did: moved on without using the reply
    unit: follow-ups
    note: Moves on without using the reply.
    advice: Follow an answer up before you move on, and start a new chat for a new subject.
    done_well: [builds_on, correction]
  skips_check:
    title: Waving the check through
    did: went ahead while saying that nothing was checked
    note: Goes ahead with no check.
    advice: Stop at an error and have it explained, and run a check before you rely on the work.
    done_well: [reports_check, asks_for_tests]
  used_unchecked:
    title: Put to use unchecked
    did: were marked “Put to use unchecked”
    note: Acts on the answer before any check.
    advice: Before an answer is sent, published or merged, check the one thing that would cost most if it were wrong.
    done_well: [asks_for_tests, asks_for_sources, reports_check, challenges, caught_fault, second_opinion, asks_for_reasons, real_error, symptom, tried_it, correction, digs_deeper]
  unchecked_code:
    title: Taking code unchecked
    did: asked for code and never asked for a test or reported running it
    unit: sessions
    note: No test or check follows this.
    advice: Ask for a test along with the code, run it, and report what happened before you build on it.
    done_well: [asks_for_tests, reports_check]
  unchecked_claims:
    title: Taking answers on trust
    did: took the answers without asking what they rested on
    unit: sessions
    note: The answer to this is taken on trust.
    advice: Ask what the answer rests on, such as a source or the reasoning, and check the claim that matters most.
    done_well: [asks_for_sources, challenges, asks_for_reasons]
  nothing_to_check_against:
    title: Giving nothing to check against
    did: gave nothing that an answer could be checked against
    note: Gives nothing that an answer could be checked against.
    advice: Say what a right answer must do, then check the one you get against that.
    done_well: [wanted_result, requirement, asks_for_tests]

# The note beside the evidence for each strength.
strengths:
  detail: Concrete enough to act on.
  detailed_ask: The ask itself says what is wanted.
  qualifiers: Says how the particulars fit together.
  pointed_question: A question with one clear subject.
  defined_job: One operation on a text that is supplied.
  named_things: Names the exact thing.
  exact_wording: Quotes the exact words or names.
  quantities: Gives a figure.
  wanted_result: Describes the result that is wanted.
  material: The material to work on comes with the ask.
  real_error: The actual error, not a description of it.
  situation: A fact about your situation that the AI couldn't guess.
  purpose: Says what or whom it is for.
  tried: Says what was already tried.
  background: Background that comes with the ask.
  length_limit: Sets how long or how many.
  format: Sets the form of the answer.
  exclusion: Says what to avoid or leave alone.
  requirement: A condition that the answer has to meet.
  clear_ask: The ask is easy to find.
  ordered_steps: Lays the work out point by point.
  material_set_apart: The instruction stands apart from the material.
  correction: Says what to change.
  definite_change: Names the change to make.
  keeps: Says what to keep.
  digs_deeper: A question that grows out of the reply.
  builds_on: Carries the work forward with something new.
  asks_for_tests: Asks for the work to be tested.
  asks_for_sources: Asks for something that can be checked.
  asks_for_reasons: Asks for the reasoning.
  challenges: Doesn't take the answer on trust.
  reports_check: Reports what a real check showed.
  second_opinion: Sets another figure against the answer.
  caught_fault: Notices that the answer was faulty.
  symptom: Says what the work does in practice.
  tried_it: Shows that you tried it, though not what happened.
