"""The product's settings, plus the two probes. Only the benchmark's server uses them."""

from handfoot.settings import *  # noqa: F403
from handfoot.settings import MIDDLEWARE

ROOT_URLCONF = "benchmarks.speed.probes"
MIDDLEWARE = ["benchmarks.speed.probes.count_queries", *MIDDLEWARE]
