"""One settings file, fed by the environment. docs/settings.md lists every variable."""

from pathlib import Path
from urllib.parse import urlsplit

import font_source_sans_pro
import platformdirs
from csp.constants import NONE, SELF

from analysis.engine.environment import env_flag, env_int, env_list, env_text
from analysis.engine.session import MAX_TEXT_BYTES
from rubric_site.configuration import database, site_url, stored_secret_key

_PACKAGE_DIR = Path(__file__).resolve().parent
# A wheel carries templates and static files inside the package; a checkout has them at its root.
ASSETS_DIR = _PACKAGE_DIR / "_bundled" if (_PACKAGE_DIR / "_bundled").is_dir() else _PACKAGE_DIR.parent
DATA_DIR = Path(env_text("RUBRIC_DATA_DIR") or platformdirs.user_data_dir("rubric", appauthor=False)).expanduser()

DEBUG = env_flag("RUBRIC_DEBUG")
SECRET_KEY = env_text("RUBRIC_SECRET_KEY") or stored_secret_key(DATA_DIR)

SITE_URL = site_url(env_text("RUBRIC_URL", "http://127.0.0.1:8000"))
ALLOWED_HOSTS = [urlsplit(SITE_URL).hostname, "localhost", "127.0.0.1", "[::1]", *env_list("RUBRIC_ALLOWED_HOSTS")]
CSRF_TRUSTED_ORIGINS = [SITE_URL]
SESSION_COOKIE_SECURE = CSRF_COOKIE_SECURE = SITE_URL.startswith("https:")
SESSION_COOKIE_AGE = 90 * 24 * 60 * 60

DATABASES = {"default": database(env_text("DATABASE_URL"), DATA_DIR)}
DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"

# With Redis, Celery workers run the jobs. Without it, threads in the web process do.
REDIS_URL = env_text("REDIS_URL")
WORKER_THREADS = env_int("RUBRIC_WORKER_THREADS", 16 if REDIS_URL else 4, least=1)
LEASE_SECONDS = env_int("RUBRIC_LEASE_SECONDS", 30, least=1)

# JSON that escapes everything outside ASCII is up to three times the size of its text.
MAX_BODY_BYTES = DATA_UPLOAD_MAX_MEMORY_SIZE = 3 * MAX_TEXT_BYTES + 2 * 1024 * 1024

INSTALLED_APPS = [
    "rubric_site",
    "accounts",
    "analysis.jobs",
    "analysis.sessions",
    "analysis.methodology",
    "analysis.sharing",
    "analysis.rewrites",
    "analysis.disputes",
    "django.contrib.auth",
    "django.contrib.contenttypes",
    "django.contrib.humanize",
    "django.contrib.messages",
    "django.contrib.sessions",
    "django.contrib.staticfiles",
    "django_htmx",
]

MIDDLEWARE = [
    "django.middleware.security.SecurityMiddleware",
    "csp.middleware.CSPMiddleware",  # above WhiteNoise, because a Web Worker obeys the policy sent with its own script
    "whitenoise.middleware.WhiteNoiseMiddleware",
    "django.contrib.sessions.middleware.SessionMiddleware",
    "django.middleware.common.CommonMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.contrib.auth.middleware.AuthenticationMiddleware",
    "django.contrib.messages.middleware.MessageMiddleware",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
    "django_htmx.middleware.HtmxMiddleware",
]

ROOT_URLCONF = "rubric_site.urls"
WSGI_APPLICATION = "rubric_site.wsgi.application"
AUTH_USER_MODEL = "accounts.User"

TEMPLATES = [
    {
        "BACKEND": "django.template.backends.django.DjangoTemplates",
        "DIRS": [ASSETS_DIR / "templates"],
        "APP_DIRS": True,
        "OPTIONS": {
            "context_processors": [
                "django.template.context_processors.request",
                "django.contrib.auth.context_processors.auth",
                "django.contrib.messages.context_processors.messages",
            ],
        },
    }
]

STATIC_URL = "/static/"
STATICFILES_DIRS = [ASSETS_DIR / "static", ("fonts", font_source_sans_pro.font_directory)]
WHITENOISE_USE_FINDERS = True  # so there is no collectstatic step

CONTENT_SECURITY_POLICY = {
    "DIRECTIVES": {
        "default-src": [SELF],
        "base-uri": [NONE],
        "form-action": [SELF],
        "frame-ancestors": [NONE],
        "object-src": [NONE],
    }
}

TIME_ZONE = "UTC"
USE_I18N = False

LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "formatters": {"private": {"()": "rubric_site.logs.PrivateFormatter"}},
    "handlers": {"console": {"class": "logging.StreamHandler", "formatter": "private"}},
    "root": {"handlers": ["console"], "level": "WARNING"},
    "loggers": {
        "analysis": {"level": "INFO"},
        # Below this level Django logs the path of every refused request.
        "django": {"handlers": [], "level": "ERROR"},
        "waitress.queue": {"level": "ERROR"},
    },
}
