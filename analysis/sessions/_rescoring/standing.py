"""Which reports are not the current judge's, and what scoring them again would take."""

from collections import Counter

from django.db.models import Count, Min, Q, QuerySet
from django.urls import reverse

from accounts import quotas
from accounts.models import User
from analysis.engine.judges.base import Judge, identity
from analysis.engine.judges.configured import configured_judge
from analysis.engine.rubric import load_rubric
from analysis.engine.wording import OWN_AI
from analysis.jobs.models import Status
from analysis.sessions._admission import PENDING
from analysis.sessions._cost import token_rates
from analysis.sessions._rescoring.schemas import Outdated, ReportLine, Rescoring, SessionRescoring
from analysis.sessions._scorer import Scorer
from analysis.sessions.consent import judges_on_offer, offered_judge
from analysis.sessions.models import PromptSession, StoredReport, Transcript

Sessions = QuerySet[PromptSession]

_SCORER_FIELDS = [f"current_report__{field}" for field in Scorer._fields]
_BY_OWN_AI = Q(current_report__judge=OWN_AI)


def current_scorer() -> Scorer:
    return scorer_of(configured_judge())


def scorer_of(judge: Judge) -> Scorer:
    name, model, revision = identity(judge)
    return Scorer(load_rubric().version, name, model or "", revision)


def standing_for_report(session: PromptSession, stored: StoredReport) -> SessionRescoring | None:
    """None if the site's judge made the report, which leaves its page nothing to offer."""
    return session_standing(session) if stored.scorer != current_scorer() else None


def history_of(owner: User) -> Sessions:
    """What a bulk rescore may take. A replaced version, or an own-AI reading, is scored again only by itself."""
    return _counted(owner).exclude(_BY_OWN_AI & ~_under_way())


def only(session: PromptSession) -> Sessions:
    return PromptSession.objects.filter(pk=session.pk, current_report__isnull=False)


def can_be_asked_for(sessions: Sessions, *, change_judge: bool) -> Sessions:
    outdated = sessions.exclude(_by_current_scorer()).exclude(_under_way())
    return outdated if change_judge else outdated.filter(_by_this_judge())


def count_earlier(owner: User | None) -> int:
    """The sessions for which lists offer a rescore unasked. Another judge's reports may well be the better ones."""
    return can_be_asked_for(history_of(owner), change_judge=False).count() if owner else 0


def count_under_way(owner: User | None) -> int:
    return owner.rescores.filter(status__in=PENDING, session__is_replaced=False).count() if owner else 0


def history_standing(owner: User) -> Rescoring:
    standing = _standing(owner, history_of(owner), reverse("sessions:rescore_history"))
    return standing.model_copy(update={"own_ai": _counted(owner).filter(_BY_OWN_AI).exclude(_under_way()).count()})


def session_standing(session: PromptSession) -> SessionRescoring:
    standing = _standing(session.owner, only(session), reverse("sessions:rescore", args=[session.pk]))
    return SessionRescoring(**dict(standing), id=session.pk, reports=report_lines(session))


def report_lines(session: PromptSession) -> list[ReportLine]:
    return [
        ReportLine(
            number=number,
            score=stored.score,
            scored_by=stored.scorer.title,
            created_at=stored.created_at,
            url=reverse("disputes:report", args=[session.pk, number]),
        )
        for number, stored in enumerate(session.reports.defer("body").order_by("pk"), start=1)
    ]


def _counted(owner: User) -> Sessions:
    return owner.prompt_sessions.filter(is_replaced=False, current_report__isnull=False)


def _standing(owner: User, sessions: Sessions, url: str) -> Rescoring:
    # Read first, so that a job which ends meanwhile keeps whoever polls going for one more round.
    line = sessions.filter(_under_way()).aggregate(
        all=Count("pk"), waiting=Count("rescore__waits_until"), until=Min("rescore__waits_until")
    )
    outdated = can_be_asked_for(sessions, change_judge=True)
    failed = outdated.filter(rescore__status=Status.FAILED).values_list("rescore__error").annotate(Count("pk"))
    failed_because = Counter(dict(failed))
    spends_quota = quotas.judge_is_model()
    return Rescoring(
        url=url,
        judge=offered_judge(),
        scorer=current_scorer().title,
        spends_quota=spends_quota,
        quota_left=quotas.scores_left(owner) if spends_quota else None,
        current=sessions.filter(_by_current_scorer()).count(),
        earlier=_describe(outdated.filter(_by_this_judge())),
        other_judges=_describe(outdated.exclude(_by_this_judge())),
        in_line=line["all"] - line["waiting"],
        waiting=line["waiting"],
        waits_until=line["until"],
        failed=failed_because.total(),
        failed_because=dict(failed_because.most_common()),
    )


def _describe(sessions: Sessions) -> Outdated:
    groups = sessions.values_list(*_SCORER_FIELDS).annotate(count=Count("pk")).order_by("-count")
    scored_by = {Scorer(*fields).title: count for *fields, count in groups}
    if not scored_by:
        return Outdated(sessions=0, scored_by={}, tokens=0 if quotas.judge_is_model() else None, shared=0, disputed=0)
    return Outdated(
        sessions=sum(scored_by.values()),
        scored_by=scored_by,
        tokens=_tokens(sessions),
        shared=sessions.filter(share__isnull=False).count(),
        disputed=sessions.filter(disputes__state__in=["unconfirmed", "open", "rejudged"]).distinct().count(),
    )


def _tokens(sessions: Sessions) -> int | None:
    if (rates := token_rates()) is None:
        return None
    sizes = list(sessions.filter(version__isnull=False).values_list("turn_count", "version__size"))
    # Only the few sessions that are no conversation's version have to be opened.
    unmeasured = Transcript.objects.filter(session__in=sessions.filter(version__isnull=True))
    for turns in unmeasured.values_list("turns", flat=True).iterator(chunk_size=1):
        sizes.append((len(turns), sum(len(turn["text"].encode()) for turn in turns)))
    tokens = sum(rates.tokens(turns=turns, size=size) for turns, size in sizes)
    return round(tokens, 2 - len(str(tokens)))  # more digits would claim too much


def _by_current_scorer() -> Q:
    return Q(**dict(zip(_SCORER_FIELDS, current_scorer(), strict=True)))


def _by_this_judge() -> Q:
    scorer = current_scorer()
    return Q(current_report__judge=scorer.judge, current_report__model=scorer.model)


def _under_way() -> Q:
    """One that is held for a judge that the site no longer has will never start, so it may be asked for anew."""
    will_run = Q(rescore__agreed_judge__in=judges_on_offer()) | Q(rescore__due_at__isnull=False)
    return Q(rescore__status__in=PENDING) & will_run
