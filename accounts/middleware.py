from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.deprecation import MiddlewareMixin

from accounts.rate_limits import RateLimitedError


class RateLimitPageMiddleware(MiddlewareMixin):
    """Explains a limit for views that have no form to show it in."""

    def process_exception(self, request: HttpRequest, error: Exception) -> HttpResponse | None:
        if not isinstance(error, RateLimitedError):
            return None
        response = render(request, "accounts/limit_reached.html", {"reason": str(error)}, status=429)
        response["Retry-After"] = error.retry_after
        return response
