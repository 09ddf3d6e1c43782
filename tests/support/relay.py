"""Stands between a client and a site of the test's own, and records what the client sent."""

import json
import threading
from contextlib import closing, contextmanager
from http.client import HTTPConnection
from http.server import BaseHTTPRequestHandler, HTTPServer
from urllib.parse import urlsplit


@contextmanager
def relay(site, *, lose_answer_to=None):
    """Gives (url, bodies). The first answer on a path that ends with `lose_answer_to` never arrives."""
    bodies = []
    to_lose = [lose_answer_to] if lose_answer_to else []

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            body = self.rfile.read(int(self.headers.get("Content-Length", 0)))
            if body:
                bodies.append(json.loads(body))
            with closing(HTTPConnection(urlsplit(site.url).netloc)) as upstream:
                upstream.request(self.command, self.path, body, dict(self.headers))
                answer = upstream.getresponse()
                content = answer.read()
            if to_lose and self.path.endswith(to_lose[0]):
                to_lose.clear()
                return
            self.send_response(answer.status)
            self.end_headers()
            self.wfile.write(content)

        def do_POST(self):
            self.do_GET()

        def log_message(self, *arguments):
            pass

    with HTTPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}", bodies
        finally:
            server.shutdown()
