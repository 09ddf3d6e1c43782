"""Scores over time: the periods to draw them in, and whether they really changed."""
