"""A wheel holds `templates/` and `static/` in this package. In a checkout they are links to the top folders."""

from analysis.engine._bundled import package_folder

ASSETS_DIR = package_folder(__name__)
