"""Measuring and fitting judges against graded sessions."""
