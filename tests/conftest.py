import pytest
from django.contrib.auth.models import User
from django.core.cache import cache
from django.test import Client
from hypothesis import settings

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def _empty_cache():
    cache.clear()


@pytest.fixture
def coordinator(db):
    """A client signed in as the laptop's coordinator."""
    client = Client()
    client.force_login(User.objects.create_superuser("coordinator", first_name="Coordinator"))
    return client
