from django import template

from events.services.system.health import system_warnings

register = template.Library()
register.simple_tag(system_warnings)
