"""Lets any page of an event include the card counter, with no help from its view."""

from django import template

from events.forms.rules.counter import CounterForm
from events.models import Event

register = template.Library()


@register.simple_tag
def blank_counter(event: Event) -> CounterForm:
    return CounterForm(rules=event.rules, cards_only=True)
