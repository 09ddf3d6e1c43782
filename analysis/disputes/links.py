"""The emailed link. It confirms a dispute once, and from then on only shows how it stands."""

from uuid import UUID

from django.conf import settings
from django.core import signing
from django.urls import reverse

from accounts._refusals import RefusalError
from analysis.disputes.models import Dispute


class LinkRefusedError(RefusalError):
    status = 410


class AlteredLinkError(LinkRefusedError):
    status = 404


def link_for(dispute: Dispute) -> str:
    return settings.SITE_URL + reverse("disputes:link", args=[_signer().sign(dispute.pk.hex)])


def signed_dispute_id(token: str) -> UUID:
    try:
        return UUID(_signer().unsign(token))
    except signing.BadSignature:
        raise AlteredLinkError("This link is not one that we sent. Check that all of it was copied.") from None


def _signer() -> signing.Signer:
    return signing.Signer(salt="disputes.link", sep=".")
