"""What an operator sets and watches for the whole site: the token budget, redaction, and the figures for metrics."""
