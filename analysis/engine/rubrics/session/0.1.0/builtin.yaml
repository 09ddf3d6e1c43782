# The built-in judge's settings. Its signals are in signals.yaml, and their fitted sizes in weights.yaml.

# "Substance" is the number of distinct words that say what a text is about.
reading:
  syllable_worth: 0.55  # a Chinese, Japanese or Korean character, in words
  bare_substance: 1  # a turn with no more than this says next to nothing
  enough_substance: 4  # an ask with less is thin
  full_substance: 16  # an opening with this much explains itself
  substance_per_ritual_phrase: 2  # a sentence with no more than this is padding
  long_turn_words: 130  # above this, a paragraph may have been pasted...
  paragraph_words: 30  # ...if it is at least this long...
  own_voice_share: 0.4  # ...and less than this share of it asks for or explains something
  own_opening_characters: 4000  # prose between these two stretches counts as pasted
  own_closing_characters: 1500
  attachment_characters: 1000  # an attachment is presumed to be worth a paste of this size
  recent_turns: 6  # how far back a follow-up is compared
  resend_likeness: 0.75  # the share of words in common that makes a turn a resend

clear_ask_value: 50  # below this specificity, no dimension is excused as not needed
quote_characters: 160
most_quotes: 4
confident_turns: 4  # a dimension has high confidence when this many turns bear on it
unread_language_cost: 35  # from analysis_confidence, scaled by the share of turns in such a language

dimensions:
  specificity:
    prior_start: 45
    nothing_found: Your asks are neither precise nor plainly vague.
  context:
    prior_start: 35
    nothing_found: You give no background, and nothing shows that the AI missed it.
    not_needed:
      tasks: [lookup, transform]
      unless: [no_ask, dangling_reference, resend, bare_retry, correction, no_background]
      note: This can be answered with no background.
      says: what you ask in {turns} stands by itself, so the AI needed no background
  constraints:
    prior_start: 40
    nothing_found: You set no bounds, and nothing shows that an answer suffered for it.
    not_needed:
      tasks: [lookup]
      unless: [no_ask, resend, bare_retry, length_limit, format]
      note: A direct question needs no bounds.
      says: you ask for facts or an explanation in {turns}, which needs no format or limit
  structure:
    prior_start: 50
    nothing_found: Nothing in how you lay out your asks helps or hinders.
  iteration:
    prior_start: 45
    nothing_found: Your follow-ups neither steer nor stall.
    not_needed:
      tasks: [lookup, transform, code, advice, creative, writing]
      unless: [no_ask, resend, reworded, bare_retry, bare_go_on, correction, builds_on]
      note: No answer to this had to be corrected.
      says: nothing in {turns} suggests that an answer missed, so there was nothing to steer
  verification:
    prior_start: 48
    nothing_found: You ask for no check and report none.
    not_needed:
      tasks: [lookup, creative, transform]
      unless: [asks_for_tests, asks_for_sources, challenges, reports_check, caught_fault]
      note: Little rides on checking the answer to this.
      says: what you ask in {turns} is a simple question or a matter of wording, which calls for no check
