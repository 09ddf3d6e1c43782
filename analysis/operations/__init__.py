"""What an operator sets and watches for the whole site: the token budget, retention, and the figures for metrics."""
