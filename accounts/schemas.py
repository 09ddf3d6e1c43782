"""An account as the API and the data download show it."""

from datetime import datetime

from ninja import Field, Schema

from accounts import quotas
from accounts.models import Plan, User


class Quota(Schema):
    kind: quotas.Kind
    used: int
    limit: int | None = Field(description="Null where there is none.")
    resets_at: datetime


class Account(Schema):
    email: str | None = Field(description="Null for a guest and for a laptop's owner.")
    plan: Plan
    is_guest: bool
    is_staff: bool
    created_at: datetime
    last_login: datetime | None
    expires_at: datetime | None = Field(description="When a guest will be deleted.")
    quotas: list[Quota]

    @staticmethod
    def resolve_plan(user: User) -> Plan:
        return Plan.PREMIUM if user.is_premium else Plan.FREE

    @staticmethod
    def resolve_quotas(user: User) -> object:
        return quotas.allowances(user)


class Token(Schema):
    id: int
    name: str
    created_at: datetime
    last_used_at: datetime | None


class ShownToken(Token):
    token: str = Field(description="Shown only this once.")
