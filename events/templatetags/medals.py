"""Prizes and qualifying, for the pages that players watch."""

from django import template

from events.services.hall.ceremony import prizes_on_show
from events.services.medals.qualifiers import qualifying_rule

register = template.Library()
register.filter("prizes_on_show", prizes_on_show)
register.filter("qualifying_rule", qualifying_rule)
