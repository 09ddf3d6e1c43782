"""The question that answers each finding against a turn. A finding that has no fitting question gets none."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass

from analysis.engine.rewriting.later_facts import SUPPLIED, Fact, Role
from analysis.engine.rewriting.questions import questions_for
from analysis.engine.rewriting.reading import Move, Reading, Task
from analysis.engine.text._patterns import PHRASES

_MOST_GAPS = 3
_FEW_TERMS = 5  # a turn with more has given some particulars, whatever else it lacks
_BARE_TERMS = 3
_LONGEST_QUOTE = 40

_NO_ASK = {"no_ask", "bare_paste"}
_VAGUE = {"vague_ask", "vague_words", "thin_ask", "open_ended"}
_UNCHECKED = {"unchecked_code", "unchecked_claims", "skips_check"}


@dataclass(frozen=True)
class Gap:
    dimension: str
    question: str
    why: str
    is_the_ask: bool = False


def find_gaps(
    reading: Reading, facts: Sequence[Fact], cited: Collection[str], findings: Collection[str] = ()
) -> list[Gap]:
    """`findings` names the tests that the report cited. A model names none, so then `cited`, its dimensions, decide."""
    if reading.is_chore:
        return []
    if findings:
        return list(_answers(reading, facts, set(findings)))[:_MOST_GAPS]
    found = {*reading.flaws, *(["bare_retry"] if reading.is_complaint else [])}
    return [gap for gap in _answers(reading, facts, found) if gap.dimension in cited][:_MOST_GAPS]


def _answers(reading: Reading, facts: Sequence[Fact], found: set[str]) -> Iterator[Gap]:
    roles = {fact.role for fact in facts}
    if "resend" in found:
        why = "You had asked this before, and the AI can't tell why you ask again."
        yield Gap("iteration", f"what did {_last_answer(reading.subject)} get wrong or leave out?", why)
    elif "bare_retry" in found or (reading.is_complaint and found & _VAGUE):
        yield from _failure_gaps(reading, facts)
    elif found & _NO_ASK and not roles & {Role.ASK, Role.FULLER_ASK} and (missing := _missing_ask(reading)):
        yield missing  # until there is an ask, there is no telling what it needs
    elif reading.sentences:
        yield from _unclear_ask(reading, facts, found)
        # A follow-up has the earlier turns for its background and bounds.
        if not _follows_up(reading):
            yield from _unframed_task(reading, facts, found)
        if found & {"heaped_asks", "run_on"} and sum(sentence.is_ask for sentence in reading.sentences) > 1:
            question = "which of these asks comes first, and which can wait for another turn?"
            yield Gap("structure", question, "Several things run together, and one is likely to be dropped.")


def _last_answer(about: str) -> str:
    return f"the last answer about “{about}”" if about else "the last answer"


def _failure_gaps(reading: Reading, facts: Sequence[Fact]) -> Iterator[Gap]:
    if any(fact.role in (Role.ACCOUNT, Role.PASTE) for fact in facts):
        return
    why = "The AI can only guess at what went wrong."
    if not reading.words_for("fault", "correction"):
        yield Gap("iteration", "what should be different this time?", "Asked again, the AI may give the same answer.")
    elif reading.task == Task.CODE and reading.words_for("fault"):
        yield Gap("iteration", "what did you run, what exact error or output came back, and what did you expect?", why)
    elif reading.move == Move.OPENING:
        yield Gap("specificity", "what exactly goes wrong, and what did you expect instead?", why)
    else:
        question = f"which part of {_last_answer(reading.earlier_subject)} was wrong, and what did you expect instead?"
        yield Gap("iteration", question, why)


def _missing_ask(reading: Reading) -> Gap | None:
    """Word lists miss many asks, so this is only said of a few bare words or of a paste with next to none."""
    if len(reading.terms) > _FEW_TERMS:
        return None
    if reading.text.endswith(("?", "？")) or reading.words_for("code", "document", "creative", "transform"):
        return None
    pastes = [paste for paste in reading.pastes if paste.is_sure]
    if pastes and len(reading.terms) > 1:
        return None
    if any(paste.is_error for paste in pastes):
        question = "what did you run to get this error, and do you want it explained or fixed?"
    elif pastes and all(paste.is_prose for paste in pastes):
        question = "what should be done with this text: answer it, sum it up, correct it or something else?"
    elif pastes:
        code = reading.code_name or "this"
        question = f"what should be done with {code}: explain it, fix it or finish it? If it fails, say how"
    elif reading.pastes or reading.kind == "agent":
        return None  # a few bare words are an order there
    else:
        forms = "working code or an explanation" if reading.got_code else "an explanation, steps or a finished text"
        question = f"what do you want back{reading.about}: {forms}? Say it in a sentence"
    return Gap("specificity", question, "The turn doesn't say what you want back.", is_the_ask=bool(pastes))


def _unclear_ask(reading: Reading, facts: Sequence[Fact], found: set[str]) -> list[Gap]:
    """The unclear words where they can be named, or else the particulars that such a task needs."""
    roles = {fact.role for fact in facts}
    if Role.FULLER_ASK in roles:
        return []
    gaps = list(_unclear_words(reading, found, has_paste=Role.PASTE in roles))
    return gaps if gaps or facts else list(_missing_particulars(reading, found))


def _unclear_words(reading: Reading, found: set[str], *, has_paste: bool) -> Iterator[Gap]:
    cited = found | ({"dangling_reference", "vague_words"} if "vague_ask" in found else set())
    quotable = {
        key: words
        for key, words in reading.flaws.items()
        if key in cited and len(words) < _LONGEST_QUOTE and set(words).isdisjoint("[]\n")
    }
    words = quotable.get("dangling_reference")
    if words and not has_paste and (len(reading.terms) <= _FEW_TERMS or " " in words):
        yield Gap("context", f"what does “{words}” point to? Paste or describe it", "The AI hasn't been given it.")
    words = quotable.get("vague_words")
    is_bare = len(reading.terms) <= _BARE_TERMS and len(reading.text.split()) <= 2 * _FEW_TERMS
    if words and is_bare and not any(words in said for said in reading.words_for("approval")):
        question = f"what exactly do you mean by “{words}”? Give an example"
        yield Gap("specificity", question, "It could mean many things, and the AI will pick one.")
    if words := quotable.get("conflicting_bounds"):
        yield Gap("constraints", f"which matters more, a short answer or “{words}”?", "You ask for both.")


def _leans_on_last_answer(reading: Reading) -> bool:
    """A few words that point back, or that name nothing at all."""
    if reading.move == Move.OPENING or reading.pastes or len(reading.terms) > _BARE_TERMS:
        return False
    return not reading.words_for("new_job") and bool(reading.words_for("back_reference", "refine") or not reading.terms)


def _follows_up(reading: Reading) -> bool:
    return reading.move not in (Move.OPENING, Move.NEW_TOPIC) or _leans_on_last_answer(reading)


def _missing_particulars(reading: Reading, found: set[str]) -> Iterator[Gap]:
    # The signals of rubric 0.1.0 also fire on clear turns, so they are followed only for a short one that opens a task.
    is_thin = found & {"open_ended", "thin_ask"} and len(reading.terms) <= 2 * _FEW_TERMS and not _follows_up(reading)
    if not (is_thin or "vague_ask" in found):
        return
    why, particulars = "As it stands, many different answers would fit.", questions_for(reading).particulars
    if reading.kind == "chat" and _leans_on_last_answer(reading):
        question = f"which part of {_last_answer(reading.earlier_subject)} do you mean, and what should become of it?"
        yield Gap("specificity", question, why)
    elif particulars and not (reading.task == Task.CODE and PHRASES["names_inputs"].search(reading.text)):
        yield Gap("specificity", particulars, why)
    elif "vague_ask" in found:
        yield Gap("specificity", f"what exactly do you want back{reading.about}?", why)


def _unframed_task(reading: Reading, facts: Sequence[Fact], found: set[str]) -> Iterator[Gap]:
    """The background, bounds and check of a turn that opens a task, less what later facts have given."""
    questions, given = questions_for(reading), {cue for fact in facts for cue in fact.cues}
    if "no_background" in found:
        has_code = reading.pastes or any(fact.role == Role.PASTE for fact in facts)
        if questions.language and not (has_code or "technology" in given or reading.words_for("technology")):
            yield Gap("context", questions.language, "The AI would have to pick one.")
        elif questions.background and not given & {"situation", "purpose", "audience", SUPPLIED}:
            yield Gap("context", questions.background, "The AI would have to guess at your situation.")
    is_bounded = given & {"length", "format", "exclusion", "requirement"}
    if "unbounded" in found and questions.bounds and not (is_bounded or PHRASES["names_a_length"].search(reading.text)):
        yield Gap("constraints", questions.bounds, "With no limits, the AI may do more than you want.")
    if questions.check and found & _UNCHECKED:
        yield Gap("verification", questions.check, "It gives you a way to tell whether the answer is right.")
