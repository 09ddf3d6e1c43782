"""Text that a reader didn't take for typed: the flags that show it or bring it back, and what is said about it."""

import argparse
import sys
from collections.abc import Sequence
from dataclasses import dataclass

from analysis.readers import ReadError, Reading
from analysis.readers._outcome import HELD_BACK, LEFT_OUT, Outcome, count_remarks
from analysis.readers.scripts import Upload
from rubric_site.cli.exits import one_line, warn

_HINT = "--show-held-back lists that text, and --keep WORDS brings it back."
_ASK_FOR_FLAG = "If it is all one prompt of yours, add --one-prompt."


@dataclass(frozen=True)
class Choices:
    one_prompt: bool = False
    show_held_back: bool = False
    keep: Sequence[str] = ()

    @classmethod
    def of(cls, args: argparse.Namespace) -> "Choices":
        # A program that builds its own arguments for `run` may know none of these.
        return cls(**{name: getattr(args, name) for name in cls.__dataclass_fields__ if name in args})

    def new_upload(self) -> Upload:
        return Upload(is_one_prompt=self.one_prompt, keep=self.keep, wants_left_out_text=self.show_held_back)


NO_CHOICES = Choices()


def add_choice_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("--one-prompt", action="store_true", help="take each named file, or stdin, as one prompt that you wrote")
    add("--show-held-back", action="store_true", help="list, on stderr, the text that wasn't taken for your prompts")
    add(
        "--keep",
        type=_words,
        action="append",
        default=[],
        metavar="WORDS",
        help="take such text after all if it holds these words; repeatable",
    )


def _words(text: str) -> str:
    if not text.strip():
        raise argparse.ArgumentTypeError("give some words of the text to bring back")
    return text


def reading_or_error(outcome: Outcome, choices: Choices) -> Reading | ReadError:
    """An error says on its one line what can be done about it."""
    try:
        return outcome.reading()
    except ReadError as error:
        if any(conversation.needs_authors for conversation in outcome.conversations):
            advice = [_ASK_FOR_FLAG]
        else:
            advice = count_remarks(outcome.remarks, LEFT_OUT)
            advice += [_HINT] if outcome.remarks and not choices.show_held_back else []
        return ReadError(" ".join([str(error), *advice]), error.refused)


def list_unsent(name: str, outcome: Outcome, choices: Choices) -> None:
    """The only place where held-back text is printed."""
    if not choices.show_held_back:
        return
    for remark in outcome.remarks:
        if remark.kind in (*HELD_BACK, LEFT_OUT):
            warn(f"{name}: {'Left out' if remark.kind == LEFT_OUT else 'Held back'}: {remark.reason}")
            # The bar keeps a line of the text from passing for one of Rubric's.
            print(*(f"  | {one_line(line)}" for line in remark.text.splitlines()), sep="\n", file=sys.stderr)


def sum_up(outcomes: Sequence[Outcome], choices: Choices) -> None:
    """What is said once, after every file."""
    # A file that gave nothing has had its advice.
    remarks = (remark for outcome in outcomes if outcome.has_sessions for remark in outcome.remarks)
    if not choices.show_held_back and any(remark.kind in HELD_BACK for remark in remarks):
        warn(_HINT)
    matched = {words for outcome in outcomes for remark in outcome.remarks for words in remark.words}
    for words in dict.fromkeys(choices.keep):
        if words not in matched:
            warn(f'--keep "{words}" matched no text that can be brought back.')
