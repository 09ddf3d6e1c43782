import hashlib

from django.http import HttpRequest, HttpResponse
from django.utils.cache import get_conditional_response, patch_cache_control

from analysis.sharing.card import Card
from analysis.sharing.image import card_png


def image_response(request: HttpRequest, card: Card) -> HttpResponse:
    """Browsers may keep the image, but must ask before each use, so that revoking a link takes effect at once."""
    png = card_png(card)
    etag = f'"{hashlib.sha256(png).hexdigest()}"'
    headers = {
        "ETag": etag,
        "Content-Disposition": f'inline; filename="rubric-{card.archetype_key}-{card.score}.png"',
        "X-Robots-Tag": "noindex",
    }
    response = HttpResponse(png, content_type="image/png", headers=headers)
    patch_cache_control(response, private=True, no_cache=True)
    return get_conditional_response(request, etag=etag, response=response) or response
