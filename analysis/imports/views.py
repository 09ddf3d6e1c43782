from uuid import UUID

from django.contrib import messages
from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST, require_safe

from analysis.imports import actions
from analysis.imports.access import own_import, own_imports, progress_of, tokens_to_retry
from analysis.sessions._rescoring.standing import count_earlier
from analysis.sessions.consent import offered_judge

IMPORTS_PER_PAGE = 20


@require_safe
@never_cache
def import_list(request: HttpRequest) -> HttpResponse:
    page = Paginator(own_imports(request), IMPORTS_PER_PAGE).get_page(request.GET.get("page"))
    return render(request, "imports/list.html", {"page": page, "rows": [(run, progress_of(run)) for run in page]})


@require_safe
@never_cache
def import_detail(request: HttpRequest, import_id: UUID) -> HttpResponse:
    run = own_import(request, import_id)
    progress = progress_of(run)
    context = {
        "run": run,
        "progress": progress,
        "settled": progress.scored + progress.failed,
        "offered_judge": offered_judge(),
        "retry_tokens": tokens_to_retry(run) if progress.failed else None,
        "outdated": count_earlier(run.owner) if run.skipped.get("known") else 0,
    }
    return render(request, "imports/detail.html", context)


@require_POST
def retry(request: HttpRequest, import_id: UUID) -> HttpResponse:
    run = own_import(request, import_id)
    try:
        actions.retry_failed(run=run, judge=request.POST.get("judge", ""))
    except actions.ImportRefusedError as refusal:
        messages.error(request, str(refusal))
    return redirect(run)


@require_POST
def withdraw(request: HttpRequest, import_id: UUID) -> HttpResponse:
    run = own_import(request, import_id)
    actions.withdraw_rest(run=run)
    return redirect(run)
