"""More ways to use a running site. Nothing here needs Django."""

import urllib.request


def import_over_http(site, token, sessions):
    """The import's path under /api/v1, on a running site."""
    opening = {"judge": site.api(token, "/imports/ledger")["judge"], "found": len(sessions)}
    path = f"/imports/{site.api(token, '/imports', opening)['id']}"
    for number, at in enumerate(range(0, len(sessions), 100), start=1):
        conversations = [{"session": session} for session in sessions[at : at + 100]]
        site.api(token, f"{path}/batches", {"number": number, "conversations": conversations})
    return path


def delete_over_http(site, token, path):
    request = urllib.request.Request(
        f"{site.url}/api/v1{path}", None, {"Authorization": f"Bearer {token}"}, method="DELETE"
    )
    urllib.request.urlopen(request).close()
