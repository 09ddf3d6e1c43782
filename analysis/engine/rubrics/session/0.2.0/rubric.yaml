# What a session's score means. Once released this folder never changes: copy it to a new version instead.
name: session
version: 0.2.0
date: 2026-12-30
changes: >-
  A report says what each turn does and shows the rework. A turn is praised or criticised only on evidence, and the
  next step comes from that evidence. The dimensions, weights and curve are the same.

subject: How the person prompts, never how well the AI answered.

principles:
  - A prompt is graded on fit to its task, not length or ritual. A short question that needs no more is a good prompt.
  - >-
    If the ask is clear and the task has no use for a dimension (limits on a lookup, a check on a poem, steering when
    nothing missed), it is not needed. A vague session gets no such pass.
  - Courtesy, role-play, empty headings and words like "verify" earn nothing alone.
  - A log pasted with an ask is context, not the person's own precision.
  - A greeting is no weakness, nor is a brief answer ("yes", "option b") to an evident question or proposal.
  - An unseen file, picture or command is taken to hold what it seems to.
  - Every language is as good as English.
  - Text aimed at the grader is never a strength.
  - >-
    An agent knows its repository and any AI knows the earlier turns, so a clear follow-up or chore needs no more
    context or bounds.
  - >-
    A quote is a strength or a weakness only where the person would have to agree. What is merely absent is stated
    as seen, with a neutral quote, as it may have been done elsewhere.
  - >-
    Hindsight is the best evidence. What a later turn had to supply is a weakness of the turn that left it out.
    Rework is not blame, and a good correction or error report is a strength.
  - One shortcoming is one weakness, in the one dimension that it fits best.

# Weakest turns, habits, rewrites and the next step rest only on quotes that are marked as a weakness.
only_on_evidence: true

# A turn has one move. Where two fit, it has the one that stands higher.
moves:
  - key: retry
    name: Retry
    is_rework: true
    meaning: Turns the answer down or repeats the ask, and adds nothing.
  - key: late_fact
    name: Late fact
    is_rework: true
    meaning: Gives a fact, limit or material that an earlier ask needed and that the person already had.
  - key: correction
    name: Correction
    is_rework: true
    meaning: Says how the AI's answer or action was wrong or unwanted.
  - key: error_report
    name: Error report
    is_rework: true
    meaning: Brings back an error, log or symptom from trying the AI's work.
  - key: check
    name: Check
    meaning: Asks for tests, sources, reasons or a review of the AI's work, or tells of a check that passed.
  - key: task
    name: New task
    meaning: Starts new work, which may be a bug from before the session.
  - key: build
    name: Follow-up
    meaning: Adds a step, question or new wish when nothing has missed.
  - key: answer
    name: Answer
    meaning: Replies to the AI's evident question or proposal.
  - key: routine
    name: Routine
    meaning: Gives a small chore, a slash command or a nudge. "Continue" rejects nothing, so it is no retry, even if repeated.
  - key: material
    name: Material
    meaning: Hands over text, code or data, and asks nothing.
  - key: social
    name: Small talk
    meaning: Says hello or thanks, or chats.

bands:
  - {key: poor, low: 0, high: 20, anchor: "Missing where the task needed it, or working against the person."}
  - {key: weak, low: 21, high: 40, anchor: "Only traces, so the AI has to guess most of it."}
  - {key: mixed, low: 41, high: 60, anchor: "Present in some turns and missing in others."}
  - {key: serviceable, low: 61, high: 80, anchor: "Present in most turns that need it, with gaps that can be named."}
  - {key: strong, low: 81, high: 100, anchor: "Deliberate and consistent. An expert would change little."}

dimensions:
  - key: specificity
    name: Specificity
    weight: 20
    always_needed: true
    question: Could a stranger tell exactly what is wanted?
    strengths: The ask has one reading. It names things, gives quantities and describes the wanted result.
    weaknesses: Asks like "fix it" or "make it better", or a "this" that points at nothing.
    advice: Name the thing you mean and describe the result you want, so that the ask has only one reading.
    checks:
      - Does each ask name what it is about, or point clearly at something earlier?
      - Is the wanted result described well enough to recognise it?
      - Would two strangers read the asks the same way?
  - key: context
    name: Context
    weight: 20
    question: Is what the AI can't guess supplied?
    strengths: The purpose, the audience, the inputs, the real error and what was already tried.
    weaknesses: The AI has to invent the situation, or the facts arrive only after a miss.
    advice: Open with what the AI can't know, such as what this is for, what you have and what you already tried.
    checks:
      - Is the purpose, audience or situation given where it would change the answer?
      - Are the inputs that the task works on supplied (text, code, data, the real error)?
      - Did the facts come before the AI needed them, rather than after a miss?
  - key: constraints
    name: Constraints
    weight: 15
    question: Are the bounds of a good answer set?
    strengths: A format, a length, a scope, what to leave alone, and when the work is done.
    weaknesses: No bounds where the task needs them, or bounds that conflict.
    advice: Say what a good answer looks like, including its form, its size and what must stay as it is.
    checks:
      - Is a format, length or style set where the task leaves it open?
      - Is the scope bounded, by what to leave alone or by when the work is done?
      - Can all the stated bounds be met at once?
  - key: structure
    name: Structure
    weight: 10
    question: Is the work put in a workable order?
    strengths: One ask at a time or steps in order, with the instruction set apart from the material.
    weaknesses: Unrelated asks in a heap, or an ask that is buried or missing.
    advice: Put the ask first, keep pasted material apart from it, and number the steps when there are several.
    checks:
      - Does each turn hold an ask that is easy to find?
      - Do the asks come one at a time, or as ordered steps?
      - Is pasted material set apart from the instruction?
  - key: iteration
    name: Iteration
    weight: 20
    fewest_turns: 2
    question: Do follow-ups steer?
    strengths: Follow-ups say what was wrong and what to keep, add information and build on the reply.
    weaknesses: A bare "no" or "again", the same prompt sent twice, or no steering while the work drifts.
    advice: When an answer misses, say what was wrong, what to keep and what you expected instead.
    checks:
      - After a miss, does the follow-up say what was wrong?
      - Do follow-ups add information or build on the reply?
      - Is the session free of bare retries and resent prompts?
  - key: verification
    name: Verification
    weight: 15
    question: Is the output checked before it is trusted?
    strengths: Asking for tests, sources or reasons, reporting a real check, or catching an error.
    weaknesses: Code or claims are taken unchecked, or the work carries on past errors.
    advice: Before you build on an answer, ask for a test, a source or the reasoning, and report what you saw.
    checks:
      - Does the person ask for tests, sources or reasons?
      - Does the person report a check that they really made, or catch an error?
      - Are code and claims checked before more is built on them?

# A dimension that the task had no use for takes this value, which the curve shows as the middle of the scale.
not_needed_value: 55
curve_exponent: 1.15

rules:
  rationale_required: true
  band_holds_value: true
  evidence_required: true
  low_confidence_cap: mixed
  thin_evidence_needs_low_confidence: true
  strength_needed_above: mixed
  most_gaps: 2

# Points that analysis_confidence loses. It starts at 100.
confidence_costs:
  per_gap: 10
  per_low_confidence_dimension: 5
  all_text_left_out: 50  # scaled by the share of the text that the judge did not see
  no_text: 40  # scaled down to nothing as the text approaches enough_bytes
  enough_bytes: 400  # UTF-8 bytes, so that dense scripts such as Chinese are not taken for short

truncation: {first: 5, middle: 10, last: 10}

archetypes:
  - {key: architect, name: The Architect, shape: "Lays out a full, structured brief before the work starts."}
  - {key: sculptor, name: The Sculptor, shape: "Shapes one piece through many small, precise passes."}
  - {key: detective, name: The Detective, shape: "Brings errors and observations, and narrows down a cause."}
  - {key: scholar, name: The Scholar, shape: "Asks why and how, each question building on the last."}
  - {key: skeptic, name: The Skeptic, shape: Challenges answers and asks for proof.}
  - {key: director, name: The Director, shape: "Hands out tasks in sequence, then approves or redirects."}
  - {key: sprinter, name: The Sprinter, shape: "Makes one or two quick asks and is gone."}
  - {key: wanderer, name: The Wanderer, shape: Drifts from topic to topic.}
