from typing import Any

from django.contrib import admin
from django.contrib.auth.models import Group
from django.db.models import QuerySet
from django.http import HttpRequest

from accounts.models import Plan, User

admin.site.site_header = admin.site.site_title = "Rubric admin"
admin.site.index_title = "What staff can do"
admin.site.unregister(Group)


@admin.register(User)
class UserAdmin(admin.ModelAdmin):  # type: ignore[type-arg]
    """Staff may change a plan and suspend an account. Changing an address would be a way into someone's sessions."""

    list_display = ("name", "plan", "is_subscriber", "is_staff", "is_active", "created_at", "last_login")
    list_filter = ("plan", "is_subscriber", "is_staff", "is_active")
    search_fields = ("email",)
    ordering = ("-created_at",)
    fields = ("name", "plan", "is_active", "is_staff", "created_at", "last_login")
    actions = ("grant_premium", "end_premium")

    def get_queryset(self, request: HttpRequest) -> QuerySet[User]:
        return super().get_queryset(request).exclude(email=None, is_owner=False)

    def get_readonly_fields(self, request: HttpRequest, obj: User | None = None) -> list[str]:
        changeable = {"plan"} if obj and obj.is_staff else {"plan", "is_active"}
        return [field for field in self.fields if field not in changeable]

    def lookup_allowed(self, lookup: str, value: str, request: HttpRequest) -> bool:
        """PostgreSQL refuses a query that holds NUL."""
        return "\0" not in value and super().lookup_allowed(lookup, value, request)

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def has_delete_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False

    @admin.display(description="Account", ordering="email")
    def name(self, user: User) -> str:
        return str(user)

    @admin.action(description="Grant premium")
    def grant_premium(self, request: HttpRequest, users: QuerySet[User]) -> None:
        self._set_plan(request, users, Plan.PREMIUM)

    @admin.action(description="Return to the free plan")
    def end_premium(self, request: HttpRequest, users: QuerySet[User]) -> None:
        self._set_plan(request, users, Plan.FREE)

    def _set_plan(self, request: HttpRequest, users: QuerySet[User], plan: Plan) -> None:
        for user in users:
            self.log_change(request, user, f"Put on the {plan} plan.")
        self.message_user(request, f"Accounts put on the {plan} plan: {users.update(plan=plan)}.")
