#!/usr/bin/env python
import os
import sys

from django.core.management import execute_from_command_line

from analysis.engine._full_disk import is_full_disk
from analysis.engine.environment import SettingError

if __name__ == "__main__":
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "rubric_site.settings")
    try:
        execute_from_command_line(sys.argv)
    except SettingError as error:
        sys.exit(str(error))
    except Exception as error:
        if not is_full_disk(error):
            raise
        sys.exit("The disk is full. Make room, then run this again.")
