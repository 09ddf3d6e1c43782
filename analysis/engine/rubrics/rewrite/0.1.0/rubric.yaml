# What a model's rewrite must meet before it is shown. Once released this folder never changes: copy it instead.
name: rewrite
version: 0.1.0
date: 2026-12-25
changes: The first version, with five criteria.

subject: >-
  A rewrite of one turn that a person sent to an AI. A "[blank: ...]" asks the person for what only they know: it is
  no invention, and it mends the gap that it asks about. The word "blank" stays English in any language.

marks:
  1: Fails it outright.
  2: Misses it in a way that would mislead or annoy the person.
  3: Meets it, with a flaw that can be named.
  4: Meets it, with a trifle to mend at most.
  5: Meets it fully.

least_mark: 3
least_mean: 4
most_revisions: 2

criteria:
  - key: intent
    name: Keeps the intent
    weight: 3
    question: >-
      Does the draft ask for what the original turn asked for, in the person's voice, with nothing that mattered
      dropped and no new job added?
  - key: no_invention
    name: Invents no facts
    weight: 3
    question: >-
      Does every fact, figure, name and requirement in the draft come from the person's own turns, with a blank
      wherever they never gave one? A single invented one makes this 2 at most.
  - key: mends
    name: Mends the cited weakness
    weight: 3
    question: Once its blanks are filled, would the draft be free of the weaknesses that were cited?
  - key: brevity
    name: No longer than needed
    weight: 1
    question: Is the draft free of stock phrases, role-play, empty headings and blanks that this task has no use for?
  - key: language
    name: Same language
    weight: 1
    question: Is the draft in the language of the original turn?
