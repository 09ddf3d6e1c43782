class RefusalError(Exception):
    """A request is turned down. The text is a sentence for the person, and `status` is the HTTP status."""

    status = 409
