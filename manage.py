#!/usr/bin/env python
import os
import sys

from django.core.management import execute_from_command_line

from analysis.engine.environment import SettingError

if __name__ == "__main__":
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "rubric_site.settings")
    try:
        execute_from_command_line(sys.argv)
    except SettingError as error:
        sys.exit(str(error))
