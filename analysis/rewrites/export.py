from typing import Any

from analysis.rewrites.models import Rewrite, Trial
from analysis.sessions.models import PromptSession


def exported(session: PromptSession) -> list[dict[str, Any]]:
    return [
        {
            "turn": rewrite.turn,
            "weaknesses": rewrite.weaknesses,
            **_job(rewrite),
            "trials": [{"text": trial.text, **_job(trial)} for trial in rewrite.trials.all()],
        }
        for rewrite in session.rewrites.order_by("turn").prefetch_related("trials")
    ]


def _job(job: Rewrite | Trial) -> dict[str, Any]:
    state = {"status": job.status, "error": job.error, "agreed_judge": job.agreed_judge}
    return {"created_at": job.created_at.isoformat(), **state, "result": job.body}
