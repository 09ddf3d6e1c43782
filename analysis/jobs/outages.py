from analysis.operations._outages import PATIENCE_SECONDS, Result, logger, outlasting_outage

__all__ = ["PATIENCE_SECONDS", "Result", "logger", "outlasting_outage"]  # release 0.1.0 had them here
