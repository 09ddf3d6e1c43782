from hypothesis import HealthCheck, settings


def seeded(examples):
    """The same examples on every run, however slow the machine."""
    return settings(
        derandomize=True, database=None, deadline=None, max_examples=examples, suppress_health_check=list(HealthCheck)
    )
