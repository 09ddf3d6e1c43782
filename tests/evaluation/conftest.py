from tests.support.graded import add_version, command  # noqa: F401
