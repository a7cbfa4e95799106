"""A coordinator who opens every page of an event and fills in its forms badly."""

import os
import random
import traceback
from collections import Counter, defaultdict
from contextlib import suppress

from bs4 import BeautifulSoup
from django.conf import settings
from django.core.files.uploadedfile import SimpleUploadedFile
from django.test import Client
from django.urls import Resolver404, resolve, reverse

from benchmarks.fuzz.forms import Form, forms_on
from benchmarks.fuzz.scenes import PICTURE_ROUTES, UPLOAD_ROUTES, sound_files
from benchmarks.fuzz.spoiling import odd_value, spoil_file
from events.models import Event, Person, Status, Table
from events.services.access.sign_in_links import coordinator_link
from events.services.pictures.intake import Source, read_file
from events.urls import urlpatterns

HANG_SECONDS = 10  # of CPU, so that a busy machine is not taken for a hang


class Visitor:
    def __init__(self, rng: random.Random) -> None:
        self.rng = rng
        self.sent: Counter[str] = Counter()  # inputs by route
        self.files = 0
        self.slowest = 0.0
        self.faults: dict[str, str] = {}  # by where they happened, with the first input that did it

    def arrive(self, event: Event) -> None:
        self.event, self.client = event, Client(HTTP_HOST="localhost")
        self.forms: dict[str, list[Form]] = defaultdict(list)
        self.sound = {route: sound_files(route, event) for route in UPLOAD_ROUTES}
        self.client.get(coordinator_link())
        self.look_around()
        self._take_up_a_phone()
        boxes = {"username": ["coordinator"], "password": ["guess"], "next": ["/"]}
        self.forms["sign-in"].append(Form("post", reverse("sign-in"), {}, boxes, []))

    def look_around(self) -> None:
        """Opens every page. After bad input, this shows whether any of it was stored."""
        table = Table.objects.filter(game__event=self.event).order_by("game", "number").last()
        known = {
            "slug": self.event.slug,
            "game": table.game.number if table else 1,
            "token": table.token if table else "none",
            "kind": self.rng.choice(["medals", "scoresheets", "standings", "certificates"]),
        }
        if season := self.event.season:
            member = Person.objects.filter(seasons=season).first()
            known |= {"season": season.slug, "key": member.key.hex if member else 1}
            self._send("get", reverse("season-match", args=[season.slug, self.event.pk]), {})
        for route in urlpatterns:
            if route.name != "backup-download":
                figure = self.rng.choice([1, 1, 1, 2, 5, 8, 10**30])
                parts = {key: known.get(key, figure) for key in route.pattern.converters}
                if route.name == "waiting-partner" and (one := self.event.waiting_players.first()):
                    parts["pk"] = one.pk
                self._send("get", reverse(route.name, kwargs=parts), {})
        for person in Person.objects.order_by("-pk")[:2]:
            self._send("get", reverse("person", args=[person.pk]), {})

    def fill_in_a_form(self, *, with_file: bool) -> None:
        rng = self.rng
        routes = [
            route
            for route, forms in self.forms.items()
            if not with_file or any(form.uploads for form in forms)
        ]
        # Those tried least come first, so that a form that appears rarely still gets its share.
        route = min(rng.sample(routes, min(3, len(routes))), key=self.sent.__getitem__)
        form = rng.choice([f for f in self.forms[route] if f.uploads or not with_file])
        data: dict[str, object] = {**form.values}
        for name, offered in form.choices.items():
            if not data.get(name) and not with_file and rng.random() < 4 / len(form.choices):
                data[name] = rng.choice(offered)
        spoilt = 0 if with_file else min(len(form.choices), rng.choice([0, 1, 1, 2]))
        for name in rng.sample(sorted(form.choices), spoilt):
            data[name] = rng.choice([odd_value(rng), odd_value(rng), *form.choices[name][-1:]])
        if route == "backups":  # this box names a folder to write in: keep it inside our own
            data["folder"] = f"{settings.DATA_DIR.parent}/{data.get('folder')}"
        if with_file:
            content = spoil_file(rng.choice(self.sound[route]), rng)
            data[form.uploads[0]] = SimpleUploadedFile("upload", content)
            self.files += 1
            if route in PICTURE_ROUTES:
                self._read_as_the_worker(content)
        self.sent[route] += 1
        self._send(form.method, form.path, data)
        if route in ("sign-out", "restore", "restore-kept"):
            self.client.get(coordinator_link())

    def note_fault(self, what: str, data: object) -> None:
        where = traceback.format_exc(limit=-3)
        self.faults.setdefault(where, f"{what} {str(data)[:1500]}")

    def _read_as_the_worker(self, content: bytes) -> None:
        try:
            list(read_file(self.event, content, Source("upload", "Fuzzer")))
        except Exception:
            self.note_fault("picture", content)

    def _take_up_a_phone(self) -> None:
        """A table's rounds open only to a team that has given its code."""
        tables = Table.objects.filter(game__event=self.event).exclude(status=Status.DONE)
        if table := tables.first():
            team, link = table.seats.first().team, [self.event.slug, table.token]
            code = {"team": team.number, "code": team.code}
            self._send("post", reverse("table-sheet", args=link), code)
            self._send("get", reverse("table-round", args=[*link, 1]), {})

    def _send(self, method: str, path: str, data: dict[str, object]) -> None:
        started = _cpu_seconds()
        try:
            response = getattr(self.client, method)(path, data, follow=True)
            assert response.status_code != 500, f"{path} answered 500"
            seconds = _cpu_seconds() - started
            assert seconds < HANG_SECONDS, f"{resolve(path).url_name} hung"
        except Exception:
            self.note_fault(f"{method} {path}", data)
            return
        self.slowest = max(self.slowest, seconds)
        if response.get("Content-Type", "").startswith("text/html"):
            page = BeautifulSoup(response.content, "html.parser")
            for form in forms_on(page, response.request["PATH_INFO"]):
                with suppress(Resolver404):
                    self.forms[resolve(form.path.partition("?")[0]).url_name].append(form)


def _cpu_seconds() -> float:
    """Of this process, and of those that have read workbooks for it."""
    return sum(os.times()[:4])
