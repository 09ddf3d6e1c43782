from tests.support.graded import add_version, revise_builtin  # noqa: F401
