"""Scoring in plain Python. `scoring.score_session` is the way in."""
