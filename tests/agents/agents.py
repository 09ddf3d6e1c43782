"""How each agent is set up, and what is done in it. Each session yields the words that count as typed."""

import json
from collections.abc import Callable
from dataclasses import dataclass

from tests.agents.stand_in import REPLY
from tests.agents.terminal import DOWN, ENTER, ESCAPE, TAB, UP
from tests.readers.records import PRIVATE

KEY = "key-for-the-stand-in-model"
FIRST = "Add a pickup time to each order."
SECOND = "Find out why <pickup-time> is empty in the form."
ANSWER = "Neither: use the shop's own clock."
PLANNED = "split the order form in two"
PASTED = "\n".join(f"Order {number} was saved with an empty pickup time." for number in range(30))
OPTIONS = [{"label": f"{PRIVATE} {zone}", "description": PRIVATE} for zone in ("UTC", "local")]
QUESTION = {"question": f"Which zone, {PRIVATE}?", "header": "Zone", "options": OPTIONS}


@dataclass(frozen=True)
class Agent:
    package: str
    program: str
    logs: str  # a pattern under the home folder
    machine_settings: tuple[str, ...]  # folders that it reads whatever the home folder is
    set_up: Callable  # (home, project, url), giving its own variables
    session: Callable  # (terminal, model)
    headless: tuple[str, ...]  # what stands before a prompt on the command line
    holds_back_headless: bool = False
    flags: tuple[str, ...] = ()  # for the session in a terminal


def write(path, content):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(content if isinstance(content, str) else json.dumps(content))


def ask(terminal, words, command="", then=REPLY):
    terminal.enter(command + words, then)
    return words


def set_up_claude_code(home, project, url):
    state = {"hasCompletedOnboarding": True, "customApiKeyResponses": {"approved": [KEY[-20:]]}}
    write(home / ".claude.json", {**state, "projects": {str(project): {"hasTrustDialogAccepted": True}}})
    write(home / ".claude" / "settings.json", {"permissions": {"defaultMode": "default"}})
    write(home / ".claude" / "commands" / "tidy.md", f"{PRIVATE} expansion: $ARGUMENTS")
    quiet = ("CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC", "DISABLE_TELEMETRY", "DISABLE_AUTOUPDATER")
    return {"ANTHROPIC_BASE_URL": url, "ANTHROPIC_API_KEY": KEY, **dict.fromkeys(quiet, "1")}


def use_claude_code(terminal, model):
    terminal.wait_for("manual mode")
    terminal.press(ESCAPE)  # Declines the offer of another mode.
    model.will_call("Bash", command="cat notes.txt")
    yield ask(terminal, FIRST)

    model.will_call("AskUserQuestion", questions=[{**QUESTION, "multiSelect": False}])
    yield ask(terminal, SECOND, then="Which zone")
    terminal.press(DOWN, DOWN)
    yield ask(terminal, ANSWER)

    model.will_call("AskUserQuestion", questions=[{**QUESTION, "multiSelect": False}])
    yield ask(terminal, "Ask me again.", then="Which zone")
    terminal.press(ENTER)
    terminal.wait_for(REPLY)

    model.will_call("AskUserQuestion", questions=[{**QUESTION, "multiSelect": True}])
    yield ask(terminal, "Let me pick several.", then="Which zone")
    terminal.press(ENTER, DOWN, DOWN, "and Lisbon, in summer", DOWN, ENTER)
    terminal.wait_for(REPLY)
    yield "and Lisbon, in summer"

    model.will_call("Bash", command="touch orders.txt")
    yield ask(terminal, "Start the file.", then="Do you want")
    terminal.press(UP, TAB)
    yield ask(terminal, "Call it pickups.txt instead.")

    yield ask(terminal, "the receipts", "/tidy ")
    yield ask(terminal, "Implement the following plan: rename, then test.")
    terminal.paste(PASTED)
    yield f"{PASTED}\n\n{ask(terminal, 'What failed?')}"
    terminal.press("!")
    terminal.enter("cat notes.txt", then=PRIVATE)
    terminal.enter("/compact", then="Compacted")
    yield ask(terminal, PLANNED, "/plan ")
    yield ask(terminal, "the form is split", "/goal ")
    terminal.press(ESCAPE)
    terminal.leave_with("/exit")


CODEX_SETTINGS = """
model = "stand-in"
model_provider = "stand-in"
check_for_update_on_startup = false
cli_auth_credentials_store = "file"
analytics.enabled = false
feedback.enabled = false
model_providers.stand-in = {{ name = "Stand-in", base_url = "{url}/v1", wire_api = "responses" }}
projects."{project}".trust_level = "trusted"
"""


def set_up_codex(home, project, url):
    write(home / ".codex" / "config.toml", CODEX_SETTINGS.format(url=url, project=project))
    return {}


def use_codex(terminal, model):
    terminal.wait_for("stand-in")
    model.will_call("exec_command", cmd="cat notes.txt")
    yield ask(terminal, FIRST)
    terminal.enter("!cat notes.txt", then=PRIVATE)
    terminal.enter("/compact", then="compacted")
    yield ask(terminal, SECOND)

    yield ask(terminal, "Make every order test pass.", "/goal ")
    terminal.press(ESCAPE)
    terminal.enter("/goal clear", then="cleared")

    model.will_call("request_user_input", questions=[{**QUESTION, "id": "zone"}])
    yield ask(terminal, PLANNED, "/plan ", then="Which zone")
    terminal.press(DOWN, DOWN, TAB)
    yield ask(terminal, ANSWER)

    model.will_call("request_user_input", questions=[{**QUESTION, "id": "zone"}])
    yield ask(terminal, "Ask me again.", then="Which zone")
    terminal.press(ENTER)
    terminal.wait_for(REPLY)
    terminal.leave_with("/quit")


def set_up_gemini_cli(home, project, url):
    settings = {
        "general": {"enableAutoUpdate": False, "enableAutoUpdateNotification": False},
        "privacy": {"usageStatisticsEnabled": False},
        "telemetry": {"enabled": False},
        "security": {"auth": {"selectedType": "gemini-api-key"}, "folderTrust": {"enabled": False}},
        "model": {"name": "gemini-2.5-flash"},
        "tools": {"useRipgrep": False},
        "experimental": {"modelSteering": True},
    }
    write(home / ".gemini" / "settings.json", settings)
    write(home / ".gemini" / "commands" / "tidy.toml", f'prompt = "{PRIVATE} expansion: {{{{args}}}}"')
    return {"GOOGLE_GEMINI_BASE_URL": url, "GEMINI_API_KEY": KEY, "GEMINI_FORCE_FILE_STORAGE": "true"}


def use_gemini_cli(terminal, model):
    terminal.wait_for("Type your message")
    model.will_call("read_file", file_path="notes.txt")
    yield ask(terminal, FIRST)
    yield ask(terminal, "Sum up @notes.txt for me.")

    model.will_call("ask_user", questions=[{**QUESTION, "type": "choice"}])
    yield ask(terminal, SECOND, then="Enter a custom value")
    terminal.press(DOWN, DOWN)
    yield ask(terminal, ANSWER)

    model.will_call("ask_user", questions=[{**QUESTION, "type": "choice"}])
    yield ask(terminal, "Ask me again.", then="Enter a custom value")
    terminal.press(ENTER)
    terminal.wait_for(REPLY)

    yield ask(terminal, "the receipts", "/tidy ")
    terminal.press("!")
    terminal.enter("cat notes.txt", then=PRIVATE)
    terminal.press(ESCAPE)
    yield ask(terminal, "Now the invoices.")
    terminal.enter("/compress", then="compressed")
    yield ask(terminal, PLANNED, "/plan ")
    terminal.leave_with("/quit")


AGENTS = {
    "claude-code": Agent(
        "@anthropic-ai/claude-code",
        "claude",
        ".claude/projects/*/*.jsonl",
        ("/etc/claude-code", "/Library/Application Support/ClaudeCode"),
        set_up_claude_code,
        use_claude_code,
        ("--print",),
    ),
    "codex": Agent(
        "@openai/codex",
        "codex",
        ".codex/sessions/*/*/*/rollout-*",
        ("/etc/codex",),
        set_up_codex,
        use_codex,
        ("exec", "--skip-git-repo-check"),
        holds_back_headless=True,
        flags=("--no-daemon",),  # The daemon would outlive the check, and look for updates.
    ),
    "gemini-cli": Agent(
        "@google/gemini-cli",
        "gemini",
        ".gemini/tmp/*/chats/session-*",
        ("/etc/gemini-cli", "/Library/Application Support/GeminiCli"),
        set_up_gemini_cli,
        use_gemini_cli,
        ("--prompt",),
    ),
}
