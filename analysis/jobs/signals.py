from django.dispatch import Signal

# Sent with `job`, outside any transaction, when a worker has finished with it for now, whatever the outcome.
job_ran = Signal()
