from django.http import HttpRequest, HttpResponse, JsonResponse
from django.template.loader import render_to_string
from django.utils.cache import add_never_cache_headers

DISK_IS_FULL = "The site's disk is full, so this could not be saved. Try again once its operator has made room."


def refusal(request: HttpRequest, status: int, heading: str, detail: str) -> HttpResponse:
    """JSON on the API and a page elsewhere. It needs neither the database nor a user."""
    response: HttpResponse
    if request.path.startswith("/api/"):
        response = JsonResponse({"detail": detail}, status=status)
    else:
        response = HttpResponse(render_to_string("500.html", {"heading": heading, "detail": detail}), status=status)
    add_never_cache_headers(response)
    return response
