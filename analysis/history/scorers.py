from analysis.sessions._scorer import Scorer

__all__ = ["Scorer"]
