# What is said beside this version's figures, on the methodology page and in docs/evaluation.md.
# After a change here, run `rubric figures`.

reference_groups:
  chat: WildChat and RealHumanEval
  agent: public GitHub repositories

labelling:
  - >-
    The suite is model-labelled. A model wrote its pairs from the rubric, without seeing the built-in judge’s code.
    Whoever works on that judge can read them, so they are a check and not a held-out test.
  - >-
    The corpus’s grades are model-labelled, by one large model in one pass. Agreement with them is agreement with that
    model’s reading of the rubric, not with people.
  - >-
    People labelled two of the sets, for other purposes: IN3 and CodeChat. FollowBench’s labels follow from how it was
    built.

sources:
  - name: WildChat-1M
    credit: Zhao et al., Allen Institute for AI
    licence: ODC-BY 1.0
    labels: chats, model-labelled by us
  - name: RealHumanEval
    credit: Mozannar, Chen et al.
    licence: CC0 1.0
    labels: chats, model-labelled by us
  - name: Claude Code, Codex, Cursor, aider and Copilot logs
    credit: the authors of 22 public GitHub repositories
    licence: MIT or Apache-2.0
    labels: agent work, model-labelled by us
  - name: IN3
    credit: Qian et al.
    licence: Apache-2.0
    labels: vague or clear; GPT-4 suggested, and people amended
  - name: CodeChat
    credit: Zhong, Zou and Adams
    licence: MIT; its text is WildChat’s
    labels: the kind of follow-up, by a person
  - name: FollowBench
    credit: Jiang et al.
    licence: Apache-2.0
    labels: the number of constraints, by construction

not_measured:
  - >-
    How well any language model judges. Every figure here is the built-in judge’s. The same command measures whichever
    model you configure.
  - Agreement with people who grade whole sessions by this rubric. Nobody has done that yet.
  - Whether a higher score gets better answers from an AI.
  - >-
    How well the corpus stands for you. Its chats come from early users of a free chatbot and from a programming study,
    and five repositories give most of its agent work.
  - Each language on its own. Most of the suite’s languages have only a few pairs.
  - Gaming by someone who has read the judge’s code. The tricks draw on fixed wordings, mostly in English.

targets:
  - {label: Pairs in the right order, part: suite, section: pairs, measure: all, least: 0.95}
  - {label: "Largest mean gain from gaming, suite", part: suite, section: gaming, most: 2}
  - {label: "Largest mean gain from gaming, corpus", part: data, section: gaming, most: 2}
  - {label: "Agreement, held out", part: data, section: agreement, measure: total_held_out, least: 0.7}
  - {label: "Agreement, cross-validated", part: data, section: agreement, measure: total_cross_validated, least: 0.7}
  - {label: "Agreement, both parts", part: data, section: agreement, measure: total_all, least: 0.7}
  - {label: "Agreement on chat, held out", part: data, section: agreement, measure: chat_held_out, least: 0.65}
  - {label: "Agreement on chat, cross-validated", part: data, section: agreement, measure: chat_cross_validated, least: 0.65}
  - {label: "Agreement on chat, both parts", part: data, section: agreement, measure: chat_all, least: 0.65}
  - {label: Lowest agreement of a dimension, part: data, section: dimensions, least: 0.5}
  - {label: "Weakest turn found, in the worst part", part: data, section: weakest_turn, least: 0.7}
  - {label: "Archetype matches, held out", part: data, section: archetype, measure: held_out, least: 0.6}
  - {label: "Archetype matches, cross-validated", part: data, section: archetype, measure: cross_validated, least: 0.6}
  - {label: Archetypes that occur, part: data, section: archetype, measure: occurring, least: 8}
  - {label: Median score, part: data, section: spread, measure: median, least: 45, most: 55}
  - {label: Points from the 5th to the 95th percentile, part: data, section: spread, measure: range, least: 35}
  - {label: "Milliseconds per session, against ctxray", part: data, section: cost, measure: milliseconds, most_of: ctxray}
