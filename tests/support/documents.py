"""Small documents, and a model's part in grading them for the scripted server."""

import re

from tests.support.model_server import Reply

AXES = ("signal_density", "actionability", "coverage_uniformity", "source_diversity", "cross_topic_coherence")

CONTEXT = """# Bakery orders

## Commands
Run `make test` before every commit, and `make lint` after touching templates.

## Money
Store prices as whole cents, because floats lose a cent on large orders.

## Releases
Follow the checklist in deploy.md, and never push straight to the main branch.
"""
DEPLOY = (
    "# Deploying\n\nTag the release, wait for the image, then restart both ovens' tablets. See CLAUDE.md for style.\n"
)


def write_up(references=0, headings=0, diagrams=0, lines=0, paths=0):
    """A text with just these counts. `lines` is the fewest that it has."""
    rows = [
        *(f"See part{number}.py:{number}" for number in range(references)),
        *(f"## Part {number}" for number in range(headings)),
        *(["```mermaid", "```"] * diagrams),
        *(f"In src/part{number}.py" for number in range(paths)),
    ]
    return "".join(f"{row}\n" for row in [*rows, *["Prose."] * (lines - len(rows))])


def document_sent(request):
    return re.search(r"<data document>(.*?)</data>", request["messages"][1]["content"], re.DOTALL)[1]


def judged(*marks, freshness="stable", edit=None):
    """These marks for the dimensions that are asked about, in order, and 4 for the rest. Each quotes the first line."""

    def answer(request):
        asked = request["response_format"]["json_schema"]["schema"]["properties"]
        quote = document_sent(request).strip().split("\n")[0]
        findings = {
            key: {
                "evidence": [{"source": "document", "quote": quote, "effect": "strength" if mark > 3 else "weakness"}],
                "reason": f"A remark on {key}.",
                "confidence": "high",
                "mark": mark,
                "suggestion": f"Mend {key}.",
            }
            for key, mark in zip(asked["dimensions"]["properties"], [*marks, *[4] * 9], strict=False)
        }
        fields = {"dimensions": findings}
        if "freshness" in asked:
            fields["freshness"] = {"quote": quote, "reason": "It names commands.", "category": freshness}
        if edit:
            edit(fields)
        return fields

    return Reply(answer)


def revised(text):
    return Reply({"text": text, "changes": ["Named the command."]})


def criteria(*keys):
    listed = [{"key": key, "question": f"Does it give the {key}?", "weight": 2} for key in keys]
    return Reply(
        {
            "reason": "Nothing but liking could decide." if not keys else "It has a purpose.",
            "is_matter_of_taste": not keys,
            "criteria": listed,
        }
    )
