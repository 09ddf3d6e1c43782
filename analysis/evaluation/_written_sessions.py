"""The model-written, model-labelled sessions in _written/. They help to fit the turn model, and measure nothing."""

from collections.abc import Iterator

from analysis.engine._bundled import package_folder, read_bundled_yaml
from analysis.engine.session import Reply, Session, Turn
from analysis.evaluation.corpus import TurnLabel


def written_sessions() -> Iterator[tuple[Session, list[TurnLabel]]]:
    """A file's name starts with the kind of its sessions."""
    for path in sorted((package_folder("analysis.evaluation") / "_written").glob("*.yaml")):
        for rows in read_bundled_yaml(path):
            turns = [Turn(text=text, reply=_reply(str(reply))) for text, reply, *_ in rows]
            labels = [TurnLabel(**dict(zip(TurnLabel.model_fields, row[2:], strict=True))) for row in rows]
            yield Session.model_validate({"source": "written", "kind": path.stem.split("-")[0], "turns": turns}), labels


def _reply(written: str) -> Reply:
    """From its length, with a c after it if it held code."""
    return Reply(length=int(written.removesuffix("c")), has_code=written.endswith("c"), has_error=False)
