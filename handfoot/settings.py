"""Django's settings, from the HANDFOOT_ environment variables."""

import os
from datetime import timedelta
from typing import Any
from urllib.parse import urlsplit

from csp.constants import NONE, SELF
from django.http.request import split_domain_port
from django.utils.functional import lazy

import handfoot
from handfoot import data_folder, environment

_MB = 1024 * 1024

# Where things are
ASSETS_DIR = handfoot.ASSETS_DIR
DATA_DIR = data_folder.data_folder()
LOG_FILE = DATA_DIR / data_folder.LOG_FILE
DATABASES = {"default": environment.database(DATA_DIR)}
REDIS_URL = environment.redis_url()
PUBLIC_URL = environment.public_url()
HOSTED = bool(PUBLIC_URL)

CACHES: dict[str, dict[str, Any]] = {
    "default": {
        "BACKEND": "django.core.cache.backends.locmem.LocMemCache",
        "OPTIONS": {"MAX_ENTRIES": 1000},
    }
}
if REDIS_URL:
    CACHES["default"] = {
        "BACKEND": "handfoot.cache.RedisOrMemory",
        "LOCATION": REDIS_URL,
        "KEY_PREFIX": "handfoot",
        "OPTIONS": {"socket_connect_timeout": 1, "socket_timeout": 1},
    }

# The application
DEBUG = False
INSTALLED_APPS = [
    "handfoot",
    "events",
    "django.contrib.auth",
    "django.contrib.contenttypes",
    "django.contrib.sessions",
    "django.contrib.messages",
    "django.contrib.staticfiles",
    "axes",
    "crispy_forms",
    "crispy_bootstrap5",
    "django_htmx",
    "django_tables2",
]
MIDDLEWARE = [
    "events.views.common.page_cache.keep_pages",
    "django.middleware.security.SecurityMiddleware",
    "django.middleware.gzip.GZipMiddleware",
    "handfoot.assets.AssetsMiddleware",
    "csp.middleware.CSPMiddleware",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
    "handfoot.middleware.admit_requests",
    "django.contrib.sessions.middleware.SessionMiddleware",
    "django.middleware.common.CommonMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.contrib.auth.middleware.AuthenticationMiddleware",
    "django.contrib.messages.middleware.MessageMiddleware",
    "axes.middleware.AxesMiddleware",
]
ROOT_URLCONF = "handfoot.urls"
TEMPLATES = [
    {
        "BACKEND": "django.template.backends.django.DjangoTemplates",
        "DIRS": [ASSETS_DIR / "templates"],
        "APP_DIRS": True,
        "OPTIONS": {
            "builtins": [
                "django.templatetags.static",
                "crispy_forms.templatetags.crispy_forms_tags",
                "events.templatetags.common",
            ],
            "context_processors": [
                "django.template.context_processors.request",
                "django.contrib.messages.context_processors.messages",
                "events.views.common.responses.event_context",
            ],
        },
    }
]
DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"
USE_I18N = False
TIME_ZONE = environment.time_zone()
CRISPY_ALLOWED_TEMPLATE_PACKS = CRISPY_TEMPLATE_PACK = "bootstrap5"
DJANGO_TABLES2_TEMPLATE = "django_tables2/bootstrap5.html"

STATIC_URL = "/static/"
STATICFILES_DIRS = [ASSETS_DIR / "static"]
MEDIA_ROOT = os.environ.get("HANDFOOT_PICTURES_DIR") or DATA_DIR / "pictures"  # with no address
STORAGES = {
    "default": {"BACKEND": "django.core.files.storage.FileSystemStorage"},
    "staticfiles": {"BACKEND": "handfoot.assets.VersionedStorage"},
}
WHITENOISE_USE_FINDERS = True

# Signing in
SECRET_KEY = os.environ.get("HANDFOOT_SECRET_KEY") or lazy(environment.stored_secret_key, str)(
    DATA_DIR
)
REMOTE_COORDINATOR = HOSTED or os.environ.get("HANDFOOT_REMOTE_COORDINATOR") == "1"
LOGIN_URL = "sign-in"
SESSION_COOKIE_AGE = 7 * 24 * 60 * 60  # from the night before to the end of a long weekend
AUTHENTICATION_BACKENDS = [
    "axes.backends.AxesStandaloneBackend",
    "django.contrib.auth.backends.ModelBackend",
]
AUTH_PASSWORD_VALIDATORS = [
    {"NAME": f"django.contrib.auth.password_validation.{name}Validator"}
    for name in ("MinimumLength", "CommonPassword", "NumericPassword")
]
# By name and address together, so that one person's mistakes never lock out a hall.
AXES_LOCKOUT_PARAMETERS = [["username", "ip_address"]]
AXES_FAILURE_LIMIT = 10
AXES_COOLOFF_TIME = timedelta(minutes=15)
AXES_RESET_COOL_OFF_ON_FAILURE_DURING_LOCKOUT = False
AXES_RESET_ON_SUCCESS = True
AXES_LOCKOUT_CALLABLE = "events.views.common.errors.locked_out"
AXES_DISABLE_ACCESS_LOG = True  # it would store the addresses of sign-in links

# Which requests are let in
KNOWN_HOSTS = ["localhost", "127.0.0.1", "[::1]"]
if HOSTED:
    _PUBLIC_HOST, _ = split_domain_port(urlsplit(PUBLIC_URL).netloc)
    ALLOWED_HOSTS = [_PUBLIC_HOST, *KNOWN_HOSTS]
    CSRF_TRUSTED_ORIGINS = [PUBLIC_URL]
else:
    ALLOWED_HOSTS = ["*"]  # middleware.admit_requests does the checking
PROXIES = environment.proxy_count() if HOSTED else 0
if PUBLIC_URL.startswith("https:"):
    SECURE_PROXY_SSL_HEADER = ("HTTP_X_FORWARDED_PROTO", "https")
    SECURE_SSL_REDIRECT = SESSION_COOKIE_SECURE = CSRF_COOKIE_SECURE = True
    SECURE_SSL_HOST = urlsplit(PUBLIC_URL).netloc
    SECURE_REDIRECT_EXEMPT = ["^healthz$"]
    SECURE_HSTS_SECONDS = 365 * 24 * 60 * 60
    SECURE_HSTS_INCLUDE_SUBDOMAINS = SECURE_HSTS_PRELOAD = True

DATA_UPLOAD_MAX_MEMORY_SIZE = 16 * _MB  # an import's preview carries its file in a hidden field
DATA_UPLOAD_MAX_NUMBER_FIELDS = 5000
DATA_UPLOAD_MAX_NUMBER_FILES = 100  # a pile of pictures, from a browser with no scripts
LARGEST_SIGNED_OUT_POST = 1 * _MB
LARGEST_TEAM_PICTURE = 24 * _MB
LARGEST_UPLOAD = 128 * _MB
LARGEST_BACKUP_UPLOAD = 256 * _MB

CSRF_FAILURE_VIEW = "events.views.common.errors.form_expired"
CONTENT_SECURITY_POLICY = {
    "DIRECTIVES": {
        "default-src": [SELF],
        "img-src": [SELF, "data:"],
        "base-uri": [NONE],
        "form-action": [SELF],
        "frame-ancestors": [NONE],
        "object-src": [NONE],
    }
}

LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "formatters": {"plain": {"()": "handfoot.logs.WithoutTokens"}},
    "handlers": {
        "console": {"class": "logging.StreamHandler", "level": "WARNING", "formatter": "plain"}
    },
    "root": {"handlers": ["console"], "level": "WARNING"},
    "loggers": {
        "handfoot": {"level": "INFO"},
        # Warnings about mistyped addresses would only alarm the coordinator.
        "django": {"handlers": [], "level": "ERROR"},
        "django.security": {"level": "CRITICAL"},
        "uvicorn": {"level": "ERROR"},
    },
}
