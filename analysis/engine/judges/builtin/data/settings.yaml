# The built-in judge's settings. Beside them are its signals, its findings, and the weights that were fitted.

# "Substance" is the number of distinct words that say what a text is about.
reading:
  syllable_worth: 0.55  # a Chinese, Japanese or Korean character, in words
  everyday_worth: 0.5
  abstract_per_telling_word: 1  # above this, a sentence with no name or figure is a generality
  hollow_phrases: 3  # this many words like "verify" with nothing behind them are padding
  bare_substance: 1  # a turn with no more than this says next to nothing
  enough_substance: 4  # an ask with less is thin
  lookup_substance: 9  # a question about code with less is a lookup
  full_substance: 16  # an opening with this much explains itself
  substance_per_ritual_phrase: 4  # a sentence with no more than this is padding
  ritual_allowed_in_ask: 2
  chatter_share: 0.25  # a remark that is tied to nothing is padding if no more of it than this is substance
  dense_words: 7  # so is a sentence of this many words...
  dense_share: 0.4  # ...if this share of them...
  long_word_letters: 9  # ...is this long
  unread_word_worth: 0.6  # a word in a language with no lists, which may be an everyday one
  opposites: [[brevity, at_length]]  # word lists whose bounds can't both be met
  pasted_words: 70  # a stretch this long that neither asks nor speaks of the person was pasted...
  handed_over_words: 8  # ...or this long, beside an ask to translate, edit or summarise
  long_turn_words: 160  # a turn this long is a paste with a few words at either end...
  pasted_share: 0.55  # ...if this much of it neither asks nor speaks of the person
  own_opening_characters: 4000  # prose between these two stretches counts as pasted
  own_closing_characters: 1500
  attachment_characters: 1000  # an attachment is presumed to be worth a paste of this size
  recent_turns: 6  # how far back a follow-up is compared
  resend_likeness: 0.65  # the share of words in common that makes a turn with nothing new a resend
  resent_paste_likeness: 0.9
  reworded_likeness: 0.6  # from here on, a turn restates an earlier one and corrects nothing
  short_turn_words: 25  # in a longer turn, only the first sentence is taken to speak of the reply
  near_start_characters: 30
  buried_characters: 45  # on both sides of an ask
  open_reply_characters: 2000  # a reply this long shows that the ask left a great deal open
  least_openness: 0.5
  opening_weight: 2.5  # against 1 for each follow-up

clear_ask_value: 50  # below this specificity, no dimension is excused as not needed
check_reach: 3  # turns
quote_characters: 160
most_quotes: 3  # of each effect, in one dimension
least_rework: {chat: 0.4, agent: 0.38}  # the chance from which a turn is rework

# The labels are strict: of a large model's criticisms they bear out 42%, and a blind reader calls 1% wrong.
# Hindsight has a lower bar, because it shows the person the later words by which to check it.
bars:
  strength:
    chat: {chance: 0.59, precision: 0.6}
    agent: {chance: 0.66, precision: 0.62}
  weakness:
    chat: {chance: 0.42, precision: 0.5}
    agent: {chance: 0.3, precision: 0.4}
  hindsight:
    chat: {chance: 0.1, precision: 0.4}
    agent: {chance: 0.1, precision: 0.35}
# A dimension's confidence, by the measured precision of what it says. With nothing sure to say, it is low.
least_precision: {high: 0.8, medium: 0.55, low: 0}

estimates:
  - key: reads_well
    label: Wording like that of strong turns
    effect: strength
    priors: {specificity: 14, context: 14, constraints: 14, structure: 10, iteration: 14, verification: 14}
  - key: best_turn
    label: Wording of the strongest turn
    effect: strength
    pool: best
    priors: {specificity: 6, context: 8, constraints: 10, structure: 8, iteration: 10, verification: 14}
  - key: reads_precise
    label: Precise wording
    effect: strength
    of: specificity
    priors: {context: 6, constraints: 6, structure: 6, iteration: 6}
  - key: most_precise
    label: Wording of the most precise turn
    effect: strength
    of: specificity
    pool: best
    priors: {context: 6, constraints: 6, structure: 6}
  - key: reads_poorly
    label: Wording like that of weak turns
    effect: weakness
    priors: {specificity: 14, context: 14, constraints: 14, structure: 10, iteration: 14}

# What the judge takes from analysis_confidence. A language's cost is scaled by its share of the person's words.
caveats:
  always: 10
  short_lists: 10
  no_lists: 15
  least_share: 0.25
  poorly_read_share: 0.5  # in a language with no lists, from which every dimension has low confidence
  language_names:
    {ar: Arabic, de: German, es: Spanish, fa: Persian, fr: French, he: Hebrew, hi: Hindi, id: Indonesian, it: Italian,
     ja: Japanese, ko: Korean, nl: Dutch, pl: Polish, pt: Portuguese, ru: Russian, sv: Swedish, tr: Turkish,
     uk: Ukrainian, vi: Vietnamese, zh: Chinese}

# Under `unless`, a signal above the level given shows that the dimension was needed after all. The labels agree with
# about 80% of the excuses for constraints and verification and under 40% of the others, which sets their confidence.
dimensions:
  specificity:
    prior_start: 50
    nothing_found: The judge found no ask that is surely precise, and none that is surely vague.
    general_advice:
      chat: Name the thing you mean and describe the result you want, so that an ask has only one reading.
      agent: Name the file or the behaviour that you mean, and say how you will know that it is right.
  context:
    prior_start: 42
    nothing_found: The judge can’t point to background that helped, or to a turn that surely lacked it.
    general_advice:
      chat: When an answer depends on your case, open with what it is for and what you already have.
      agent: An agent can read the code but not your mind, so tell it why you want a change and what you have ruled out.
    not_needed:
      tasks: [lookup, problem, transform]
      unless: {no_ask: 0.3, dangling_reference: 0, resend: 0, bare_retry: 0}
      confidence: low
      note: This can be answered with no background.
      says: What you ask in {turns} stands by itself, so the AI needed no background.
  constraints:
    prior_start: 45
    nothing_found: The judge can’t point to a limit that helped, or to a turn that surely needed one.
    general_advice:
      chat: When many answers would fit, say how long yours should be and in what form.
      agent: Before a larger change, say what must stay as it is and when the work is done.
    not_needed:
      tasks: [lookup, problem]
      unless: {no_ask: 0.3, resend: 0, bare_retry: 0, conflicting_bounds: 0, length_limit: 0, format: 0}
      confidence: medium
      note: A direct question needs no bounds.
      says: You ask for a fact or an explanation in {turns}, and that needs no format or limit.
  structure:
    prior_start: 52
    nothing_found: The judge saw nothing in the layout that surely helps or hinders.
    general_advice:
      chat: With several things to ask, number them, and keep what you paste apart from the ask.
      agent: With several things to do, number them in the order that you want them done.
  iteration:
    prior_start: 48
    follow_ups_only: true
    nothing_found: The judge saw no follow-up that surely steers the work, and none that surely stalls it.
    general_advice:
      chat: When an answer misses, say what was wrong, what to keep and what you expected.
      agent: When the agent goes wrong, say what you saw, what you expected and what to keep.
    not_needed:
      tasks: [lookup, problem, transform, code, advice, creative, writing]
      unless:
        {no_ask: 0, thin_ask: 0.2, vague_words: 0.3, bare_paste: 0, open_ended: 0.3, resend: 0, reworded: 0.3,
         bare_retry: 0, bare_go_on: 0, correction: 0, definite_change: 0}
      confidence: low
      note: The answer to this didn’t have to be corrected.
      says: No answer seems to have missed, so there was nothing to steer.
  verification:
    prior_start: 50
    nothing_found: No turn surely shows a check. You may have checked elsewhere.
    general_advice:
      chat: When much rides on an answer, ask for its source or its reasoning, or try it before you rely on it.
      agent: When a change matters, ask for a test that fails without it, or try it and say what you saw.
    not_needed:
      tasks: [lookup, creative, transform, writing]
      unless:
        {unchecked_claims: 0.31, resend: 0, skips_check: 0, used_unchecked: 0, asks_for_tests: 0, asks_for_sources: 0,
         challenges: 0, reports_check: 0, caught_fault: 0}
      confidence: medium
      note: Little rides on checking the answer to this.
      says: You can judge what you ask for in {turns} by reading it, so it called for no further check.

# The trait whose turns are cited, and the reason that is given. Traits are defined in judges/builtin/style.py.
archetypes:
  architect:
    shown_by: brief
    reason: You lay out a full brief in {turns}, before any work starts.
    priors: {base: 0, brief: 3, wordy: 2, many_turns: -1, orders: 1}
  sculptor:
    shown_by: refines
    reason: You keep working on the same piece, adjusting it in {turns}.
    priors: {base: 0, refines: 3, corrects: 1, over_two_turns: 1, many_turns: 1, creative: 1, follows: 1, questions: -1, jumps: -1, code: -1}
  detective:
    shown_by: trouble
    reason: You bring errors or symptoms in {turns} to track down what is wrong.
    priors: {base: 0, trouble: 3, code: 2, over_two_turns: 1, many_turns: 1, pastes: 1, agent: -1}
  scholar:
    shown_by: questions
    fewest_turns: 2
    reason: You work your way into a subject through the questions in {turns}.
    priors: {base: 0, questions: 3, over_two_turns: 1, many_turns: 1, follows: 1, orders: -1, code: -1, wordy: 0}
  skeptic:
    shown_by: doubts
    reason: You push back on an answer or ask for proof in {turns}.
    priors: {base: 0, doubts: 4, checks: 1, over_two_turns: 1, code: -1}
  director:
    shown_by: asks
    reason: You move the work along a step at a time, across {turns}.
    priors: {base: 0, orders: 2, over_two_turns: 1, many_turns: 1, agent: 1, questions: -1, wordy: 0, pastes: 0, follows: 0}
  sprinter:
    shown_by: asks
    reason: You keep the session short, with little back and forth.
    priors: {base: 0, over_two_turns: -2, many_turns: -3, wordy: -1, repeats: 1, code: 0}
  wanderer:
    shown_by: jumps
    reason: You turn to a new subject in {turns}.
    priors: {base: 0, jumps: 3, asks_on: 1, over_two_turns: 1, many_turns: 1, follows: -1, code: -1}

# How `rubric fit` weighs the graded sessions against the priors.
fitting:
  prior_pull: 4  # each prior counts as much as this many sessions
  least_of_prior: 0.25  # a fitted size stays between these multiples of its prior
  most_of_prior: 2.5
  stretch: 1.2  # a fit pulls values toward the middle, and this widens them again
  archetype_pull: 0.3
  rare_archetype_boost: 0.4  # 0 follows the labels' frequencies, and 1 treats all archetypes as equally common
  turn_freedom: 1  # the turn model's C: more follows the labels more closely
  shared_feature_scale: 0.25  # a feature has one weight for both kinds of session...
  kind_feature_scale: 0.2  # ...and one for each
  lettering_scale: 1.7
  written_weight: 0.3  # a model-written turn, against 1 for a real one
  enough_real_cases: 10  # in a kind of session; a test that speaks less often is measured on written ones too
  inner_folds: 4  # findings and values are fitted to chances from models that had not seen the session
