from typing import Any

from analysis.rewrites.models import Rewrite, Trial
from analysis.sessions.models import PromptSession


def exported(session: PromptSession) -> list[dict[str, Any]]:
    return [
        {
            "turn": rewrite.turn,
            **_job(rewrite),
            "trials": [{"text": trial.text, **_job(trial)} for trial in rewrite.trials.all()],
        }
        for rewrite in session.rewrites.order_by("turn").prefetch_related("trials")
    ]


def _job(job: Rewrite | Trial) -> dict[str, Any]:
    return {"created_at": job.created_at.isoformat(), "status": job.status, "error": job.error, "result": job.body}
