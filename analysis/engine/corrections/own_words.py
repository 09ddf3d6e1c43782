"""The sentences of a turn that the person typed."""

from analysis.engine.text._pasted_prose import LONGEST_TYPED, own_sentences

__all__ = ["LONGEST_TYPED", "own_sentences"]
