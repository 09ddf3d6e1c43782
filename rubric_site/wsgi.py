import os

from django.core.wsgi import get_wsgi_application

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "rubric_site.settings")
application = get_wsgi_application()

from analysis.jobs.background import start_background_threads  # noqa: E402  (needs the apps loaded)
from rubric_site.scheduling import scheduler_is_running  # noqa: E402

start_background_threads(scheduler_is_running=scheduler_is_running)
