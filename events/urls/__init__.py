"""Routes, one module for each area. Staff pages are under `e/SLUG/run/`."""

from events.urls import access, desk, events, files, hall, papers, rules, seating, system

urlpatterns = [
    route
    for area in (access, desk, events, files, hall, papers, rules, seating, system)
    for route in area.urlpatterns
]
