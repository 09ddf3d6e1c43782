from ipaddress import ip_address
from urllib.parse import urlsplit

from django.conf import settings


def links_are_local() -> bool:
    """Whether the site's address leads anyone else to their own machine."""
    host = urlsplit(settings.SITE_URL).hostname or ""
    try:
        address = ip_address(host)
    except ValueError:
        return host == "localhost" or host.endswith(".localhost")
    return address.is_loopback or address.is_unspecified
