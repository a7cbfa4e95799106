"""The coordinator's pages for changing an event's rules."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.http import content_disposition_header
from django.views.decorators.http import require_POST

from events.errors import Refusal
from events.forms.house_rules import HouseRulesForm, RuleTextForm, RuleUploadForm
from events.models import Event
from events.services.rules.house_rules import change_rules
from events.services.rules.preview import MOST_ROWS
from events.views.policies import coordinator
from events.views.responses import posted, refusals_on, who
from rules.files import RuleError, dump_rules, load_rules, parse_rules, preset_names
from rules.schema import RuleSet


@coordinator
def house_rules(request: HttpRequest, event: Event) -> HttpResponse:
    """Nothing is stored until the end: the rules being changed travel with the form as `draft`."""
    presets = {name: load_rules(name) for name in preset_names()}
    preset = presets.get(request.GET.get("preset", ""))
    base = _draft(request) if request.method == "POST" else preset or event.rules
    data = None if "resume" in request.POST else posted(request)
    adding = "add" in request.POST
    if adding:
        data = HouseRulesForm.with_one_more_line(request.POST)
    form = HouseRulesForm(data, base=base)
    if not adding and form.is_valid():
        with refusals_on(form):
            return _change(request, event, form.rules)
    context = {
        "title": "House rules",
        "form": form,
        "presets": presets,
        "preset": preset,
        "adding": adding,
    }
    return render(request, "pages/rules/house_rules.html", context)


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
    return render(request, "pages/rules/rule_file.html", context)


@coordinator
def download(request: HttpRequest, event: Event) -> HttpResponse:
    disposition = content_disposition_header(True, f"{event.slug}-rules.toml")
    return HttpResponse(
        dump_rules(event.rules),
        content_type="application/toml; charset=utf-8",
        headers={"Content-Disposition": disposition},
    )


@coordinator
@require_POST
def confirm(request: HttpRequest, event: Event) -> HttpResponse:
    return _change(request, event, _draft(request), request.POST.get("confirmed", ""))


def _draft(request: HttpRequest) -> RuleSet:
    try:
        return parse_rules(request.POST.get("draft", ""))
    except RuleError as error:
        raise Refusal("Part of the form was lost. Open the house rules again.") from error


def _change(
    request: HttpRequest, event: Event, rules: RuleSet, confirmed: str = ""
) -> HttpResponse:
    was = event.rules
    overrule = request.POST.get("flagged") == "overrule"
    preview = change_rules(event, rules, by=who(request), confirmed=confirmed, overrule=overrule)
    if preview:
        context = {
            "title": "Check before changing the rules",
            "preview": preview,
            "draft": dump_rules(rules),
            "is_outdated": bool(confirmed),
            "most": MOST_ROWS,
        }
        return render(request, "pages/rules/preview.html", context)
    if rules == was:
        messages.info(request, "These are the event's rules already.")
    else:
        messages.success(
            request,
            f"The event now plays by “{rules.name}”. "
            "If you have printed scoresheets or rules, print them again.",
        )
    return redirect("house-rules", event.slug)
