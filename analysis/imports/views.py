from uuid import UUID

from django.contrib import messages
from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST, require_safe

from analysis.imports import actions
from analysis.imports._stuck import count_stranded, handed_over, stuck
from analysis.imports.access import own_import, own_imports, progress_of, tokens_to_retry
from analysis.sessions._next_try import first_put_off
from analysis.sessions._rescoring.standing import count_earlier
from analysis.sessions._scorer import BUILTIN_JUDGE
from analysis.sessions.models import PromptSession
from analysis.sessions.retries import judge_to_retry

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
    judge = judge_to_retry(run.agreed_judge)
    context = {
        "run": run,
        "progress": progress,
        "settled": progress.scored + progress.failed,
        "put_off": first_put_off(PromptSession.objects.filter(version__brought_by=run)),
        "stranded": (stranded := count_stranded(run)),
        "offered_judge": judge,
        "retry_tokens": tokens_to_retry(run, judge) if progress.failed or stranded else None,
        "builtin_judge": BUILTIN_JUDGE,
        "for_builtin": 0 if judge == BUILTIN_JUDGE else stuck(run, BUILTIN_JUDGE).count(),
        "handed_over": handed_over(run),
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
