# What reports and histories on this rubric version say about each finding. Stored reports hold these keys and notes, so
# a released entry never changes, and stays when its test leaves findings.yaml.
#   did        finishes "31 of 120 turns …"
#   unit       what is counted, if not turns
#   note       shown beside the quote
#   done_well  the strengths that show the opposite, the most telling first

habits:
  left_out:
    title: Giving the facts too late
    did: left out something that you supplied later
    note: The AI had to answer this before you added {words} in turn {later}.
    advice: Put what you added later into the first ask, and the first answer can use it.
    done_well: [bounds, background]
  resend:
    title: Sending the same prompt again
    did: repeated an earlier prompt
    unit: follow-ups
    note: Repeats an earlier turn, and doesn’t say what the answer got wrong.
    advice: Instead of resending a prompt, say what was wrong with the answer it got.
    done_well: [good_correction, builds_on]
  reworded:
    title: Rewording instead of steering
    did: asked much the same again
    unit: follow-ups
    note: Asks much the same as the turn before, and doesn’t say what the answer got wrong.
    advice: React to the answer you got, and say what to keep and what to change.
    done_well: [good_correction, builds_on]
  bare_retry:
    title: Saying no without saying why
    did: said only that it was wrong
    unit: follow-ups
    note: Sends the AI back, and doesn’t say what was wrong.
    advice: Instead of "no" or "try again", say what you saw and what you expected.
    done_well: [good_correction, caught_fault]
  vague_ask:
    title: Asks with several readings
    did: could be read in several ways
    note: Leaves the AI to guess what exactly you want.
    advice: Add a sentence that names what this is about and what a good result would be.
    done_well: [exact_ask]
  bare_topic:
    title: Naming only a topic
    did: named a topic and asked nothing
    note: A topic, with no question or instruction.
    advice: Say what you want to know or get, as a question or an instruction.
    done_well: [exact_ask]
  no_ask:
    title: Pasting with no ask
    did: pasted something without saying what to do with it
    note: Doesn’t say what to do with this.
    advice: Above anything you paste, write one line on what it is and what you want done with it.
    done_well: [exact_ask, material]
  no_background:
    title: Starting with no background
    did: asked for advice or a document with little about your own case
    note: Leaves the AI to guess at your situation.
    advice: Before the ask, say in a sentence or two what this is for and what you are starting from.
    done_well: [background, material]

# The note beside the evidence for each strength.
strengths:
  exact_ask: Says exactly what is wanted.
  material: The AI gets the real thing to work on.
  background: A fact that the AI couldn’t have guessed.
  bounds: Narrows down what a good answer is.
  ordered_steps: One of several points, set out in order.
  good_correction: Says what was wrong or missing.
  builds_on: Takes the work further in a clear direction.
  checks: Puts the work to a check.
  asks_for_check: Asks for something to check the answer by.
  caught_fault: Comes from looking at the result.
