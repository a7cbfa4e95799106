"""Routes, one module for each area. Staff pages are under `e/SLUG/run/`."""

from importlib import import_module
from pkgutil import iter_modules

urlpatterns = [
    route
    for area in iter_modules(__path__)
    for route in import_module(f"{__name__}.{area.name}").urlpatterns
]
