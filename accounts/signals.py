from django.dispatch import Signal

# Sent with `guest` and `account` inside the sign-in's transaction, just before the guest is deleted.
# An app that has rows of the guest's moves them then.
guest_claimed = Signal()

# Sent with `user` inside the transaction that deletes them, when only their own row is locked.
user_being_deleted = Signal()
