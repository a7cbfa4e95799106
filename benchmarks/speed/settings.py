"""The product's settings, plus the probe. Only the benchmark's server uses them."""

from handfoot.settings import *  # noqa: F403
from handfoot.settings import MIDDLEWARE

MIDDLEWARE = ["benchmarks.speed.probes.count_queries", *MIDDLEWARE]
