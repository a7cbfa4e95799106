import pytest

from events.models import Person
from events.services.people.finding import near_matches, search_people

pytestmark = pytest.mark.django_db
NAMES = ["Joanne Abel", "Ann Lee", "Dan Lee", "José Núñez", "Robert Ray", "Bob Ray", "Mo Van Dyke"]


@pytest.fixture
def people():
    Person.objects.bulk_create(Person(name=name) for name in NAMES)
    return Person.objects.all()


@pytest.mark.parametrize(
    ("typed", "found"),
    [
        ("ann", ["Ann Lee", "Joanne Abel"]),
        ("LEE", ["Ann Lee", "Dan Lee"]),
        ("lee, d", ["Dan Lee"]),
        ("nunez", ["José Núñez"]),
        ("vandy", ["Mo Van Dyke"]),
        ("Mr. Ray", ["Bob Ray", "Robert Ray"]),
        ("%", []),
        ("?", []),
    ],
)
def test_part_of_a_name_finds_people(people, typed, found):
    assert [person.name for person in search_people(people, typed)] == found


def test_an_empty_search_lists_people_by_surname(people):
    assert [p.name for p in search_people(people, " ", most=2)] == ["Joanne Abel", "Ann Lee"]


def test_near_matches_start_with_the_exact_name(people):
    assert [p.name for p in near_matches(people, "Robert Ray")] == ["Robert Ray", "Bob Ray"]


def test_nobody_is_found_among_no_people(people):
    assert search_people(people.none(), "ann") == near_matches(people.none(), "Ann Lee") == []
