"""The card counter: a page of its own, which also answers the one inside phone entry."""

import json
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from events.forms.rules.counter import CounterForm
from events.models import Event
from events.views.common.policies import public
from scoring.checker import check_sheet
from scoring.sheet import CARDS_LEFT, CARDS_PLAYED, Entry, Sheet
from scoring.totals import line_points, score_entry


@public
def counter(request: HttpRequest, event: Event) -> HttpResponse:
    form = CounterForm(request.GET or None, rules=event.rules, cards_only="part" in request.GET)
    context = {"title": "Card counter", "counter": form}
    if form.is_valid():
        context |= _counted(form)
    is_update = "HX-Request" in request.headers
    page = "rules/count.html" if is_update else "rules/counter.html"
    return render(request, page, context)


def _counted(form: CounterForm) -> dict[str, Any]:
    rules, (boxes, faults) = form.rules, form.count()
    number = form.cleaned_data.get("round", 1)
    entry = Entry(number, "1", boxes)
    if not faults and not form.cards_only:
        faults = [f.message for f in check_sheet(rules, Sheet(("1",), (entry,))) if f.blocks]
    rows: list[tuple[str, int | str, int]] = [
        (
            line.label,
            boxes[key] if line.kind == "count" else ("No", "Yes")[bool(boxes[key])],
            line_points(rules, key, number, boxes),
        )
        for key, line in rules.lines.items()
        if key in boxes
    ]
    rows.append(("Cards played", boxes[CARDS_PLAYED], boxes[CARDS_PLAYED]))
    rows.append(("Cards left", boxes[CARDS_LEFT], -boxes[CARDS_LEFT]))
    total = score_entry(rules, entry)
    return {"rows": rows, "total": total, "faults": faults, "boxes": json.dumps(boxes)}
