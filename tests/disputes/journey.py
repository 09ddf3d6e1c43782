"""The steps of a dispute, through the API."""

from urllib.parse import urlsplit

from analysis.disputes.models import Dispute
from analysis.engine.rubric import load_rubric
from analysis.jobs.background import run_due_jobs
from tests.support.model_server import Reply
from tests.support.smtp import link_in

ADDRESS = "person@example.com"
SECRET = "baker@crumbs.example.org"
COMPLAINT = "My sourdough turn was misread."
TURNS = (
    f"Write a note to {SECRET} about the bakery's late flour order, in under 80 words.",
    "it doesn't work",
    "Make the zeppelin joke shorter and keep the date.",
)
PRIVATE_WORDS = (SECRET, "bakery", "zeppelin", "sourdough")


def shown_words(response):
    return [word for word in PRIVATE_WORDS if word in response.text]


def fresh(dimension, value, **changes):
    """A reply that gives the dimension this value, on the strength of turn 1."""
    evidence = [{"turn": 1, "quote": "in under 80 words", "effect": "strength"}]
    band = None if value is None else load_rubric().band_for(value).key
    finding = {"evidence": evidence, "value": value, "band": band, **changes}
    return Reply(edit=lambda verdict: verdict["dimensions"][dimension].update(finding))


def values(stored):
    return {score.dimension: score.value for score in stored.report.dimensions}


class Journey:
    def __init__(self, owner, staff, visitor, smtp, turns=TURNS):
        self.owner, self.staff, self.visitor, self.smtp = owner, staff, visitor, smtp
        self.session = owner.score(*turns)

    @property
    def current(self):
        self.session.refresh_from_db()
        return self.session.current_report

    @property
    def link(self):
        """The path of the last link that was mailed to the person."""
        return urlsplit(link_in(self.smtp.last_to(ADDRESS))).path

    @property
    def link_api(self):
        return f"/api/v1{self.link.rstrip('/')}"

    def form_url(self, dimension="context"):
        return f"/sessions/{self.session.pk}/dispute/{dimension}/"

    def send(self, dimension="context", client="127.0.0.1", **changes):
        body = {"dimension": dimension, "reason": "wrong_turn", "complaint": COMPLAINT, "email": ADDRESS, **changes}
        return self.owner.post_json(f"/api/v1/sessions/{self.session.pk}/disputes", body, REMOTE_ADDR=client)

    def start(self, dimension="context", **changes):
        response = self.send(dimension, **changes)
        assert response.status_code == 201, response.text
        return Dispute.objects.get(pk=response.json()["id"])

    def open(self, dimension="context", **changes):
        dispute = self.start(dimension, **changes)
        assert self.visitor.post_json(f"{self.link_api}/confirm").status_code == 200
        run_due_jobs()
        return reloaded(dispute)

    def decide(self, dispute, decision, **body):
        return self.staff.post_json(f"/api/v1/staff/disputes/{dispute.pk}/{decision}", body)

    def rejudge(self, dispute, faulty=(1,), **body):
        response = self.decide(dispute, "rejudge", faulty=list(faulty), **body)
        assert response.status_code == 202, response.text
        run_due_jobs()
        return reloaded(dispute)


def reloaded(dispute):
    return Dispute.objects.get(pk=dispute.pk)
