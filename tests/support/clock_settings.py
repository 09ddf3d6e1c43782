"""The real settings on the tests' clock, for a server that a test starts."""

from rubric_site.settings import *  # noqa: F403
from tests.support.clock import move_djangos_clock

move_djangos_clock()
