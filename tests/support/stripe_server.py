"""A stand-in for the few Stripe routes that we call, on loopback, with pages that pay and cancel when opened."""

import hashlib
import hmac
import itertools
import json
import threading
import time
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import parse_qsl, urlsplit

SECRET_KEY = "key-for-the-stand-in"
WEBHOOK_SECRET = "secret-for-the-stand-in"
PRICE = "price_premium"


def signed(event, *, secret=WEBHOOK_SECRET, age=0):
    """The body and header of a delivery."""
    body, sent_at = json.dumps(event), int(time.time()) - age
    signature = hmac.new(secret.encode(), f"{sent_at}.{body}".encode(), hashlib.sha256).hexdigest()
    return body, f"t={sent_at},v1={signature}"


class StripeServer(ThreadingHTTPServer):
    daemon_threads = True

    def __init__(self):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.url = f"http://127.0.0.1:{self.server_port}"
        self.customers, self.checkouts, self.subscriptions = {}, {}, {}
        self.is_down = False
        self.before_answering = lambda: None
        self._numbers = itertools.count(1)

    def __enter__(self):
        threading.Thread(target=self.serve_forever, args=[0.01], daemon=True).start()
        return self

    def __exit__(self, *exception):
        self.shutdown()
        self.server_close()

    @property
    def settings(self):
        names = {"PRICE": PRICE, "SECRET_KEY": SECRET_KEY, "WEBHOOK_SECRET": WEBHOOK_SECRET, "API_URL": self.url}
        return {f"STRIPE_{name}": value for name, value in names.items()}

    def pay(self, checkout_url):
        """Returns the event that Stripe would send."""
        checkout = self.checkouts[checkout_url.rpartition("/")[2]]
        assert checkout["status"] == "open"
        checkout["status"] = "complete"
        self._add(self.subscriptions, "subscription", customer=checkout["customer"], status="active")
        return self._event("checkout.session.completed", checkout)

    def set_status(self, status):
        """Of the newest subscription. Returns the event."""
        subscription = list(self.subscriptions.values())[-1]
        subscription["status"] = status
        return self._event(f"customer.subscription.{'deleted' if status == 'canceled' else 'updated'}", subscription)

    def delete_customer(self, customer_id):
        for subscription in _matching(self.subscriptions, customer=customer_id):
            subscription["status"] = "canceled"
        return self._event("customer.deleted", self.customers.pop(customer_id))

    def answer(self, method, path, fields):
        in_path = path.removeprefix("/v1/customers/") if method == "DELETE" else None
        if (named := in_path or fields.get("customer")) and named not in self.customers:
            param = "id" if in_path else "customer"
            return 404, {"error": {"type": "invalid_request_error", "code": "resource_missing", "param": param}}
        fields.pop("limit", None)
        match method, path:
            case "DELETE", _:
                return 200, self.delete_customer(in_path)["data"]["object"] | {"deleted": True}
            case "POST", "/v1/customers":
                return 200, self._add(self.customers, "customer", **fields)
            case "POST", "/v1/checkout/sessions":
                checkout = self._add(self.checkouts, "checkout.session", **fields)
                checkout |= {"status": "open", "url": f"{self.url}/pay/{checkout['id']}"}
                return 200, checkout
            case "POST", _ if path.endswith("/expire"):
                checkout = self.checkouts[path.split("/")[-2]]
                if checkout["status"] != "open":
                    return 400, {"error": {"type": "invalid_request_error"}}
                checkout["status"] = "expired"
                return 200, checkout
            case "POST", "/v1/billing_portal/sessions":
                self.return_url = fields["return_url"]
                return 200, self._add({}, "billing_portal.session", url=f"{self.url}/cancel")
        rows = {"/v1/subscriptions": self.subscriptions, "/v1/checkout/sessions": self.checkouts}[path]
        newest_first = _matching(rows, **fields)[::-1]
        return 200, {"object": "list", "url": path, "has_more": False, "data": newest_first}

    def _add(self, rows, kind, **fields):
        key = f"{kind[:3]}_{next(self._numbers)}"
        rows[key] = {"id": key, "object": kind, **fields}
        return rows[key]

    def _event(self, kind, subject):
        return self._add({}, "event", type=kind, data={"object": dict(subject)})


def _matching(rows, **fields):
    return [row for row in list(rows.values()) if fields.items() <= row.items()]


class _Handler(BaseHTTPRequestHandler):
    def handle_call(self):
        stripe, url = self.server, urlsplit(self.path)
        if url.path.startswith("/pay/"):
            return self.send(303, Location=stripe.pay(url.path)["data"]["object"]["success_url"])
        if url.path == "/cancel":
            stripe.set_status("canceled")
            return self.send(303, Location=stripe.return_url)
        if stripe.is_down or self.headers["Authorization"] != f"Bearer {SECRET_KEY}":
            return self.send(500 if stripe.is_down else 401, json.dumps({"error": {"type": "api_error"}}))
        form = self.rfile.read(int(self.headers["Content-Length"] or 0)).decode()
        status, answer = stripe.answer(self.command, url.path, dict(parse_qsl(form or url.query)))
        body = json.dumps(answer)
        stripe.before_answering()
        return self.send(status, body)

    do_GET = do_POST = do_DELETE = handle_call  # noqa: N815

    def send(self, status, body="", **headers):
        self.send_response(status)
        for name, value in {"Content-Length": len(body), **headers}.items():
            self.send_header(name, value)
        self.end_headers()
        self.wfile.write(body.encode())

    def log_message(self, *arguments):
        pass
