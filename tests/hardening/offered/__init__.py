"""What a release offers to programs, a module for each kind.

A module's `describe()` gives the lines of its file in released/<version>/. `broken(lines)` gives each way in which
today's code falls short of such a file, and `ADVICE` says what to do about it. All need an empty, migrated database.
"""

from tests.hardening.offered import fields, flags, habits, names, routes, samples, tags

KINDS = {
    "names.txt": names,
    "routes.txt": routes,
    "tags.txt": tags,
    "flags.txt": flags,
    "fields.yaml": fields,
    "samples.yaml": samples,
    "habits.yaml": habits,
}
