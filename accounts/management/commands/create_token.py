from typing import Any

from django.core.exceptions import ValidationError
from django.core.management.base import BaseCommand, CommandError, CommandParser

from accounts.tokens import create_token
from accounts.users import account_for, grant_premium


class Command(BaseCommand):
    help = "Print a new API token for an address, making its account if need be."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("email", help="the account's address")
        parser.add_argument("--premium", action="store_true", help="put the account on the premium plan")

    def handle(self, *args: Any, email: str, premium: bool, **options: Any) -> None:
        try:
            user = account_for(email=email)
        except ValidationError:
            raise CommandError("That is not an email address.", returncode=2) from None
        if premium:
            grant_premium(user=user)
        self.stdout.write(create_token(user=user))
