"""What a turn leaves open, put as questions about that turn. The weaknesses that the report cited come first."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass

from analysis.engine.rewriting.later_facts import SUPPLIED, Fact, Role
from analysis.engine.rewriting.questions import Questions, questions_for
from analysis.engine.rewriting.reading import Move, Reading, Task
from analysis.engine.text._patterns import PHRASES

_MOST_GAPS = 3
_FEW_TERMS = 5  # a turn with more has given some particulars, whatever else it lacks
_BARE_TERMS = 3
_LONGEST_QUOTE = 40


@dataclass(frozen=True)
class Gap:
    dimension: str
    question: str
    why: str
    is_the_ask: bool = False


def find_gaps(reading: Reading, facts: Sequence[Fact], cited: Collection[str]) -> list[Gap]:
    """`cited` holds dimension keys. With none of them to mend, the most telling gap is asked alone."""
    if reading.pastes and not (reading.sentences or any(paste.is_sure for paste in reading.pastes)):
        return []  # it was not understood well enough to say what it lacks
    if reading.is_complaint:
        return list(_failure_gaps(reading, facts))
    if steering := _steering_gap(reading):
        return [steering]
    roles = {fact.role for fact in facts}
    if not reading.has_ask and not roles & {Role.ASK, Role.FULLER_ASK} and (missing := _missing_ask(reading)):
        return [missing]  # until there is an ask, there is no telling what it needs
    unclear = [] if Role.FULLER_ASK in roles else list(_unclear_words(reading, has_paste=Role.PASTE in roles))
    gaps = unclear if facts else [*unclear, *_follow_up_gaps(reading)]
    questions, given = questions_for(reading), {cue for fact in facts for cue in fact.cues}
    if not (gaps or facts):
        gaps += _missing_particulars(reading, questions)
    gaps += _missing_background(reading, questions, given, has_code=bool(reading.pastes or Role.PASTE in roles))
    gaps += _missing_bounds(reading, questions, given)
    gaps += _missing_order_or_check(reading, questions)
    return [gap for gap in gaps if gap.dimension in cited][:_MOST_GAPS] or gaps[:1]


def _last_answer(about: str) -> str:
    return f"the last answer about “{about}”" if about else "the last answer"


def _steering_gap(reading: Reading) -> Gap | None:
    """A follow-up that doesn't steer lacks only that."""
    if reading.move == Move.RESEND:
        why = "You had asked this before, and the AI can't tell why you ask again."
        return Gap("iteration", f"what did {_last_answer(reading.subject)} get wrong or leave out?", why)
    only_wants_more = reading.move == Move.BUILD and not reading.terms and "more" in reading.text.casefold().split()
    if only_wants_more or (reading.move == Move.GO_ON and len(reading.text.split()) <= _FEW_TERMS):
        question = f"which part of {_last_answer(reading.earlier_subject)} do you want more of?"
        return Gap("iteration", question, "Without a direction, the AI picks one.")
    return None


def _failure_gaps(reading: Reading, facts: Sequence[Fact]) -> Iterator[Gap]:
    if any(fact.role in (Role.ACCOUNT, Role.PASTE) for fact in facts):
        return
    why = "The AI can only guess at what went wrong."
    if not reading.words_for("fault", "correction"):
        yield Gap("iteration", "what should be different this time?", "Asked again, the AI may give the same answer.")
        return
    if reading.task == Task.CODE and reading.words_for("fault"):
        yield Gap("iteration", "what did you run, and what exact error or output came back?", why)
    elif reading.move == Move.OPENING:
        yield Gap("specificity", "what exactly goes wrong?", why)
    else:
        yield Gap("iteration", f"which part of {_last_answer(reading.earlier_subject)} was wrong?", why)
    yield Gap("verification", "what did you expect instead?", "It gives the next answer something to aim at.")


def _missing_ask(reading: Reading) -> Gap | None:
    """Word lists miss many asks, so this is only said of a few bare words or of a paste with next to none."""
    if not reading.flaws.keys() & {"no_ask", "bare_paste"} or len(reading.terms) > _FEW_TERMS:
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


def _unclear_words(reading: Reading, *, has_paste: bool) -> Iterator[Gap]:
    quotable = {
        key: words
        for key, words in reading.flaws.items()
        if len(words) < _LONGEST_QUOTE and set(words).isdisjoint("[]\n")
    }
    words = quotable.get("dangling_reference")
    if words and not has_paste and (len(reading.terms) <= _FEW_TERMS or " " in words):
        yield Gap("context", f"what does “{words}” point to? Paste or describe it", "The AI hasn't been given it.")
    words = quotable.get("vague_words")
    if words and len(reading.terms) <= _BARE_TERMS and not any(words in said for said in reading.words_for("approval")):
        question = f"what exactly do you mean by “{words}”? Give an example"
        yield Gap("specificity", question, "It could mean many things, and the AI will pick one.")
    if words := quotable.get("conflicting_bounds"):
        yield Gap("constraints", f"which matters more, a short answer or “{words}”?", "You ask for both.")


def _follow_up_gaps(reading: Reading) -> Iterator[Gap]:
    has_error = any(paste.is_error for paste in reading.pastes)
    reports_fault = reading.task == Task.CODE and reading.words_for("fault") and reading.move != Move.BUILD
    if "reworded" in reading.flaws and not reading.pastes:
        why = "It is close to an earlier turn, and the AI can't tell why you ask again."
        yield Gap("iteration", "if this is a second try, what did the last answer get wrong?", why)
    elif reports_fault and len(reading.terms) <= _FEW_TERMS and not PHRASES["names_a_result"].search(reading.text):
        question = (
            "what did you run to get this error, and what should have happened?"
            if has_error
            else f"what does {reading.code_name or 'it'} do now, and what should it do instead?"
        )
        yield Gap("specificity", question, "The turn reports a fault, but not the right result.")


def _leans_on_last_answer(reading: Reading) -> bool:
    """A few words that point back, or that name nothing at all."""
    if reading.move == Move.OPENING or reading.pastes or len(reading.terms) > _BARE_TERMS:
        return False
    return not reading.words_for("new_job") and bool(reading.words_for("back_reference", "refine") or not reading.terms)


def _follows_up(reading: Reading) -> bool:
    return reading.move not in (Move.OPENING, Move.NEW_TOPIC) or _leans_on_last_answer(reading)


def _missing_particulars(reading: Reading, questions: Questions) -> Iterator[Gap]:
    most_terms = _FEW_TERMS if _follows_up(reading) or reading.kind == "agent" else 2 * _FEW_TERMS
    if not reading.flaws.keys() & {"open_ended", "thin_ask"} or len(reading.terms) > most_terms:
        return
    why = "As it stands, many different answers would fit."
    if reading.kind == "chat" and _leans_on_last_answer(reading):
        question = f"which part of {_last_answer(reading.earlier_subject)} do you mean, and what should become of it?"
        yield Gap("specificity", question, why)
    elif questions.particulars and not (reading.task == Task.CODE and PHRASES["names_inputs"].search(reading.text)):
        yield Gap("specificity", questions.particulars, why)


def _missing_background(reading: Reading, questions: Questions, given: set[str], *, has_code: bool) -> Iterator[Gap]:
    """`given` holds what later facts have answered, by the names of the judge's word lists."""
    names_technology = has_code or "technology" in given or reading.words_for("technology")
    has_background = _follows_up(reading) or given & {"situation", "purpose", "audience", SUPPLIED}
    if questions.language and reading.move == Move.OPENING and not names_technology:
        yield Gap("context", questions.language, "The AI would have to pick one.")
    elif questions.background and "no_background" in reading.flaws and not has_background:
        yield Gap("context", questions.background, "The AI would have to guess at your situation.")


def _missing_bounds(reading: Reading, questions: Questions, given: set[str]) -> Iterator[Gap]:
    if "unbounded" not in reading.flaws or given & {"length", "format", "exclusion", "requirement"}:
        return
    why = "With no limits, the AI may do more than you want."
    if _follows_up(reading) and reading.kind == "chat" and not reading.pastes:
        if reading.words_for("refine"):
            yield Gap("constraints", "what is already right, and must stay as it is?", why)
    elif questions.bounds and not PHRASES["names_a_length"].search(reading.text):
        yield Gap("constraints", questions.bounds, why)


def _missing_order_or_check(reading: Reading, questions: Questions) -> Iterator[Gap]:
    if reading.flaws.keys() & {"heaped_asks", "run_on"} and reading.has_ask:
        question = "which of these asks comes first, and which can wait for another turn?"
        yield Gap("structure", question, "Several things run together, and one is likely to be dropped.")
    if questions.check and reading.flaws.keys() & {"unchecked_code", "unchecked_claims", "skips_check"}:
        yield Gap("verification", questions.check, "It gives you a way to tell whether the answer is right.")
