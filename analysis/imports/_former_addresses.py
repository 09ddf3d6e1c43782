from django.http import Http404, HttpRequest, HttpResponse, HttpResponseRedirect
from django.utils.deprecation import MiddlewareMixin

from analysis.imports.access import session_in_place_of


class FormerAddressMiddleware(MiddlewareMixin):
    """Leads from any page of a copy that was dropped at sign-in to the same page of the one that was kept."""

    def process_exception(self, request: HttpRequest, exception: Exception) -> HttpResponse | None:
        former = request.resolver_match and request.resolver_match.kwargs.get("session_id")
        if not (former and isinstance(exception, Http404) and request.method in ("GET", "HEAD")):
            return None
        kept = session_in_place_of(request, former)
        return HttpResponseRedirect(request.get_full_path().replace(str(former), str(kept), 1)) if kept else None
