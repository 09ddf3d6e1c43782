import re
import subprocess
import sys

import pytest

from analysis.engine.environment import SettingError, env_secret
from tests.support.needs import PROJECT_DIR
from tests.support.processes import BIN, user_environment
from tests.support.secrets import noise

SOUND = {
    "RUBRIC_URL": "https://rubric.example.com",
    "RUBRIC_SECRET_KEY": noise(64),
    "RUBRIC_TRUSTED_PROXIES": "1",
    "EMAIL_HOST": "127.0.0.1",
}
LOAD_SETTINGS = [sys.executable, "-c", "import rubric_site.settings"]


@pytest.fixture
def start(tmp_path):
    def start(settings, command=LOAD_SETTINGS):
        environment = user_environment(tmp_path, **settings)
        return subprocess.run(command, env=environment, capture_output=True, text=True, timeout=90, check=False)

    return start


@pytest.mark.slow
def test_it_passes_djangos_deployment_checks_with_its_key_in_a_file(start, tmp_path):
    (tmp_path / "key").write_text(noise(64) + "\n")
    settings = SOUND | {"RUBRIC_SECRET_KEY": "", "RUBRIC_SECRET_KEY_FILE": str(tmp_path / "key")}
    check = [sys.executable, PROJECT_DIR / "manage.py", "check", "--deploy", "--fail-level", "WARNING"]
    assert "no issues (1 silenced)" in start(settings, check).stdout
    assert start({}, check).returncode == 1


@pytest.mark.parametrize(
    ("change", "refusal"),
    [
        ({"RUBRIC_SECRET_KEY": ""}, "RUBRIC_SECRET_KEY must"),
        ({"RUBRIC_SECRET_KEY": "x" * 64}, "RUBRIC_SECRET_KEY must"),
        ({"RUBRIC_METRICS_TOKEN": "hunter2"}, "RUBRIC_METRICS_TOKEN must"),
        ({"EMAIL_HOST": ""}, "sign-in links are printed"),
        ({"EMAIL_HOST_USER": "me"}, "EMAIL_HOST_PASSWORD must"),
        ({"RUBRIC_DEBUG": "true"}, "RUBRIC_DEBUG must"),
        ({"RUBRIC_URL": "http://rubric.example.com"}, "RUBRIC_URL must"),
        ({"RUBRIC_URL": "", "RUBRIC_ALLOWED_HOSTS": "rubric.example.com"}, "RUBRIC_URL must"),
        ({"RUBRIC_ALLOWED_HOSTS": "*"}, "not *"),
        ({"RUBRIC_TRUSTED_PROXIES": ""}, "RUBRIC_TRUSTED_PROXIES must"),
        ({"REDIS_URL": "hunter2@redis"}, "REDIS_URL must"),
        ({"RUBRIC_RETENSION_DAYS": "30"}, "Did you mean RUBRIC_RETENTION_DAYS?"),
        ({"rubric_model": "hunter2"}, "Did you mean RUBRIC_MODEL?"),
        ({"RUBRIC_COLOUR": "hunter2"}, "RUBRIC_COLOUR is not a setting."),
        ({"DATABSE_URL": "hunter2"}, "Did you mean DATABASE_URL?"),
        ({"RUBIRC_DAILY_TOKENS": "5"}, "Did you mean RUBRIC_DAILY_TOKENS?"),
    ],
)
def test_it_refuses_to_start_and_names_the_setting_but_not_its_value(start, change, refusal):
    ended = start(SOUND | change)
    assert ended.returncode == 1
    assert refusal in ended.stderr
    assert "hunter2" not in ended.stderr


@pytest.mark.slow
@pytest.mark.parametrize("command", ["rubric migrate", "rubric scheduler", "celery -A rubric_site worker"])
def test_every_process_gives_all_the_faults_in_one_line(start, command):
    program, *arguments = command.split()
    ended = start({"RUBRIC_URL": SOUND["RUBRIC_URL"]}, [BIN / program, *arguments])
    (line,) = ended.stderr.splitlines()
    assert ended.returncode
    assert all(name in line for name in SOUND.keys() - {"RUBRIC_URL"})


def test_http_and_console_mail_can_be_chosen_outright(start):
    chosen = {"RUBRIC_ALLOW_HTTP": "true", "RUBRIC_MAIL_TO_CONSOLE": "true", "RUBRIC_SECRET_KEY": noise(64)}
    assert start({"RUBRIC_URL": "http://rubric.example.com", **chosen}).returncode == 0


def test_on_loopback_a_misspelling_is_only_warned_of(start):
    ended = start({"RUBRIC_ULR": "https://rubric.example.com"})
    assert ended.returncode == 0
    assert "Did you mean RUBRIC_URL?" in ended.stderr


def test_every_setting_in_the_source_is_accepted_and_documented(start):
    sources = [path for name in ("accounts", "analysis", "rubric_site") for path in (PROJECT_DIR / name).rglob("*.py")]
    names = {name for path in sources for name in re.findall(r'"(RUBRIC_[A-Z_]+)"', path.read_text())}
    assert {"RUBRIC_MODEL_TIMEOUT", "RUBRIC_DAILY_TOKENS"} <= names
    assert start(dict.fromkeys(names - {"RUBRIC_DATA_DIR"}, "") | SOUND).stderr == ""
    manual = "".join(path.read_text() for path in (PROJECT_DIR / "docs").glob("*.md"))
    assert names - set(re.findall(r"RUBRIC_[A-Z_]+", manual)) == set()


@pytest.mark.parametrize(
    ("saved", "also_set", "refusal"), [(None, "", "can read"), ("\n", "", "empty"), ("key", "key", "not both")]
)
def test_a_secrets_file_is_never_passed_over(monkeypatch, tmp_path, saved, also_set, refusal):
    if saved:
        (tmp_path / "key").write_text(saved)
    monkeypatch.setenv("EXAMPLE", also_set)
    monkeypatch.setenv("EXAMPLE_FILE", str(tmp_path / "key"))
    with pytest.raises(SettingError, match=refusal):
        env_secret("EXAMPLE")
