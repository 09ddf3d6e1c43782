from typing import Any

from django.http import HttpRequest, StreamingHttpResponse
from ninja import Router

from accounts.api_auth import REFUSALS
from accounts.users import signed_in_user
from analysis.export.document import download

router = Router(tags=["account"])


@router.get("/account/export", response={200: dict[str, Any], **REFUSALS})
def export_account(request: HttpRequest) -> StreamingHttpResponse:
    """All that the site holds about you: the account, and every session with its turns, reports and what followed."""
    return download(signed_in_user(request))
