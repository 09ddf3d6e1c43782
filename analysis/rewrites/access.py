"""The only way to load rewrites and trials for a request. They can be read after premium has ended."""

from uuid import UUID

from django.http import HttpRequest
from django.shortcuts import get_object_or_404

from analysis.rewrites.models import Rewrite, Trial
from analysis.sessions.access import own_session


def own_rewrite(request: HttpRequest, session_id: UUID, turn: int) -> Rewrite:
    return get_object_or_404(own_session(request, session_id).rewrites.all(), turn=turn)


def own_trial(request: HttpRequest, session_id: UUID, turn: int, trial_id: UUID) -> Trial:
    return get_object_or_404(own_rewrite(request, session_id, turn).trials.all(), pk=trial_id)
