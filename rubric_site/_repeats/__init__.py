"""A write that is sent again gets its first answer. docs/api.md has the rules."""
