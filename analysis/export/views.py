from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, StreamingHttpResponse
from django.views.decorators.http import require_GET

from accounts.users import signed_in_user
from analysis.export.document import download


@require_GET
@login_required(redirect_field_name=None)
def all_my_data(request: HttpRequest) -> StreamingHttpResponse:
    return download(signed_in_user(request))
