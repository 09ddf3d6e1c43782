"""Text as it is compared: without case, accents or the curl of an apostrophe."""

from analysis.engine.text._folding import fold

__all__ = ["fold"]
