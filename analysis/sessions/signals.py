from django.dispatch import Signal

# Sent with `session` and `stored`, inside the transaction that makes `stored` the session's current report.
report_added = Signal()
