"""Asking any OpenAI-compatible server for a checked, structured answer. `client.ModelClient` is the way in."""
