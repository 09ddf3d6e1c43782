"""Tells pasted code, logs, data and quotations from prose, by their shape alone."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple

from analysis.engine.signals import Span
from analysis.engine.text._splitting import LINE
from analysis.engine.text._words import has_words


class BlockKind(StrEnum):
    PROSE = "prose"
    CODE = "code"  # data and program output too
    ERROR = "error"
    TEXT = "text"  # prose that was pasted, not written for the AI


class Block(NamedTuple):
    kind: BlockKind
    span: Span


@dataclass(frozen=True)
class Paste:
    span: Span
    is_error: bool
    is_prose: bool
    is_sure: bool  # a short line that only looks like code may be the person's own


# The start of a line says enough, and the patterns below stay quick on one that has no end.
_LINE_START = 240
_REMARK_LENGTH = 60

_FENCE = re.compile(r"```|~~~|'''|\"\"\"")
_RULE = re.compile(r"[-=_*+~#. \u2010-\u2015\u2500-\u259f]{3,}")
_ERROR = re.compile(
    r"Traceback \(most|(?:Error|Exception)(?::|$| in thread| at )|\b(?:ERROR|FATAL|FAILED|WARN|WARNING|ERR)\b"
    r"|^(?i:error|fatal|panic|warning|uncaught)\b(?:[:\[]| \w*\d)|: (?:fatal )?(?:error|warning)\b"
    r"|^File \"|^at [\w.$<>/]+ ?\(|^Caused by|command not found|[Ss]egmentation fault|^\S+\.\w+:\d+:"
)
_MAY_BE_ERROR = re.compile(r"[EWF][RAa]|rror|xception|atal|anic|arning|ncaught|File|at |Caused|found|fault|Trace|:\d")
_CODE = re.compile(
    r"def \w+\(|class \w+ ?[:({]|class \w+ extends|import [\w.{*\"']+(?:$|[,;]| as | from | \w+[, ]+[}\w]* ?from)"
    r"|from [\w.]+ import |(?:async )?function\b ?[\w.]*\(|(?:const|let|var|local|int|val) \w+ ?[=:,]|#include|#!/"
    r"|(?:public|private|protected) \w+ \w+|return\b\S*(?: \S+)?$|(?:if|for|while|switch|catch) ?\(|elif |else:|try:"
    r"|(?:if|for|while|with|except) [^,]*[\[(=_<>][^,]*:$|for \w+ in \S+:$"
    r"|(?:SELECT|INSERT INTO|CREATE TABLE|FROM|WHERE) "
    r"|(?:End|Exit) (?:Sub|If|Function)|Dim \w+ As|Sub \w+\(|end$|</?[a-zA-Z!?][^>]*>|[\w.\[\]\"'$]+ ?[-+:]?= ?\S"
    r"|[\w.]+\(.*\)$|[{}\])]|//|/\*|[$❯] |>>> |\"[\w-]+\": |\||\[?\d{4}[-/]\d\d[-/]\d\d[ T]\d|\[?\d\d:\d\d:\d\d"
    r"|\d+ +\| |\S*[~/]\S* ?[$%❯] |[\w.-]+@[\w.-]+[: ]\S* ?[$%#] "
    r"|(?:\S+ ){0,3}\[?\d\d:\d\d:\d\d\b|npm (?:ERR|WARN)|\[?(?:INFO|DEBUG|TRACE)\b|[^\s,]+,[^\s,]*,[^\s,]*,"
)
_CODE_ANYWHERE = re.compile(r"[{}]$|\);$|\.{8}|\t[^\t]*\t")
_SYMBOLS = re.compile(r"[{}\[\]()<>=;_\\|/$*+&^%]")
_INLINE_CODE = re.compile(r"`[^`]+`|https?://\S+|@\S+|\*\*|\[[A-Z]+\]")
_PLAIN_WORDS = re.compile(r"(?:[^\W\d_]+[,'’]? ){4}|[^\W\x00-\u2fff]{4}")
_REMARK = re.compile(
    r"(?<!\S)(?:[^\W\d_]+[,'’]? ){3,}[^\W\d_]+[.!]?$|\) (?:should|returns|gives|fails|throws) "
    r"|[\u3040-\u9fff]{4}[。吗]?$"
)
_COMMENT = re.compile(r"# |// |/\*|^\*|-- |\b(?:INFO|DEBUG|import)\b|^\[?\d+[-:/]\d|\d:\d\d:\d\d|ERR!")
_INTRODUCTION = re.compile(r"(?:[^\W\d_]+[,.'’]? ){2}[^:=(]*:\s+(?=\S)")
_PLAIN_WORD = re.compile(r"(?<!\S)[^\W\d_]+(?:['’-][^\W\d_]+)?[,.!?]?(?!\S)")
# "It stops with", "now I get": two plain words, or a few characters of a script without spaces.
_TYPED_LEAD = re.compile(r"[^\W\d_]+[,.'’]?\w{0,2} (?:I|[a-zà-яё]+[,'’]?[a-z]{0,2}) |[^\W\x00-\u2fff]{2}")
_LOGGED_LEAD = re.compile(r"(?:Caused|Exception|Error|Uncaught|Unhandled|During|Failed|Warning|at|raise|throw|npm|E)\b")
_ENDS_AS_CODE = ("{", "}", ";")
# Where typing may have resumed on a pasted line.
_SEAM = re.compile(r"[.!?)\]}>;'\"`/]\s+(?=[^\W\d_])|\s{2,}(?=[^\W\d_])|(?<=[ -~])(?=[\u3040-\u9fff\uac00-\ud7a3])")
_INDENTED_CODE = re.compile(r"\n[ \t]{2}[^?=(\[]*(?:=|\w[(\[])[^?]*$")
_QUOTATION = re.compile(r'"[^"]{110,}"|“[^“”]{110,}”|«[^«»]{110,}»|「[^「」]{40,}」|"[^"]*"')
_SHORTEST_QUOTATION = 112
_SURE_PASTE_CHARACTERS = 120
_WORD_IN_A_SENTENCE = re.compile(r"[^\W\d_]+(?:['’][^\W\d_]+)?[,.:;!?]?")
_SHARE_OF_PLAIN_WORDS, _FEWEST_PLAIN_WORDS = 0.7, 8


def split_blocks(text: str) -> list[Block]:
    """A text's blocks in order, with neighbours of one kind joined."""
    blocks = _joined(_lines(text))
    if not all(has_words(text, *block.span) for block in blocks):
        blocks = _joined(_without_wordless(text, blocks))
    return [part for block in blocks for part in _without_quotations(text, block)]


def _joined(parts: Iterable[Block]) -> list[Block]:
    blocks: list[Block] = []
    for block in parts:
        if blocks and blocks[-1].kind == block.kind:
            blocks[-1] = Block(block.kind, Span(blocks[-1].span.start, block.span.end))
        else:
            blocks.append(block)
    return blocks


def _without_wordless(text: str, blocks: Sequence[Block]) -> Iterator[Block]:
    """A rule, a fence or a lone bracket is part of the paste beside it, and no material by itself."""
    before = prose = BlockKind.PROSE
    for (kind, span), after in zip(blocks, [*(block.kind for block in blocks[1:]), prose], strict=True):
        if has_words(text, *span):
            before = kind
        elif kind == prose:
            before = prose if after == prose else before
        elif before == prose:
            before = after
        yield Block(before, span)


def find_seams(text: str, span: Span) -> list[int]:
    """The places near the end of a paste's last line from which the rest is mostly plain words."""
    start = max(span.start, span.end - _LINE_START)
    start = max(start, text.rfind("\n", start, span.end))
    if text.endswith(("```", *_ENDS_AS_CODE), start, span.end) or _COMMENT.search(text[start : span.end].lstrip()):
        return []
    if _INDENTED_CODE.match(text, start, span.end):
        return []
    seams = (match.end() for match in _SEAM.finditer(text, start, span.end))
    return [seam for seam in seams if _is_mostly_words(text[seam : span.end])]


def _is_mostly_words(line: str) -> bool:
    return 2 * len(_PLAIN_WORD.findall(line)) >= len(line.split()) or len(line.encode()) > 2 * len(line)


def _lines(text: str) -> Iterator[Block]:
    fenced, after_code = False, False
    for match in LINE.finditer(text):
        start, line = match.start(), match[0].rstrip()
        end = start + len(line)
        fences = [fence.start() for fence in _FENCE.finditer(line)]
        if fences and not fenced and _PLAIN_WORDS.match(line):
            yield Block(BlockKind.PROSE, Span(start, start + fences[0]))
            start, line = start + fences[0], line[fences[0] :]
        opening = line[:_LINE_START]
        indented = text[max(0, start - 2) : start] == "  " or text[start - 1 : start] == "\t"
        if fenced or fences or (after_code and (indented or line.startswith("#"))):
            kind = BlockKind.ERROR if _find_error(opening) else BlockKind.CODE
        elif (
            (lead := _INTRODUCTION.match(opening))
            and not lead[0][-3:].strip(": ").isdigit()
            and (kind := _shape(opening[lead.end() :])) != BlockKind.PROSE
        ):
            yield Block(BlockKind.PROSE, Span(start, start + len(lead[0].rstrip())))
            start += lead.end()
        else:
            kind = _shape(opening)
        yield Block(kind, Span(start, end))
        fenced ^= len(fences) % 2 == 1
        after_code = kind != BlockKind.PROSE and not fences


def _find_error(line: str) -> re.Match[str] | None:
    return _ERROR.search(line) if _MAY_BE_ERROR.search(line) else None


def _shape(line: str) -> BlockKind:
    if _RULE.fullmatch(line):
        return BlockKind.PROSE
    opens_as_prose = _PLAIN_WORDS.match(line) is not None
    if not opens_as_prose and (error := _find_error(line)):
        is_quoted = _TYPED_LEAD.match(line, 0, error.end()) and not _LOGGED_LEAD.match(line)
        return BlockKind.PROSE if is_quoted and not _CODE.match(line) and not _COMMENT.search(line) else BlockKind.ERROR
    if line.endswith(("?", "？")) or (opens_as_prose and not line.endswith(("{", ";", ":"))):
        return BlockKind.PROSE
    if not line.endswith(_ENDS_AS_CODE) and _REMARK.search(line[-_REMARK_LENGTH:]) and not _COMMENT.search(line):
        return BlockKind.PROSE
    if _CODE.match(line) or _CODE_ANYWHERE.search(line):
        return BlockKind.CODE
    bare = _INLINE_CODE.sub("", line)
    is_crowded = len(_SYMBOLS.findall(bare)) > max(3, 0.9 * len(bare.split()))
    return BlockKind.CODE if is_crowded and not opens_as_prose and not _is_mostly_words(line) else BlockKind.PROSE


def _without_quotations(text: str, block: Block) -> Iterator[Block]:
    position, end = block.span
    if block.kind == BlockKind.PROSE:
        for match in _QUOTATION.finditer(text, position, end):
            is_long = match[0].startswith("「") or len(match[0]) >= _SHORTEST_QUOTATION
            if is_long and has_words(text, *match.span()):
                yield Block(BlockKind.PROSE, Span(position, match.start()))
                yield Block(BlockKind.TEXT, Span(*match.span()))
                position = match.end()
    if position < end:
        yield Block(block.kind, Span(position, end))


def join_pastes(text: str, blocks: Sequence[Block], unbroken: re.Pattern[str]) -> Iterator[Paste]:
    """Joins blocks that touch. A paste keeps its first line's indent, and cuts no match of `unbroken`."""
    runs: list[list[Block]] = []
    for kind, (start, end) in blocks:
        block = Block(kind, Span(_around(unbroken, text, start).start, _around(unbroken, text, end).end))
        if runs and not text[runs[-1][-1].span.end : block.span.start].strip():
            runs[-1].append(block)
        else:
            runs.append([block])
    for run in runs:
        start, end, kinds = run[0].span.start, run[-1].span.end, {block.kind for block in run}
        is_error, is_prose = BlockKind.ERROR in kinds, kinds == {BlockKind.TEXT}
        line_start = text.rfind("\n", 0, start) + 1
        span = Span(start if text[line_start:start].strip() else line_start, end)
        is_sure = is_error or end - start >= _SURE_PASTE_CHARACTERS or "\n" in text[start:end]
        if not is_prose and _reads_as_a_sentence(text[start:end]):
            is_sure = False
        yield Paste(span, is_error, is_prose, is_sure)


def _reads_as_a_sentence(line: str) -> bool:
    """Whether a line is the person's own, and only quotes an error or a call."""
    words = line.split()
    plain = sum(_WORD_IN_A_SENTENCE.fullmatch(word) is not None for word in words)
    opens_plainly = all(word.isalpha() for word in words[:2])
    return "\n" not in line and opens_plainly and plain >= max(_FEWEST_PLAIN_WORDS, len(words) * _SHARE_OF_PLAIN_WORDS)


def _around(unbroken: re.Pattern[str], text: str, offset: int) -> Span:
    near = unbroken.finditer(text, max(0, offset - 60), offset + 60)
    return next((Span(*word.span()) for word in near if word.start() < offset < word.end()), Span(offset, offset))
