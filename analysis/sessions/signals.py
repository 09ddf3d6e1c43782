from django.dispatch import Signal

# Sent with `session` and `stored`, inside the transaction that makes `stored` the session's current report.
report_added = Signal()

# Sent with `session` and `upload`, inside the transaction that stores a session which was sent on its own.
session_submitted = Signal()
