"""Everything that can be set comes from the environment; docs/hosting.md lists it."""

import os
from pathlib import Path
from typing import Any

import dj_database_url

from partygames import datadir


def _env(name: str, default: str = "") -> str:
    return os.environ.get(f"PARTYGAMES_{name}") or default


_PACKAGE = Path(__file__).resolve().parent
# A wheel carries the templates and static files inside the package; a checkout has them beside it.
_ASSETS = _PACKAGE if (_PACKAGE / "templates").is_dir() else _PACKAGE.parent

DATA_DIR = datadir.chosen()
SECRET_KEY = _env("SECRET_KEY") or datadir.secret_key(DATA_DIR)
DEBUG = _env("DEBUG") == "1"
PUBLIC_URL = _env("PUBLIC_URL").rstrip("/")
LISTEN_HOST = _env("HOST", "0.0.0.0")
OTHER_HOSTS = _env("ALLOWED_HOSTS").lower().replace(",", " ").split()
AWAY_AFTER_S = float(_env("AWAY_AFTER", "20"))
HOSTLESS_AFTER_S = float(_env("HOSTLESS_AFTER", "60"))
ROOMS_AN_HOUR = int(_env("ROOMS_AN_HOUR", "120"))

# web.gate checks Host for pages and sockets alike, because this list cannot say "any IP address".
ALLOWED_HOSTS = ["*"]
ROOT_URLCONF = "partygames.urls"
ASGI_APPLICATION = "partygames.asgi.application"
APPEND_SLASH = False
USE_TZ = True
TIME_ZONE = "UTC"
DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"

INSTALLED_APPS = [
    "daphne",
    "whitenoise.runserver_nostatic",
    "django.contrib.staticfiles",
    "django_htmx",
    "template_partials",
    "partygames.rooms",
    "partygames.web",
]
MIDDLEWARE = [
    "django.middleware.security.SecurityMiddleware",
    "whitenoise.middleware.WhiteNoiseMiddleware",
    "django.middleware.gzip.GZipMiddleware",
    "partygames.web.middleware.PrivatePages",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
]
TEMPLATES = [
    {
        "BACKEND": "django.template.backends.django.DjangoTemplates",
        "DIRS": [_ASSETS / "templates"],
        "OPTIONS": {
            "builtins": [
                "django.templatetags.i18n",
                "template_partials.templatetags.partials",
                "partygames.web.templatetags.party",
            ]
        },
    }
]

_database: dict[str, Any] = dict(
    dj_database_url.parse(os.environ["DATABASE_URL"])
    if os.environ.get("DATABASE_URL")
    else {"ENGINE": "django.db.backends.sqlite3", "NAME": DATA_DIR / "partygames.sqlite3"}
)
if _database["ENGINE"].endswith("sqlite3"):
    _database["OPTIONS"] = {
        # Without these two, a write that meets another fails at once instead of waiting.
        "transaction_mode": "IMMEDIATE",
        "init_command": "PRAGMA journal_mode=WAL; PRAGMA synchronous=NORMAL;"
        # A deleted room's names and notes are overwritten, not just unlinked.
        "PRAGMA secure_delete=ON;",
    }
DATABASES = {"default": _database}
CHANNEL_LAYERS = {"default": {"BACKEND": "channels.layers.InMemoryChannelLayer"}}

STATIC_URL = "/static/"
STATICFILES_DIRS = [_ASSETS / "static"]
if _env("COLLECTED") == "1":
    # The command line sets this, and collects the files before it serves them.
    STATIC_ROOT = DATA_DIR / "static"
    STORAGES = {
        "staticfiles": {"BACKEND": "whitenoise.storage.CompressedManifestStaticFilesStorage"}
    }
else:
    WHITENOISE_USE_FINDERS = True

# Cookies ignore ports, so ours have names that no other local server uses.
CSRF_COOKIE_NAME = "partygames_csrf"
CSRF_COOKIE_HTTPONLY = True
CSRF_COOKIE_SECURE = PUBLIC_URL.startswith("https:")
CSRF_TRUSTED_ORIGINS = [PUBLIC_URL] if PUBLIC_URL else []
CSRF_FAILURE_VIEW = "partygames.web.problems.csrf_failure"
# Browsers ignore this header on plain http, and log an error about it.
SECURE_CROSS_ORIGIN_OPENER_POLICY = "same-origin" if CSRF_COOKIE_SECURE else None

LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "formatters": {"plain": {"format": "%(asctime)s %(levelname)s %(name)s: %(message)s"}},
    "handlers": {"console": {"class": "logging.StreamHandler", "formatter": "plain"}},
    "root": {"handlers": ["console"], "level": "WARNING"},
    # Django warns of every 404 with its path, and a path can hold a room's code or a token.
    "loggers": {"django": {"handlers": [], "level": "ERROR"}},
}
