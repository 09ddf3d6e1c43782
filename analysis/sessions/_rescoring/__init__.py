"""Scoring a session again with the current judge. Its earlier reports stay as they are."""
