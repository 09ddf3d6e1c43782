from django.core.exceptions import ValidationError
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.utils import timezone
from ninja import Field, Router, Schema, Status
from ninja.errors import HttpError

from accounts import sign_in, tokens
from accounts.addresses import clean_address
from accounts.api_auth import REFUSALS, LimitRefusal, Refusal
from accounts.deletion import delete_account
from accounts.models import ApiToken, User
from accounts.rate_limits import client_address
from accounts.schemas import Account, ShownToken, Token
from accounts.users import signed_in_user

router = Router(tags=["account"])


class TokenRequest(Schema):
    name: str


class SignInRequest(Schema):
    email: str


class AskedSignIn(Schema):
    key: str = Field(pattern="^[A-Za-z0-9]+$", description="Send it back with the code from the mail.")


class CodeAnswer(AskedSignIn):
    code: str


@router.get("", response={200: Account, **REFUSALS})
def get_account(request: HttpRequest) -> User:
    """Your plan, and today's use of your quotas."""
    return signed_in_user(request)


@router.delete("", response={204: None, **REFUSALS})
def delete_own_account(request: HttpRequest) -> Status[None]:
    """Deletes the account and everything in it, at once and for good."""
    delete_account(user=signed_in_user(request))
    return Status(204, None)


@router.get("/tokens", response={200: list[Token], **REFUSALS})
def list_tokens(request: HttpRequest) -> QuerySet[ApiToken]:
    return signed_in_user(request).api_tokens.all()


@router.post("/tokens", response={201: ShownToken, **REFUSALS})
def create_token(request: HttpRequest, response: HttpResponse, wanted: TokenRequest) -> Status[ShownToken]:
    return _new_token(response, signed_in_user(request), wanted.name)


@router.delete("/tokens/{int:token_id}", response={204: None, **REFUSALS})
def revoke_token(request: HttpRequest, token_id: int) -> Status[None]:
    tokens.revoke_token(user=signed_in_user(request), token_id=token_id)
    return Status(204, None)


@router.post("/sign-in", auth=None, response={202: AskedSignIn, 429: LimitRefusal, 503: Refusal, **REFUSALS})
def ask_to_sign_in(request: HttpRequest, wanted: SignInRequest) -> Status[AskedSignIn]:
    """Mails a code to the address."""
    try:
        email = clean_address(wanted.email)
    except ValidationError as error:
        raise HttpError(422, error.messages[0]) from None
    key = sign_in.new_secret()
    sign_in.ask(email=email, browser_key=key, client=client_address(request))
    return Status(202, AskedSignIn(key=key))


@router.post("/sign-in/code", auth=None, response={201: ShownToken, **REFUSALS})
def trade_code_for_token(request: HttpRequest, response: HttpResponse, answer: CodeAnswer) -> Status[ShownToken]:
    """Gives a token, and makes the account if need be."""
    user, _ = sign_in.use_code(code=answer.code, browser_key=answer.key)
    return _new_token(response, user, f"Signed in by code, {timezone.now():%Y-%m-%d %H:%M:%S}")


def _new_token(response: HttpResponse, user: User, name: str) -> Status[ShownToken]:
    try:
        row, secret = tokens.request_token(user=user, name=name)
    except tokens.TokenError as error:
        raise HttpError(403 if user.is_guest else 422, str(error)) from None
    response["Cache-Control"] = "no-store"
    return Status(201, ShownToken(**Token.from_orm(row).model_dump(), token=secret))
