"""Rewrites of weak turns: drafted by a model or outlined from the person's own words, and tried out."""
