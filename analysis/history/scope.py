"""Settles which sessions a history is about. Unlike scores are never put together."""

from collections import Counter
from typing import get_args

from django.db.models import Count, QuerySet

from analysis.engine.session import Kind
from analysis.history.editions import current_editions
from analysis.history.filters import Filters
from analysis.history.models import Entry
from analysis.history.schemas import Choice, Scope
from analysis.history.scorers import Scorer
from analysis.sessions._rescoring.standing import current_scorer
from analysis.sessions.templatetags.session_words import tool_name

KINDS: tuple[Kind, ...] = get_args(Kind)
KIND_NAMES = {"chat": "Chat", "agent": "Agent work"}


def find_scope(entries: QuerySet[Entry], filters: Filters) -> Scope:
    """Where the filters name no kind or scorer, it takes the one with the most sessions."""
    by_edition = entries.values_list("edition", "session__kind", "session__source", "scorer").annotate(
        everything=Count("pk"), in_dates=Count("pk", filter=filters.by_date)
    )
    editions = current_editions()
    groups = [group[1:] for group in by_edition if group[0] in editions]
    matching = [(kind, scorer, count) for kind, tool, scorer, _, count in groups if filters.tool in ("", tool)]
    kinds: Counter[str] = Counter()
    for kind, _, count in matching:
        kinds[kind] += count
    chosen_kind = filters.kind or max(KINDS, key=kinds.__getitem__)
    # A tool is chosen from those of one kind, so it doesn't narrow the other.
    for kind, tool, _, _, count in groups:
        if kind != chosen_kind and filters.tool not in ("", tool):
            kinds[kind] += count
    scorers: Counter[str] = Counter()
    for kind, scorer, count in sorted(matching, reverse=True):  # of equals, the newer rubric
        if kind == chosen_kind and count:
            scorers[scorer] += count
    tools: Counter[str] = Counter()
    for kind, tool, _, _, count in groups:
        if kind == chosen_kind:
            tools[tool] += count
    if filters.tool:
        tools[filters.tool] += 0  # so that the form shows what is in force
    choices = [Choice(key=key, name=Scorer.from_key(key).title, sessions=count) for key, count in scorers.most_common()]
    chosen = next((choice for choice in choices if filters.scorer in ("", choice.key)), None)
    others = [choice for choice in choices if choice is not chosen]
    current, everything = current_scorer(), Counter[Scorer]()
    for _, _, scorer, count, _ in groups:
        everything[Scorer.from_key(scorer)] += count
    by_this_judge = sum(count for scorer, count in everything.items() if scorer.is_same_judge(current))
    by_own_ai = sum(count for scorer, count in everything.items() if scorer.is_own_ai)
    return Scope(
        kind=chosen_kind,
        scorer=chosen,
        sessions=chosen.sessions if chosen else 0,
        all_sessions=everything.total(),
        kinds=[Choice(key=kind, name=KIND_NAMES[kind], sessions=kinds[kind]) for kind in KINDS],
        other_scorers=others,
        tools=[Choice(key=tool, name=tool_name(tool), sessions=count) for tool, count in sorted(tools.items())],
        left_out=sum(choice.sessions for choice in others),
        current_scorer=Choice(key=current.key, name=current.title, sessions=everything[current]),
        outdated=by_this_judge - everything[current],
        by_other_judges=everything.total() - by_this_judge - by_own_ai,
        by_own_ai=by_own_ai,
        being_rebuilt=sum(group[4] for group in by_edition) - everything.total(),
    )
