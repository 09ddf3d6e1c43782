"""Release 0.1.0's names for what is in `_session_table`."""

from analysis.engine._session_table import *  # noqa: F403
from analysis.engine._session_table import SessionTable

Marks = SessionTable
