from django.dispatch import Signal

# Sent with `guest` and `account` inside the sign-in's transaction, just before the guest is deleted.
# An app that has rows of the guest's moves them then.
guest_claimed = Signal()
