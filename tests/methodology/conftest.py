from tests.support.graded import add_version, command, revise_builtin  # noqa: F401
