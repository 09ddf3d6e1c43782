"""How to fill in an answer under a rubric that has moves, and that praises or criticises only on evidence.

The rubric's principles give the rules. These say what each means for a field, and the terse form keeps the first part.
"""

from collections.abc import Iterator

from analysis.engine._marking import MOST_QUOTES
from analysis.engine.judges.llm._better import MOST_WORDS
from analysis.engine.rubric import Rubric


def move_steps(rubric: Rubric, *, terse: bool) -> Iterator[str]:
    yield "\n# First, moves: one for every turn shown. If two fit, take the earlier in this list."
    yield from (f"{kind.key}: {kind.meaning}" for kind in rubric.moves)
    rework = ", ".join(kind.key for kind in rubric.moves if kind.is_rework)
    yield f"back_to: for rework ({rework}), the turn that first made the unmet ask. Otherwise 0."
    if not terse:
        yield (
            "Rework needs a sign that something missed, such as a complaint or the same ask again. A new wish is no "
            "such sign, and turn 1 is never rework. When several turns chase one ask, all point at that ask. If it is "
            "among turns that were left out, give 0."
        )


def finding_steps(rubric: Rubric, *, terse: bool) -> Iterator[str]:
    for step, detail in _finding_steps(rubric, most_quotes=2 if terse else MOST_QUOTES):
        if line := step if terse else f"{step} {detail}".strip():
            yield line


def _finding_steps(rubric: Rubric, most_quotes: int) -> Iterator[tuple[str, str]]:
    rules, neutral = rubric.rules, rubric.not_needed_value
    yield (
        f"evidence: 1 to {most_quotes} short exact quotes, never translated. If in doubt, neutral. Finding no "
        "weakness is fine.",
        "One unfair criticism costs more than ten fair ones earn. Mark a weakness only if you can point to its cost: "
        "a later turn had to supply what the person knew all along, an ask can't be acted on as written, or a retry "
        "gives the AI nothing new. Quote the turn that fell short, not the one that made up for it. That a turn "
        "could have said more is not enough, nor is a mistake of the AI's. Once something is a weakness in one "
        "dimension, it is neutral in the rest. A strength is something done that plainly helped, not just the lack "
        "of a fault.",
    )
    yield "checks: answer each, in order.", 'Give "n/a" where the occasion never arose.'
    yield (
        f"needed: false if the task had no use for it. Then quote what shows that as neutral, with band "
        f"{rubric.band_for(neutral).key}, value {neutral}. A lookup needs sources only if the person shows that much "
        "rests on it.",
        "That means they will publish or cite the answer, or stake health, money or a legal matter on it. Curiosity "
        "needs none. If the task did have a use for a dimension and no turn shows it, it is needed: quote as neutral "
        "the turn where it would have helped.",
    )
    yield (
        'rationale: one or two English sentences to "you" on what was seen.',
        'Name the turns: "Turn 1 left out the language, and you gave it in turn 3." With no weakness quoted, don\'t '
        'reproach or advise: "No turn shows a check; you may have checked elsewhere." Say so when a correction was a '
        "good one.",
    )
    yield (
        "confidence: how sure you are, not how good it was."
        + (f" If low, the band is at most {rules.low_confidence_cap}." if rules.low_confidence_cap else ""),
        "High when the quotes settle it. Medium when it rests on an absence, or on a file or reply that you can't "
        "see. Low when the turns could as well be read the other way.",
    )
    yield (
        "band: follows from the evidence and checks."
        + (f" Above {rules.strength_needed_above} needs a strength quote." if rules.strength_needed_above else ""),
        "It measures the whole session, so it may be low though every quote is neutral.",
    )
    yield "value: the band's midpoint, unless the evidence supports an edge.", ""
    yield "suggestion: one sentence that mends the quoted weakness. With none, null.", ""
    yield (
        'Only if it can\'t be judged at all is it a coverage gap: evidence [], checks "n/a", needed true, a rationale, '
        "the rest null.",
        "That is rare. What was not needed, or was needed and not seen, has been judged and is no coverage gap.",
    )


def better_step(*, terse: bool) -> str:
    step = (
        f"better: each turn quoted as a weakness, as the person could have sent it, in its language and under "
        f"{MOST_WORDS // 2 if terse else MOST_WORDS} words. Use only facts that they gave in some turn, and a "
        "[bracketed blank] for any other."
    )
    detail = (
        " Give one entry a turn, in their voice and ready to send, not advice. Bring forward what later turns had to "
        "add, if they could have known it then. Add no figure, name or requirement of your own: a blank says what to "
        "fill in, like [who will read it]. A blank also stands in for long material, like [the same log]."
    )
    return step if terse else step + detail
