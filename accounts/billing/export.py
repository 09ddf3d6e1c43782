from accounts.billing.models import Customer
from accounts.models import User


def exported_for_user(user: User) -> dict[str, object] | None:
    customer = Customer.objects.filter(user=user).first()
    return {"stripe_customer": customer.pk, "is_subscriber": user.is_subscriber} if customer else None
