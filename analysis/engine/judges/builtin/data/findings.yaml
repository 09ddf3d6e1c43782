# All that the built-in judge may say for or against a turn. docs/builtin-judge.md explains the fields.
# Keys are stored in reports, so a released one keeps its meaning. Notes and advice are in habits/.

- key: left_out
  effect: weakness
  dimensions: [context, constraints, specificity]
  moves: [late_fact]
  in_hindsight: true
  says: "{turns} left out something that you supplied in {later}."

- key: resend
  effect: weakness
  dimensions: [iteration]
  moves: [retry, late_fact, correction]
  signals: [same_words]
  any_language: true
  needs_answer: true
  says: You send the same prompt again in {turns}, with no word on what the answer got wrong.
  blank: what did the last answer get wrong or leave out?

- key: reworded
  effect: weakness
  dimensions: [iteration]
  moves: [retry]
  signals: [nothing_new]
  unless: [same_words]
  needs_answer: true
  says: You ask much the same again in {turns}, with no word on what the answer got wrong.
  blank: what did the last answer get wrong or leave out?

- key: bare_retry
  effect: weakness
  dimensions: [iteration]
  moves: [retry, error_report]
  signals: [only_a_no]
  needs_answer: true
  says: You send the AI back in {turns} without saying what was wrong.
  blank: what did you get, and what did you expect?

- key: vague_ask
  effect: weakness
  dimensions: [specificity]
  moves: [task, build, retry]
  signals: [only_vague_words]
  says: The ask in {turns} could be read in several ways.
  blank: what exactly should the result be?

- key: bare_topic
  effect: weakness
  dimensions: [specificity]
  moves: [task]
  signals: [only_a_topic]
  says: You name a topic in {turns}, but not what you want to know or get.
  blank: what do you want to know or get?

- key: no_ask
  effect: weakness
  dimensions: [specificity]
  moves: [task, material]
  signals: [only_a_paste]
  says: You paste something in {turns} without saying what you want done with it.
  blank: what should be done with this?

- key: no_background
  effect: weakness
  dimensions: [context]
  moves: [task]
  signals: [nothing_of_own_case]
  says: You say little in {turns} about your own case, so the answer could only be a general one.
  blank: what about your own case should the answer take into account?

- key: exact_ask
  effect: strength
  dimensions: [specificity]
  moves: [task, build, correction, late_fact, check]
  signals: [detailed_ask, pointed_question, defined_job]
  needs_signal: false
  quotes_the_ask: true
  says: You say exactly what you want in {turns}.

- key: material
  effect: strength
  dimensions: [context]
  moves: [task, build, correction, late_fact, error_report]
  signals: [material]
  says: You supply the material that the AI needs in {turns}.

- key: background
  effect: strength
  dimensions: [context]
  moves: [task, build, correction, late_fact, error_report]
  signals: [tried, situation, purpose, real_error, background]
  unless: [material]
  says: You give facts in {turns} that the AI couldn’t have guessed.

- key: bounds
  effect: strength
  dimensions: [constraints]
  moves: [task, build, correction, late_fact, answer]
  signals: [exclusion, length_limit, format, requirement]
  unless: [conflicting_bounds]
  quotes_the_ask: true
  says: You set a bound in {turns} that the answer has to keep to.

- key: ordered_steps
  effect: strength
  dimensions: [structure]
  moves: [task, build, correction, answer]
  signals: [ordered_steps]
  says: You lay the work out point by point in {turns}.

- key: good_correction
  effect: strength
  dimensions: [iteration]
  moves: [correction, late_fact, error_report]
  signals: [correction]
  needs_signal: false
  says: You say what was wrong or missing in {turns}, which gives the AI something to act on.

- key: builds_on
  effect: strength
  dimensions: [iteration]
  moves: [build, answer]
  signals: [definite_change, keeps, builds_on]
  says: You steer the work with something new in {turns}.

- key: checks
  effect: strength
  dimensions: [verification]
  moves: [check]
  signals: [asks_for_tests, reports_check, challenges, asks_for_sources, asks_for_reasons]
  needs_signal: false
  says: You check the work, or have it checked, in {turns}.

- key: asks_for_check
  effect: strength
  dimensions: [verification]
  moves: [task, build, answer, routine, late_fact, check]
  signals: [asks_for_tests]
  says: You ask in {turns} for a test or a check of the answer.

- key: caught_fault
  effect: strength
  dimensions: [verification]
  moves: [correction, error_report]
  signals: [reports_check, caught_fault, real_error]
  needs_signal: false
  says: You look at the result and catch a fault in {turns}.
