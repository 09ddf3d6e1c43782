from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import render
from django.views.defaults import page_not_found

from accounts.users import current_user


def not_found(request: HttpRequest, exception: Exception) -> HttpResponse:
    """A malformed id matches no route, so the API itself never sees it."""
    if request.path.startswith("/api/"):
        return JsonResponse({"detail": "Not Found"}, status=404)
    if request.path.startswith("/staff/") and (user := current_user(request)) and not user.is_staff:
        return render(request, "accounts/staff_only.html", {"next": request.path}, status=404)
    return page_not_found(request, exception)
