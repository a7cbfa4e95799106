import pytest
from django.contrib.auth.models import User
from django.test import Client

from tests.builders import soup, text_of
from tests.forms import Form

pytestmark = pytest.mark.django_db
OLD, NEW = "correct horse", "battery staple 7"


def test_an_organiser_changes_their_password_and_only_other_devices_are_signed_out(client):
    user, other_device = User.objects.create_user("county", password=OLD, is_staff=True), Client()
    client.force_login(user)
    other_device.force_login(user)
    page = soup(client.get("/new/")).find("a", string="Change password")["href"]
    form = Form.on(client, page, "Change it")
    typed = {"old_password": OLD, "new_password1": NEW, "new_password2": NEW}

    assert "entered incorrectly" in text_of(form.send(**typed | {"old_password": "guess"}))
    assert "too short" in text_of(form.send(old_password=OLD, new_password1="a", new_password2="a"))
    assert "Your password is changed." in text_of(form.send(**typed))
    assert "already done" in text_of(form.send(**typed))

    user.refresh_from_db()
    assert user.check_password(NEW)
    assert [each.get("/new/").status_code for each in (client, other_device)] == [200, 302]


def test_the_laptops_coordinator_has_no_password_to_change(coordinator):
    assert "Change password" not in text_of(coordinator.get("/new/"))
    assert "no password to change" in text_of(coordinator.get("/password/"))
