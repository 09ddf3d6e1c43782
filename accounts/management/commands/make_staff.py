from typing import Any

from django.core.exceptions import ValidationError
from django.core.management.base import BaseCommand, CommandError, CommandParser

from accounts.addresses import clean_address
from accounts.models import User
from accounts.users import account_for, make_staff


class Command(BaseCommand):
    help = "Let an address into the admin, making its account if need be."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("email", help="the account's address")
        parser.add_argument("--remove", action="store_true", help="take it out of the staff instead")

    def handle(self, *args: Any, email: str, remove: bool, **options: Any) -> None:
        try:
            if not remove:
                user = account_for(email=email)
                make_staff(user=user)
                self.stdout.write(f"{user} is staff, and can sign in at /admin/.")
            elif User.objects.filter(email=clean_address(email), is_staff=True).update(is_staff=False):
                self.stdout.write(f"{email} is no longer staff.")
            else:
                raise CommandError("No staff account has that address.", returncode=2)
        except ValidationError:
            raise CommandError("That is not an email address.", returncode=2) from None
