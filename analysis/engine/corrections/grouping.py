"""Groups the corrections of many sessions into the instructions that they have in common."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from analysis.engine.corrections.finding import Correction
from analysis.engine.text._patterns import PHRASES

# In a large history, two sessions say much the same by coincidence.
LARGE_HISTORY = 100
_LEAST_OVERLAP = 0.55
# Keeps the work linear when a great many groups share a word.
_MOST_COMPARED = 30


class Said(NamedTuple):
    session: int
    conversation: str  # the same for copies of one session
    correction: Correction


class Repeated(NamedTuple):
    line: str
    sayings: list[Said]  # one from each conversation, in the order given


def repeated_corrections(sayings: Sequence[Said], history_size: int) -> list[Repeated]:
    """Instructions, the most repeated first."""
    fewest = 3 if history_size >= LARGE_HISTORY else 2
    repeated = []
    for places in _groups([said.correction for said in sayings]):
        group = [sayings[place] for place in sorted(places)]
        by_conversation: dict[str, Said] = {}
        for said in group:
            by_conversation.setdefault(said.conversation, said)
        # A long prompt that was sent again in a new session is one task, tried twice.
        occasions = {said.correction.resend_mark or said.conversation for said in by_conversation.values()}
        if len(occasions) >= fewest and (line := _best_line([said.correction for said in group])):
            repeated.append(Repeated(line, list(by_conversation.values())))
    return sorted(repeated, key=lambda each: -len(each.sayings))


def _groups(corrections: Sequence[Correction]) -> list[list[int]]:
    """Each wording joins the most alike of the wordings that lead a group, so that no chain drifts off the subject."""
    by_terms: defaultdict[tuple[str, ...], list[int]] = defaultdict(list)
    for place, correction in enumerate(corrections):
        by_terms[tuple(correction.terms.split())].append(place)
    groups: dict[tuple[str, ...], list[int]] = {}
    leaders_with: defaultdict[str, list[tuple[str, ...]]] = defaultdict(list)
    # Short wordings lead, since they hold the wish and little else.
    for terms in sorted(by_terms, key=lambda terms: (max(len(terms), 2), -len(by_terms[terms]), len(terms))):
        shared = Counter(leader for term in terms for leader in leaders_with[term][:_MOST_COMPARED])
        likeness, leader = max(
            ((_likeness(terms, leader, count), leader) for leader, count in shared.items()), default=(0, terms)
        )
        if likeness >= _LEAST_OVERLAP:
            groups[leader] += by_terms[terms]
        else:
            groups[terms] = by_terms[terms]
            for term in terms:
                leaders_with[term].append(terms)
    return list(groups.values())


def _likeness(one: tuple[str, ...], other: tuple[str, ...], shared: int) -> float:
    """The cosine of the two sets. A correction opens with its subject, so they must agree on that."""
    if shared == 1 and one[0] != other[0]:
        return 0
    if one[0] not in other and other[0] not in one:
        return 0
    return float(shared / (len(one) * len(other)) ** 0.5)


def _best_line(group: Sequence[Correction]) -> str:
    """The wording that says most of what the others say, adds least of its own, and stands without its session."""
    counts = Counter(term for said in group for term in said.terms.split())

    def worth(said: Correction) -> tuple[float, int]:
        typical = sum(1 if counts[term] > 1 and counts[term] >= len(group) / 3 else -0.5 for term in said.terms.split())
        as_a_rule = 1.5 if PHRASES["is_lasting"].search(said.line) else bool(PHRASES["is_firm"].search(said.line))
        return typical + as_a_rule - 2 * bool(PHRASES["points_at_something"].search(said.line)), -len(said.line)

    offered = {said.line: said for said in group if said.line}
    return max(offered.values(), key=worth).line if offered else ""
