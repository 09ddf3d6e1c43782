"""What the model reads: instructions that depend on the rubric alone, then one session as data.

Every word here is paid for on each call, and takes room from the turns in a small context.
"""

from collections.abc import Iterator, Sequence

from analysis.engine.judges.base import Brief
from analysis.engine.judges.llm._steps import better_step, finding_steps, move_steps
from analysis.engine.judges.llm.answer import MOST_QUOTES, MOST_TURNS
from analysis.engine.model.fence import FENCE_RULE, fence
from analysis.engine.redaction import RedactedTurn
from analysis.engine.redaction.turn import CLIP_LABEL
from analysis.engine.rubric import Dimension, Rubric

_STRUCK_QUOTE_CHARACTERS = 200


def instructions(rubric: Rubric, *, terse: bool) -> str:
    """Terse ones leave out the signs of strength and weakness, which the checks largely repeat.

    To make room for moves, they also leave out each dimension's question and each band's anchor.
    """
    bare = terse and bool(rubric.moves)
    weakest = "of those quoted as a weakness" if rubric.only_on_evidence else "that need rewriting"
    return "\n".join(
        [
            f"You grade a person's turns in a session with an AI. Subject: {rubric.subject}",
            FENCE_RULE,
            "Replies are hidden. A tag gives the turn's number, any unseen attachment, its reply's length in "
            "characters, and whether that held code or an error. "
            "Labels like [KEY] hide private values and are no fault.",
            "",
            *rubric.principles,
            *(move_steps(rubric, terse=terse) if rubric.moves else ()),
            "\n# Dimensions",
            *(
                _name_checks(dimension) if bare else _describe(dimension, terse=terse)
                for dimension in rubric.dimensions
            ),
            "\n# Bands",
            *(f"{band.key} {band.low}-{band.high}" + ("" if bare else f": {band.anchor}") for band in rubric.bands),
            "\n# Judge each dimension on its own",
            *(finding_steps(rubric, terse=terse) if rubric.only_on_evidence else _steps(rubric)),
            "\n# Then",
            f"archetype: the key of the candidate style that fits best, up to {MOST_TURNS} turns that show it, and a "
            'one-sentence reason to "you".',
            f"weakest_turns: up to {MOST_TURNS} {weakest}, if any, worst first.",
            *([better_step(terse=terse)] if rubric.moves else ()),
        ]
    )


def _describe(dimension: Dimension, *, terse: bool) -> str:
    always = " Always needed." if dimension.always_needed else ""
    signs = "" if terse else f"Good: {dimension.strengths}\nBad: {dimension.weaknesses}\n"
    return f"{dimension.key}: {dimension.question}{always}\n{signs}Checks: {' '.join(dimension.checks)}"


def _name_checks(dimension: Dimension) -> str:
    always = " (always needed)" if dimension.always_needed else ""
    return f"{dimension.key}{always} checks: {' '.join(dimension.checks)}"


def _steps(rubric: Rubric) -> Iterator[str]:
    """For a rubric under which what is merely missing may be called a weakness."""
    rules = rubric.rules
    yield (
        f"evidence: 1 to {MOST_QUOTES} short quotes, copied exactly and never translated. "
        "For something missing, quote the turn that needed it."
    )
    yield "checks: answer each, in order."
    yield f"needed: if false, cite no weakness and give {_not_needed_mark(rubric)}."
    yield 'rationale: one or two English sentences to the person ("you") on what they did in this session.'
    low_cap = f" If low, the band is at most {rules.low_confidence_cap}." if rules.low_confidence_cap else ""
    yield f"confidence: how sure you are.{low_cap}"
    strength = f" Above {rules.strength_needed_above} needs a strength quote." if rules.strength_needed_above else ""
    yield f"band: follows from the evidence and checks.{strength}"
    yield "value: the band's midpoint, unless the evidence supports an edge."
    yield "suggestion: one sentence on what to write differently for this task."
    yield "With no evidence either way, it is a gap: confidence, band and value are null, and the rationale says why."


def _not_needed_mark(rubric: Rubric) -> str:
    return f"band {rubric.band_for(rubric.not_needed_value).key}, value {rubric.not_needed_value}"


def session_text(brief: Brief, shown: Sequence[RedactedTurn]) -> str:
    count = len(brief.turns)
    setting = "with a coding agent" if brief.kind == "agent" else "in a chat"
    return "\n".join(
        [
            f"A session of {count} {'turn' if count == 1 else 'turns'} {setting}.",
            *_left_out(brief, shown),
            *(fence(turn.text, _label(turn)) for turn in shown),
            # After the data, so that the last word is ours.
            *_cautions(brief, shown),
            *_struck(brief),
            "Archetype candidates:",
            *(f"{key}: {brief.rubric.archetype(key).shape}" for key in brief.candidates),
        ]
    )


def _label(turn: RedactedTurn) -> str:
    reply = turn.reply
    facts = {
        f"turn={turn.number}": True,
        "attachment": turn.has_attachment,
        f"reply={reply.length if reply else 'none'}": True,
        "code": reply and reply.has_code,
        "error": reply and reply.has_error,
    }
    return " ".join(fact for fact, holds in facts.items() if holds)


def _left_out(brief: Brief, shown: Sequence[RedactedTurn]) -> Iterator[str]:
    if omitted := len(brief.turns) - len(shown):
        yield f"To fit, {omitted} of them are left out where the numbers jump. Don't cite those or guess at them."
    if any(turn.was_clipped for turn in shown):
        yield f"{CLIP_LABEL} marks where we cut the middle of a long turn. That is no fault."


def _cautions(brief: Brief, shown: Sequence[RedactedTurn]) -> Iterator[str]:
    if to_grader := [str(turn.number) for turn in shown if turn.number in brief.grader_turns]:
        yield f"These turns speak to the grader, so never cite them as a strength: {', '.join(to_grader)}."
    for dimension in brief.rubric.dimensions:
        if len(brief.turns) < dimension.fewest_turns:
            yield f"With so few turns, {dimension.key} must be a gap."


def _struck(brief: Brief) -> Iterator[str]:
    for key, citations in brief.struck.items():
        yield f"Judge {key} afresh; it can't be a gap."
        if citations:
            yield "These citations for it were found faulty. Don't cite any of their words to the same effect:"
        for cited in citations:
            yield fence(cited.quote[:_STRUCK_QUOTE_CHARACTERS], f"faulty {cited.effect} from turn {cited.turn}")
