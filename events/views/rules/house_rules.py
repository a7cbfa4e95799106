"""The coordinator's pages for changing an event's rules."""

from contextlib import suppress

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_POST

from events.errors import Refusal
from events.forms.common.outdated import rules_caught_up
from events.forms.rules.house_rules import HouseRulesForm, RuleTextForm, RuleUploadForm
from events.models import Event
from events.services.common.form_guard import Outdated
from events.services.rules.house_rules import change_rules
from events.services.rules.preview import MOST_ROWS
from events.services.scoresheets.names import names_in
from events.views.common.policies import coordinator
from events.views.common.responses import attachment, posted, refusals_on, who
from rules.files import RuleError, dump_rules, load_rules, parse_rules, preset_names
from rules.schema import RuleSet


@coordinator
def house_rules(request: HttpRequest, event: Event) -> HttpResponse:
    """Nothing is stored until the end: the rules being changed travel with the form as `draft`."""
    preset = load_rules(name) if (name := request.GET.get("preset")) in preset_names() else None
    base = _draft(request) if request.method == "POST" else preset or event.rules
    data = None if "resume" in request.POST else posted(request)
    adding = "add" in request.POST
    if adding:
        data = HouseRulesForm.with_one_more_line(request.POST)
    form = HouseRulesForm(data, base=base, removed=event.removed_lines)
    if not adding and form.is_valid():
        with refusals_on(form):
            return _change_from_form(request, event, form.rules)
    return _form_page(request, form, preset=preset, adding=adding)


@coordinator
def rule_file(request: HttpRequest, event: Event) -> HttpResponse:
    uploading = "upload" in request.POST
    upload = RuleUploadForm(request.POST, request.FILES) if uploading else RuleUploadForm()
    data = None if uploading else posted(request)
    if upload.is_valid():
        data = {"text": upload.cleaned_data["file"]}
    form = RuleTextForm(data, initial={"text": dump_rules(event.rules)})
    if form.is_valid():
        with refusals_on(form):
            return _change(request, event, form.rules)
    context = {"title": "The whole rule file", "form": form, "upload": upload}
    return render(request, "rules/rule_file.html", context)


@coordinator
def download(request: HttpRequest, event: Event) -> HttpResponse:
    return attachment(dump_rules(event.rules), f"{event.slug}-rules.toml")


@coordinator
@require_POST
def confirm(request: HttpRequest, event: Event) -> HttpResponse:
    return _change_from_form(request, event, _draft(request))


def _form_page(request: HttpRequest, form: HouseRulesForm, **context: object) -> HttpResponse:
    presets = {name: load_rules(name) for name in preset_names()}
    context |= {"title": "House rules", "form": form, "presets": presets}
    return render(request, "rules/house_rules.html", context)


def _change_from_form(request: HttpRequest, event: Event, rules: RuleSet) -> HttpResponse:
    try:
        return _change(request, event, rules)
    except Outdated as outdated:
        with suppress(RuleError):  # the two changes contradict each other, so show what was typed
            rules = rules_caught_up(parse_rules(request.POST.get("shown", "")), rules, event.rules)
        form = HouseRulesForm(None, base=rules, removed=event.removed_lines)
        return _form_page(request, form, outdated=outdated)


def _draft(request: HttpRequest) -> RuleSet:
    try:
        return parse_rules(request.POST.get("draft", ""))
    except RuleError as error:
        raise Refusal("Part of the form was lost. Open the house rules again.") from error


def _change(request: HttpRequest, event: Event, rules: RuleSet) -> HttpResponse:
    was, confirmed = event.rules, request.POST.get("confirmed", "")
    overrule = request.POST.get("flagged") == "overrule"
    preview = change_rules(event, rules, by=who(request), confirmed=confirmed, overrule=overrule)
    if preview:
        context = {
            "title": "Check before changing the rules",
            "preview": preview,
            "names": names_in(event),
            "draft": dump_rules(rules),
            "is_outdated": bool(confirmed),
            "most": MOST_ROWS,
        }
        return render(request, "rules/preview.html", context)
    if rules == was:
        messages.info(request, "These are the event's rules already.")
    else:
        messages.success(
            request,
            f"The event now plays by “{rules.name}”. "
            "If you have printed scoresheets or rules, print them again.",
        )
    return redirect("house-rules", event.slug)
