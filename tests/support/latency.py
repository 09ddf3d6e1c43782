"""A slow network between a browser and a site of the test's own."""

import threading
import time
from contextlib import closing, suppress
from http.client import HTTPConnection
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import urlsplit

ONE_WAY_SECONDS = 0.15


class SlowNetwork(ThreadingHTTPServer):
    """Open its `url` in place of the site's. `posts` has the path of each POST, answered or not."""

    def __init__(self, site):
        super().__init__(("127.0.0.1", 0), _Carrier)
        self.site, self.posts = site, []
        self.url = f"http://127.0.0.1:{self.server_port}"
        threading.Thread(target=self.serve_forever, args=(0.01,), daemon=True).start()

    def __exit__(self, *exception):
        self.shutdown()
        self.server_close()


class _Carrier(BaseHTTPRequestHandler):
    def do_GET(self):
        body = self.rfile.read(int(self.headers.get("Content-Length", 0)))
        delay = 0 if self.path.startswith("/static/") else ONE_WAY_SECONDS
        time.sleep(delay)
        with closing(HTTPConnection(urlsplit(self.server.site.url).netloc)) as upstream:
            upstream.request(self.command, self.path, body, dict(self.headers))
            answer = upstream.getresponse()
            content = answer.read()
        time.sleep(delay)
        with suppress(ConnectionError):  # a second click makes the browser hang up on the first
            self.send_response_only(answer.status)
            for name, value in answer.getheaders():
                if name.lower() != "transfer-encoding":
                    self.send_header(name, value)
            self.end_headers()
            self.wfile.write(content)

    def do_POST(self):
        self.server.posts.append(self.path)
        self.do_GET()
