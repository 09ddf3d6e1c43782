from analysis.sessions._cost import token_rates

__all__ = ["token_rates"]  # release 0.1.0 had it here
