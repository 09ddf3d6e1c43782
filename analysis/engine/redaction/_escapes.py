"""Punctuation that an exporter escaped, as in DB\\_PASSWORD. It is undone once, so no pattern has to allow for it."""

from analysis.engine.redaction.rule import pattern
from analysis.engine.redaction.turn import Cut

# Quotes and backslashes keep their escapes, which say where a string ends.
_PUNCTUATION = frozenset("!#$%&()*+,-./:;<=>?@[]^_`{|}~")
_ESCAPE = pattern(
    r"\\(?:\\{0,3}(?P<twice>[_*])"  # Markdown inside JSON has its backslashes doubled.
    r"|u00(?P<json>26|3[dD])|(?P<once>[!-/:-@\[-`{-~]))"
    r"|&(?:amp|#(?P<decimal>\d{2,3})|#[xX](?P<hex>[\da-fA-F]{2}));"
)


def find_escapes(text: str) -> tuple[Cut, ...]:
    """Each is labelled with the character that it stands for."""
    escapes = []
    for match in _ESCAPE.finditer(text):
        if code := match["json"] or match["hex"]:
            character = chr(int(code, 16))
        elif match["decimal"]:
            character = chr(int(match["decimal"]))
        else:
            character = match["twice"] or match["once"] or "&"
        if character in _PUNCTUATION:
            escapes.append(Cut(*match.span(), character))
    return tuple(escapes)
