"""The sentences of a turn that the person typed."""

from analysis.engine.text._typed_lines import LONGEST_TYPED, own_sentences

__all__ = ["LONGEST_TYPED", "own_sentences"]
