import random
from itertools import combinations

import pytest

from events.near_names import is_near, near_pairs

NEAR = [
    ("Bob Ray", "Robert Ray"),
    ("Bob Ray", "bob  RAY"),
    ("Bob Ray", "Ray, Bob"),
    ("Bob Ray", "Ray Bob"),
    ("Bobby Ray", "Ray, Robert J."),
    ("R. Ray", "Robert Ray"),
    ("Bob R.", "Bob Ray"),
    ("Bob", "Robert Ray"),
    ("Bob Ray", "Bob Ray Jr."),
    ("Dr. Bob Ray", "Bob Ray"),
    ("Robret Ray", "Robert Ray"),
    ("Ann Smith", "Ann Smyth"),
    ("Ann Smith", "Ann Smiht"),
    ("Peggy Thompson", "Margaret Thomson"),
    ("Ann Lee", "Anne Lee"),
    ("Ann Lee", "Ann Marie Lee"),
    ("Ann Lee", "Mary Ann Lee"),
    ("Maryann Lee", "Mary Ann Lee"),
    ("Ann Lee", "Ann Lee-Fox"),
    ("Ann Lee", "Ann Lee Fox"),
    ("Chris Dale", "Christopher Dale"),
    ("Karolyn Dale", "Carolyn Dale"),
    ("José Núñez", "Jose Nunez"),
    ("Pat O'Neil", "Patricia ONeil"),
    ("Mary Van Dyke", "Mary Vandyke"),
    ("王伟", "王伟"),
]
APART = [
    ("Ann Lee", "Dan Lee"),
    ("Ann Lee", "Ann Fox"),
    ("Mary Lee", "Mark Lee"),
    ("Dan Lee", "Don Lee"),
    ("Larry Lee", "Harry Lee"),
    ("Ann Hall", "Ann Hill"),
    ("Bob Ray Jr.", "Bob Ray Sr."),
    ("John A. Smith", "John B. Smith"),
    ("A. Smith", "Ann Smyth"),
    ("Bob", "Ann Lee"),
    ("Ann Lee1", "Ann Lee12"),
    ("王伟", "王芳"),
    ("?", "!"),
    ("", "Ann Lee"),
]


@pytest.mark.parametrize(("one", "other"), NEAR)
def test_names_that_may_be_one_persons(one, other):
    assert is_near(one, other)
    assert is_near(other, one)


@pytest.mark.parametrize(("one", "other"), APART)
def test_names_of_different_people(one, other):
    assert not is_near(one, other)
    assert not is_near(other, one)


def test_grouping_finds_the_same_pairs_as_comparing_everyone():
    luck = random.Random(1)
    names = [name for pair in NEAR + APART for name in pair]
    for name in luck.choices([name for name in names if name], k=150):
        at = luck.randrange(len(name))
        names.append(name[:at] + luck.choice(["", "e", "k", " "]) + name[at + luck.randrange(2) :])
    names = [name for name in names if any(map(str.isalpha, name))]
    everyone = combinations(range(len(names)), 2)
    assert near_pairs(names) == [(a, b) for a, b in everyone if is_near(names[a], names[b])]
