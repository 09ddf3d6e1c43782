"""What each kind of task may lack, and the person's own words to ask it in."""

import re
from dataclasses import astuple, dataclass, replace

from analysis.engine.rewriting.reading import Reading, Task
from analysis.engine.text._patterns import PHRASES

_CODE_NOUNS = ("function", "script", "program", "class", "method", "query", "regex", "app", "endpoint", "algorithm")
_SUM = re.compile(r"\d[\d.]{0,20}\D{1,12}\d[\d.]{0,20}\D{0,6}")


@dataclass(frozen=True)
class Questions:
    """Templates over `_own_names`. An empty one means that such a task has no use for it."""

    particulars: str = ""
    background: str = ""
    bounds: str = ""
    check: str = ""
    language: str = ""


_EXAMPLE = "give one input for {code}, and the result that you expect"
_SOURCE = "which fact in the answer must be right? Ask for its source"

_NEW_CODE = Questions(
    particulars="what goes into {code}, and what should come out?",
    background="what are you building with {code}?",
    bounds="which versions or libraries must {code} stick to?",
    check=_EXAMPLE,
    language="which language or tool is {code} for?",
)
_PASTED_CODE = Questions(bounds="what about {code} must stay as it is?", check=_EXAMPLE)
_CODE_QUESTION = Questions(
    background="what are you building, and where does this come into it?",
    check="give a small example from your own code, with the result that you expect",
)
# An agent has the project in front of it, and needs to be told where to look and when to stop.
_AGENT_WORK = Questions(
    particulars="what exactly should you see once this is done?",
    background="where in the project should the agent start, and what is this for?",
    bounds="which files or behaviour must stay untouched?",
    check="which test or command should the agent run to prove {change}?",
)
_DOCUMENT = Questions(
    particulars="which facts or points must {piece} include?",
    background="who will read {piece}, and what should it achieve?",
    bounds="how long should {piece} be, and in what tone?",
)
_PLANNING = Questions(
    particulars="what should the plan achieve?",
    background="who is the plan for, and where are they starting from?",
    bounds="how much time and money is there?",
)
_HOW_TO = Questions(
    background="what are you working with, and what have you tried so far?",
    bounds="do you want the quickest way, or each step explained?",
    check="what result would tell you that it worked?",
)
_BY_TASK = {
    Task.WRITING: Questions(
        particulars="which points{about} must the answer cover?",
        background="what will you use the answer for, and who is it for?",
        bounds="how long should the answer be, and in what form?",
    ),
    Task.CREATIVE: Questions(
        particulars="which names, events or details must be in {piece}?",
        background="who will read or hear {piece}?",
        bounds="how long should {piece} be, and in what mood?",
    ),
    Task.ADVICE: Questions(
        particulars="what matters most to you in this choice{about}?",
        background="what about your own situation should the advice allow for?",
        bounds="what is ruled out, by budget, time or taste?",
        check="which part of the advice will you act on? Ask for the reasons behind it",
    ),
    Task.TRANSFORM: Questions(
        background="who will read the new version?",
        bounds="what length and tone should the new version have, and what must not change?",
    ),
    Task.LOOKUP: Questions(
        background="why do you ask{about}, and what do you know already?",
        check=_SOURCE,
    ),
    Task.PROBLEM: Questions(check="what answer do you expect? Ask for the reasoning, so that you can compare"),
}


def questions_for(reading: Reading) -> Questions:
    names = _own_names(reading)
    return Questions(*(template.format_map(names) for template in astuple(_templates_for(reading))))


def _templates_for(reading: Reading) -> Questions:
    asks = [sentence for sentence in reading.sentences if sentence.is_ask]
    only_asks_about = bool(asks) and all(ask.is_question and not ask.has("command", "request") for ask in asks)
    if reading.kind == "agent":
        return _for_an_agent(reading.text, only_asks_about=only_asks_about)
    if reading.task == Task.CODE or reading.got_code:
        if reading.pastes:
            return _PASTED_CODE
        is_a_question = reading.task == Task.LOOKUP or only_asks_about or PHRASES["how"].match(reading.text)
        return _CODE_QUESTION if is_a_question else _NEW_CODE
    if reading.words_for("quiz") or _SUM.fullmatch(reading.text):
        return _BY_TASK[Task.PROBLEM]
    return _for_prose(reading, only_asks_about=only_asks_about)


def _for_prose(reading: Reading, *, only_asks_about: bool) -> Questions:
    if reading.task == Task.WRITING and PHRASES["plan"].search(reading.text):
        return _PLANNING
    if reading.task == Task.WRITING and reading.words_for("document"):
        cites_facts = PHRASES["cites_facts"].search(reading.text)
        return replace(_DOCUMENT, check="which claims in {piece} need a source?") if cites_facts else _DOCUMENT
    if reading.task in (Task.LOOKUP, Task.PROBLEM) and PHRASES["imagines"].search(reading.text):
        return Questions(background="what should the answer take as given{about}?")
    if reading.task == Task.ADVICE and not PHRASES["wants_a_choice"].search(reading.text):
        return _HOW_TO
    has_figures = any(sentence.numbers for sentence in reading.sentences if sentence.is_ask)
    if (reading.task == Task.WRITING and only_asks_about) or (reading.task == Task.PROBLEM and not has_figures):
        return _BY_TASK[Task.LOOKUP]
    return _BY_TASK[reading.task]


def _for_an_agent(text: str, *, only_asks_about: bool) -> Questions:
    if only_asks_about:
        return Questions(particulars="which file or case do you mean?")
    questions = (
        replace(_AGENT_WORK, background="what is this for?") if PHRASES["names_a_file"].search(text) else _AGENT_WORK
    )
    return replace(questions, check="") if PHRASES["about_prose"].search(text) else questions


def _own_names(reading: Reading) -> dict[str, str]:
    """The person's own names for things, where they fit into an English question."""

    def named(*cues: str, among: tuple[str, ...] = ()) -> str:
        words = (word.casefold() for word in reading.words_for(*cues) if reading.is_english and " " not in word)
        return next((f"the {word}" for word in words if not among or word in among), "")

    return {
        "about": reading.about,
        "code": reading.code_name or named("code", among=_CODE_NOUNS) or "the code",
        "change": f"the change to {reading.code_name}" if reading.code_name else "that it works",
        "piece": named("document", "creative") or "the piece",
    }
