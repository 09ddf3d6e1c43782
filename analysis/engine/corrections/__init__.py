"""Finds what a person keeps having to tell the AI, and words it as standing instructions. No judge is involved."""
