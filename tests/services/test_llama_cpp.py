"""The protocol, against a real llama.cpp server. A model this small can't judge, so nothing here looks at quality."""

import json
import socket
import subprocess
import time
from contextlib import suppress
from typing import Literal

import httpx2
import pytest
from pydantic import BaseModel

from analysis.engine.errors import JudgeFailedError
from analysis.engine.judges.configured import configured_judge
from analysis.engine.judges.llm.answer import answer_type
from analysis.engine.judges.llm.prompt import instructions
from analysis.engine.model.client import ModelClient, Question
from analysis.engine.model.schema import strict_schema
from analysis.engine.model.settings import model_settings
from analysis.engine.model.tokens import estimate_tokens, fewest_tokens
from analysis.engine.model.transport import complete
from analysis.engine.rubric import load_rubric
from analysis.engine.scoring import make_brief, make_report
from tests.support import needs
from tests.support.sessions import make_session

SERVER = needs.PROJECT_DIR / ".tools/llama.cpp/bin/llama-server"
MODEL = needs.PROJECT_DIR / ".tools/smollm2-135m-instruct.gguf"
KEY = "key-for-llama"
CONTEXT = 4096
ASK = "Sort the orders by date"


@pytest.fixture(scope="module")
def llama(tmp_path_factory):
    if not (SERVER.exists() and MODEL.exists()):
        needs.missing("llama.cpp and its test model", "run .ci/install-test-model")
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    options = f"--host 127.0.0.1 --port {port} --ctx-size {CONTEXT} --parallel 1 --api-key {KEY}"
    # More threads spin waiting for each other on a busy machine. The rest is several times faster on a CPU.
    options += " --threads 1 --flash-attn off --cache-type-k f32 --cache-type-v f32"
    log = tmp_path_factory.mktemp("llama") / "server.log"
    with (
        log.open("wb") as output,
        subprocess.Popen([SERVER, "--model", MODEL, *options.split()], stdout=output, stderr=output) as process,
        httpx2.Client(base_url=f"http://127.0.0.1:{port}", headers={"Authorization": f"Bearer {KEY}"}) as http,
    ):
        try:
            wait_until_healthy(http, process, log)
            yield http
        finally:
            process.kill()


def wait_until_healthy(http, process, log):
    deadline = time.monotonic() + 120
    while process.poll() is None and time.monotonic() < deadline:
        with suppress(httpx2.TransportError):
            if http.get("/health").is_success:
                return
        time.sleep(0.2)
    pytest.fail(f"llama-server did not start:\n{log.read_text()[-2000:]}")


@pytest.fixture(autouse=True)
def environment(llama, monkeypatch):
    monkeypatch.setenv("RUBRIC_MODEL", "smollm2")
    monkeypatch.setenv("OPENAI_BASE_URL", str(llama.base_url.join("/v1")))
    monkeypatch.setenv("OPENAI_API_KEY", KEY)
    monkeypatch.setenv("RUBRIC_MODEL_TIMEOUT", "900")
    monkeypatch.setenv("RUBRIC_MODEL_EXTRA", '{"temperature": 0}')


class Colour(BaseModel):
    colour: Literal["teal", "mauve"]


def ask_for_a_colour(client, find_faults=lambda answer: []):
    return client.ask(Colour, lambda room: Question("Be brief.", "Name a colour.", find_faults))


def format_for(schema):
    return {"type": "json_schema", "json_schema": {"name": "answer", "strict": True, "schema": schema}}


def test_the_server_holds_the_model_to_our_schema():
    client = ModelClient(model_settings())
    assert ask_for_a_colour(client).colour in ("teal", "mauve")
    assert client.usage.calls == 1
    assert client.usage.prompt_tokens > client.usage.completion_tokens > 0


def test_the_judges_schema_becomes_a_grammar():
    """The prompt never mentions JSON, so only the grammar can make the model start this way."""
    rubric = load_rubric()
    request = {
        "model": "smollm2",
        "messages": [{"role": "user", "content": "Hello."}],
        "max_tokens": 40,
        "response_format": format_for(strict_schema(answer_type(rubric))),
    }
    reply = "".join(complete(model_settings(), request, seconds=300).text.split())
    assert reply.startswith('{"moves":[')


def test_the_chat_template_takes_a_repair_round():
    client, rounds = ModelClient(model_settings()), iter([["Choose again."], []])
    ask_for_a_colour(client, lambda answer: next(rounds))
    assert client.usage.calls == 2


@pytest.mark.parametrize(
    ("setting", "value", "message"),
    [("OPENAI_API_KEY", "wrong", "did not accept the API key"), ("RUBRIC_OUTPUT_TOKENS", "3", "was cut off")],
)
def test_the_servers_own_failures_are_understood(monkeypatch, setting, value, message):
    monkeypatch.setenv(setting, value)
    with pytest.raises(JudgeFailedError, match=message):
        ask_for_a_colour(ModelClient(model_settings()))


@pytest.mark.parametrize(
    "text",
    [
        instructions(load_rubric(), terse=False),
        'def total(rows):\n    return sum(r["qty"] * r["price"] for r in rows if r.get("id") != 0x1F)  # 2026-05-01\n',
        "请把这份季度报告改写成三段摘要，保留所有数字，不要添加新的内容。",
        "Перепиши это письмо вежливее, но сохрани срок и сумму.",
    ],
    ids=["english", "code", "chinese", "russian"],
)
def test_estimates_bracket_the_real_count_of_tokens(llama, text):
    real = len(llama.post("/tokenize", json={"content": text}, timeout=60).json()["tokens"])
    assert fewest_tokens([{"content": text}]) <= real <= estimate_tokens(text)


def test_a_session_that_overflows_the_real_context_is_refitted_and_scored(monkeypatch):
    rubric = load_rubric()
    brief = make_brief(make_session(f"{ASK}:" + " international transportation" * 3000, "Newest first."), rubric)
    response_format = format_for(narrowed(strict_schema(answer_type(rubric)), brief))
    monkeypatch.setenv("RUBRIC_MODEL_EXTRA", json.dumps({"temperature": 0, "response_format": response_format}))
    judge = configured_judge()

    report = make_report(brief, judge.assess(brief), judge)

    assert (report.judge, report.model, report.clipped_turns) == ("llm", "smollm2", (1,))
    assert report.usage.calls == 1
    assert CONTEXT / 4 < report.usage.prompt_tokens + report.usage.completion_tokens < CONTEXT
    assert {cited.quote for score in report.dimensions for cited in score.evidence_refs} == {ASK}


def narrowed(schema, brief):
    """The judge's own schema, allowing only answers that keep the rules, since this model can't keep them unaided."""
    band = brief.rubric.bands[1]
    first, *others = brief.rubric.dimensions
    evidence = [{"turn": 1, "quote": ASK.lower(), "effect": "weakness"}]
    marks = {"needed": True, "rationale": "Vague.", "confidence": "high", "band": band.key}
    findings = schema["properties"]["dimensions"]
    free = findings["properties"][first.key]
    allow(free, evidence=evidence, **marks, suggestion="")
    free["properties"]["value"] = {"type": "integer", "minimum": band.low, "maximum": band.high}
    # Dictated whole, or the model's indentation would double the time.
    for other in others:
        finding = {"evidence": evidence, "checks": ["no"] * len(other.checks), **marks, "value": band.low}
        allow(findings, **{other.key: finding})
    allow(schema["properties"]["archetype"], turns=[1], reason="Quick.", key=brief.candidates[0])
    allow(schema, moves=[], better=[])
    schema["properties"]["weakest_turns"]["items"]["enum"] = [1, 2]
    return schema


def allow(schema, **values):
    schema["properties"] |= {name: {"enum": [value]} for name, value in values.items()}
