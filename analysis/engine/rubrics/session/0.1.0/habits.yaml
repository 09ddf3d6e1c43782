# How a history names the built-in judge's weakness signals. A signal that is left out goes by its label.
#   did        finishes "31 of 120 turns …"
#   done_well  the strength signals that show the opposite
#   per        `sessions`, for what is true of a session as a whole

vague_words:
  title: Words that could mean anything
  did: leaned on words like “better” or “something”
  done_well: [wanted_result, detailed_ask, named_things]
generalities:
  title: Asking in generalities
  did: asked in terms that would fit almost any task
  done_well: [detail, named_things, quantities]
thin_ask:
  title: Saying too little
  did: said too little for a stranger to know what you wanted
  done_well: [detailed_ask, detail, wanted_result]
no_ask:
  title: Leaving out the ask
  did: did not say what you wanted done
  done_well: [clear_ask, detailed_ask]
dangling_reference:
  title: Pointing at what the AI hasn’t seen
  did: opened by pointing at something that the AI had not been given
  done_well: [material, named_things]
open_ended:
  title: Asking broadly
  did: asked for something broad, with little to narrow it down
  done_well: [detailed_ask, pointed_question, wanted_result]
padding:
  title: Padding
  did: spent words that told the AI nothing about the task
  done_well: [detailed_ask, clear_ask]
no_background:
  title: Starting with no background
  did: started a task without saying what it was for or what you had
  done_well: [purpose, situation, tried, background]
  per: sessions
late_facts:
  title: Giving the facts too late
  did: gave a fact only after an answer had missed without it
  done_well: [situation, purpose, background]
unbounded:
  title: Setting no bounds
  did: set a task and left its size, form and scope open
  done_well: [length_limit, format, exclusion, requirement]
conflicting_bounds:
  title: Bounds that conflict
  did: asked for both brevity and every detail
  done_well: [length_limit, format]
heaped_asks:
  title: Heaping asks together
  did: had further asks tacked on
  done_well: [ordered_steps]
buried_ask:
  title: Burying the ask
  did: had the ask buried in the middle
  done_well: [material_set_apart, clear_ask]
run_on:
  title: Running things together
  did: ran many things together in one sentence
  done_well: [ordered_steps, clear_ask]
wavering:
  title: Thinking aloud
  did: took back what you had just asked
  done_well: [clear_ask, ordered_steps]
bare_paste:
  title: Pasting with no ask
  did: pasted something without saying what to do with it
  done_well: [material_set_apart]
resend:
  title: Sending the same prompt again
  did: repeated an earlier prompt
  done_well: [correction, definite_change]
reworded:
  title: Rewording instead of steering
  did: restated an earlier ask instead of reacting to the reply
  done_well: [correction, definite_change, keeps]
bare_retry:
  title: Saying no without saying why
  did: said only that it was wrong
  done_well: [correction, caught_fault, reports_check]
bare_go_on:
  title: Asking for more, but not more of what
  did: asked for more and gave no direction
  done_well: [digs_deeper, builds_on]
new_topic:
  title: Leaving the reply behind
  did: moved on without using the reply
  done_well: [builds_on, correction]
skips_check:
  title: Waving the check through
  did: went ahead while saying that nothing was checked
  done_well: [reports_check, asks_for_tests]
unchecked_code:
  title: Taking code unchecked
  did: asked for code and never asked for a test or reported running it
  done_well: [asks_for_tests, reports_check]
  per: sessions
unchecked_claims:
  title: Taking answers on trust
  did: took the answers without asking what they rested on
  done_well: [asks_for_sources, challenges, asks_for_reasons]
  per: sessions
nothing_to_check_against:
  title: Giving nothing to check against
  did: gave nothing that an answer could be checked against
  done_well: [wanted_result, requirement, asks_for_tests]
