"""docker/compose.yaml as plain processes: the same commands and settings, at addresses on loopback."""

import http.client
import json
import os
import re
import shutil
import socket
import ssl
import subprocess
from urllib.parse import urlsplit

from tests.support.clock import SAME_CLOCK
from tests.support.manual import commands_under, shell
from tests.support.needs import PROJECT_DIR, missing
from tests.support.processes import BIN, Process, free_port, user_environment, wait_for

# Caddy signs such a name itself, and asks no one.
HOST = "rubric.localhost"


def compose_program():
    if program := shutil.which("docker-compose"):
        return [program]
    if shutil.which("docker") and not subprocess.run(["docker", "compose"], capture_output=True).returncode:
        return ["docker", "compose"]
    return missing("Docker Compose", "install it (conda-forge: docker-compose); no engine is needed")


def configure(folder, **answers):
    """Follows the manual's first steps, fills in .env, and runs `docker compose config`."""
    shutil.copytree(PROJECT_DIR / "docker", folder / "docker", ignore=shutil.ignore_patterns(".env"))
    shell(commands_under("Onto the internet")[0], cwd=folder)
    with (folder / "docker/.env").open("a") as settings:
        settings.writelines(f"{name}={value}\n" for name, value in answers.items())
    command = [*compose_program(), "config", "--format", "json"]
    return subprocess.run(command, cwd=folder / "docker", capture_output=True, text=True)


class Stack:
    def __init__(self, folder, *, database_url, redis_url, **answers):
        self.folder, self.port, self.tls_port = folder, free_port(), free_port()
        self.url = f"https://{HOST}:{self.tls_port}"
        configured = configure(folder, RUBRIC_URL=self.url, **answers)
        assert configured.returncode == 0, configured.stderr
        self.services = json.loads(configured.stdout)["services"]
        self.settings = self.services["web"]["environment"]
        self._moves = {
            r"@postgres:": "@127.0.0.1:",
            r"//redis:": "//127.0.0.1:",
            r"\bweb:": "127.0.0.1:",
            r"^0\.0\.0\.0$": "127.0.0.1",
            r"(^|:)5432\b": rf"\g<1>{urlsplit(database_url).port}",
            r"(^|:)6379\b": rf"\g<1>{urlsplit(redis_url).port}",
            r"(^|:)8000\b": rf"\g<1>{self.port}",
            r"\$\$": "$",
        }

    def _moved(self, text):
        for pattern, replacement in self._moves.items():
            text = re.sub(pattern, replacement, text)
        return text

    def _options(self, service):
        settings = {name: self._moved(value) for name, value in self.services[service].get("environment", {}).items()}
        path = os.pathsep.join([str(BIN), os.environ["PATH"]])
        return {"env": user_environment(self.folder / "data", **settings, **SAME_CLOCK, PATH=path), "cwd": self.folder}

    def run(self, service, command=None):
        command = [self._moved(str(word)) for word in command or self.services[service]["command"]]
        return subprocess.run(command, capture_output=True, text=True, **self._options(service))

    def process(self, service):
        """Prints nothing in particular when it is ready: ask `is_healthy`."""
        command = [self._moved(word) for word in self.services[service]["command"]]
        return _Unannounced(command, ready="", **self._options(service))

    def is_healthy(self, service):
        form, *command = self.services[service]["healthcheck"]["test"]
        return self.run(service, ["sh", "-c", *command] if form == "CMD-SHELL" else command).returncode == 0

    def wait_until_healthy(self, *services):
        for service in services:
            wait_for(lambda service=service: self.is_healthy(service), f"{service} to be healthy")

    def proxy(self):
        program = shutil.which("caddy") or missing("Caddy", "install it (conda-forge or Debian: caddy)")
        only_here = f"{{\n\tdefault_bind 127.0.0.1\n\thttp_port {free_port()}\n\tskip_install_trust\n\tlocal_certs"
        path = self.folder / "docker/Caddyfile"
        path.write_text(self._moved(path.read_text()).replace("{", only_here, 1))
        options = self._options("proxy")
        options["env"] |= dict.fromkeys(["XDG_DATA_HOME", "XDG_CONFIG_HOME"], str(self.folder))
        return Process([program, "run", "--config", path], ready="certificate obtained successfully", **options)

    def ask(self, path, body=None, *, headers=None, direct=False):
        """Through the proxy, or straight to the web process. Follows no redirect."""
        connection = http.client.HTTPConnection("127.0.0.1", self.port if direct else self.tls_port, timeout=60)
        if not direct:
            trust = ssl.create_default_context(cafile=self.folder / "caddy/pki/authorities/local/root.crt")
            plain = socket.create_connection(("127.0.0.1", self.tls_port), 60)
            connection.sock = trust.wrap_socket(plain, server_hostname=HOST)
        headers = {"Host": urlsplit(self.url).netloc, **(headers or {})}
        try:
            connection.request("GET" if body is None else "POST", path, body, headers)
            response = connection.getresponse()
            response.text = response.read().decode(errors="replace")
        finally:
            connection.close()
        return response

    def api(self, token, path, body=None):
        headers = {"Authorization": f"Bearer {token}", "Content-Type": "application/json"}
        response = self.ask(f"/api/v1{path}", None if body is None else json.dumps(body), headers=headers)
        assert response.status < 300, response.text
        return json.loads(response.text)


class _Unannounced(Process):
    def start(self):
        self._popen = subprocess.Popen(self._command, stdout=self._log, stderr=subprocess.STDOUT, **self._options)
