"""Grades the documents that steer an agent. docs/documents.md shows how to use it from Python."""
