from uuid import UUID

from django.http import HttpRequest, HttpResponse
from django.utils.cache import add_never_cache_headers
from ninja import Router, Status

from accounts.api_auth import REFUSALS, USER_OR_VISITOR_AUTH, LimitRefusal, Refusal
from accounts.uploads import count_uploads
from accounts.users import current_user, current_user_or_new_guest
from analysis.imports import actions, line
from analysis.imports.access import ledger_of, own_import, progress_of
from analysis.imports.schemas import Batch, Ledger, Opening, Progress
from analysis.sessions._shown_judge import Conflict, JudgeChoiceHeader, chosen_judge

router = Router(tags=["imports"])


@router.get("/ledger", auth=USER_OR_VISITOR_AUTH, response={200: Ledger, 409: Conflict, **REFUSALS})
def get_ledger(request: HttpRequest, response: HttpResponse, judge: JudgeChoiceHeader = None) -> Ledger:
    """The judge, its cost, and what is remembered of your conversations."""
    add_never_cache_headers(response)
    return ledger_of(current_user(request), judge)


@router.post("", auth=USER_OR_VISITOR_AUTH, response={201: Progress, 409: Conflict, 429: LimitRefusal, **REFUSALS})
def open_import(request: HttpRequest, opening: Opening) -> Status[Progress]:
    chosen_judge(opening.judge)
    return Status(201, progress_of(actions.open_import(owner=current_user_or_new_guest(request), opening=opening)))


@router.post(
    "/{uuid:import_id}/batches", response={202: Progress, 409: Conflict, 413: Refusal, 429: LimitRefusal, **REFUSALS}
)
def add_batch(request: HttpRequest, import_id: UUID, batch: Batch) -> Status[Progress]:
    """Safe to send again. What is over today's quota waits."""
    run = own_import(request, import_id)
    chosen_judge(run.agreed_judge)
    count_uploads(request, len(batch.conversations))
    actions.add_batch(run=run, batch=batch)
    line.advance(run.owner_id)
    return Status(202, progress_of(run))


@router.get("/{uuid:import_id}", response={200: Progress, **REFUSALS})
def get_import(request: HttpRequest, import_id: UUID) -> Progress:
    """Poll it until `in_line` is 0."""
    return progress_of(own_import(request, import_id))


@router.post("/{uuid:import_id}/withdraw", response={200: Progress, **REFUSALS})
def withdraw_rest(request: HttpRequest, import_id: UUID) -> Progress:
    """Remove the sessions that are still waiting or in line. A later import may bring them again."""
    run = own_import(request, import_id)
    actions.withdraw_rest(run=run)
    return progress_of(run)
