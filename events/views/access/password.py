"""An organiser's own password, changed on Django's page."""

from django.contrib import messages
from django.contrib.auth.forms import PasswordChangeForm
from django.contrib.auth.views import PasswordChangeView
from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.http.response import HttpResponseBase
from django.urls import reverse_lazy

from events.errors import Refusal
from events.services.common.form_guard import issue_receipt
from events.views.common.policies import organiser


class _PasswordChange(PasswordChangeView):
    template_name = "common/form.html"
    success_url = reverse_lazy("events")
    title = "Change your password"
    extra_context = {"button": "Change it", "intro": "This signs you out on every other device."}

    def form_valid(self, form: PasswordChangeForm) -> HttpResponse:
        with transaction.atomic():
            issue_receipt("Changed your password")
            response = super().form_valid(form)
        messages.success(self.request, "Your password is changed.")
        return response


@organiser
def change_password(request: HttpRequest) -> HttpResponseBase:
    if request.user.is_authenticated and not request.user.has_usable_password():
        raise Refusal("You sign in by link, so you have no password to change.")
    return _PasswordChange.as_view()(request)
