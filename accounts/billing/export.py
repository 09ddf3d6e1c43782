from accounts.billing.models import Customer
from accounts.models import User


def exported_for_user(user: User) -> dict[str, object] | None:
    customer = Customer.objects.filter(user=user).first()
    if customer is None:
        return None
    return {"stripe_customer": customer.pk, "is_subscriber": user.is_subscriber, "hold": customer.hold or None}
