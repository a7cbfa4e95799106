"""What a cell of players says: one name, two names, or that there is nobody."""

import re
from collections.abc import Iterator
from itertools import takewhile

from events.files.roster_sports import OUR_GAME
from events.files.roster_statuses import hints_at_not_playing
from events.wording import folded, split_name

# "And" joins only between spaces, so that Sandy and Anderson stay whole. "N/A" is not two names.
_JOINER = re.compile(r"\s*(?:[&+]|(?<!\bn)/|/(?!a\b))\s*|,?\s+and\s+", re.IGNORECASE)
_FULL_NAME = re.compile(r"[^\W\d_][^\d@:_]*[ ,][^\d@:_]+")
_LIST_MARK = re.compile(
    r"(?:(?:team|pair|no\.?) ?)?#? ?[(\[]?(?P<number>\d{1,5})(?:\.?[)\]]|\.| ?[:–—-]| )\s*(?=\D)"
    r"|\(?[a-z]\) |[•·▪●◦]\s*|[*–—-] ",
    re.IGNORECASE,
)
_SUFFIX = r"(?:jr|sr|ii|iii|iv|\d(?:nd|rd|th)|m\.?d|ph\.?d|esq)\b\.?"
_SURNAME_FIRST = re.compile(rf"(?P<surname>[^,]+), ?+(?!{_SUFFIX})(?P<given>[^,]+)", re.IGNORECASE)

# A phrase for nobody is made wholly of these words, and has at least one of the first kind. So
# Christopher Guest, Tom Needs and Min Na are names.
_NOBODY = """
    partner partners teammate tbd tba tbc none nobody unknown undecided unsure sure know idea need
    needs needed want wanted looking seeking anyone anybody someone somebody whoever whomever any
    assign assigned unassigned match pair paired random pending confirm confirmed determined
    decided announced advise advised later yet open vacant available empty blank null nothing
    applicable single solo alone myself self me guest friend wife husband spouse sister brother
    mother father mom dad daughter cousin neighbor neighbour same above below ditto sub substitute
    maybe please bye matter known follow choice
"""
_FILLERS = """
    i im id ill a an the my our to be for of as at with by on in up is am are have has had do does
    dont not no one will would like can you us find get help still just only currently right now
    this time moment let see who else it fine ok playing play coming new plus spot slot player
    person thanks day event door
    doesnt havent hasnt cant wont got waiting bring bringing happy
    organizer organizers organiser your
"""
_NOBODY_WORDS = frozenset(_NOBODY.split())
_PHRASE_WORDS = _NOBODY_WORDS | frozenset(_FILLERS.split())
_NEVER_IN_A_NAME = frozenset(
    {"anyone", "anybody", "someone", "somebody", "nobody", "preference", "undecided", "unsure"}
)
_GIVEN_NAMES_TOO = frozenset({"will", "an", "do", "can"})
_SURNAMES_TOO = frozenset({"guest", "friend", "single", "solo", "sure", "needs", "self", "bye"})
_IN_NAMES_TOO = _GIVEN_NAMES_TOO | _SURNAMES_TOO | {
    "a", "i", "my", "no", "to", "in", "on", "ok", "day", "door", "new", "person", "player", "still",
}  # fmt: skip
_PLACEHOLDER = re.compile(r"[\W\d_]*|\W*(t\.?b\.?[acd]|n/a|n\.a)\b.*|\W*none\W*", re.IGNORECASE)
_REMARK = re.compile(r"[?!:;=*<>]|\s[-–—]\s|[(\[].*[)\]]$|\s(or|with|is|are|the|for|to|not|if)\s")
_SECOND_GIVEN_NAMES = frozenset({"jo", "ann", "anne", "sue", "beth", "lou", "ellen", "jane"})

_CONTACT = re.compile(
    r"[^\s(<,;]{1,64}@\S+\.\w+|\+?\(?\d(?:[ ().-]{0,2}\d){6,}(?: ?(?:x|ext\.?) ?\d+)?",
    re.IGNORECASE,
)
_PARTNERS = "wife|husband|spouse|partner"
_RELATIONS = (
    rf"(?:{_PARTNERS}|(?:girl|boy)?friend|neighbou?r|cousin|aunt|uncle|niece|nephew|mom|dad"
    r"|(?:grand)?(?:mother|father|son|daughter)|sister|brother)(?:[ -]in[ -]law)?"
)
# Son and Sister can begin a name, so they go only after "my" or before a mark.
_BEFORE_A_NAME = re.compile(
    r"(?:(?:i(?:['’]m| am| will be)? )?(?:play(?:ing)? )?with )?"
    rf"(?:(?:my {_RELATIONS}|{_PARTNERS}|{_RELATIONS}(?= ?[,:(–—-]))(?: is)?[ ,:(–—-]+)?",
    re.IGNORECASE,
)
_AFTER_A_NAME = re.compile(rf"(?: ?[,(–—-] ?(?:my )?| my ){_RELATIONS}\)?$", re.IGNORECASE)
_LOOSE_ENDS = re.compile(r"[(<\[]\W*[)>\]]|^[ ,;:/–—-]+|[ ,;:/(<–—-]+$")


def split_names(cell: str) -> list[str]:
    return [name for name in _JOINER.split(cell) if name]


def is_full_name(text: str) -> bool:
    return bool(_FULL_NAME.fullmatch(text[:100])) and len(text.split()) <= 5


def is_suffix(text: str) -> bool:
    return bool(re.fullmatch(_SUFFIX, text, re.IGNORECASE))


def is_pair(cell: str) -> bool:
    return len(split_names(cell)) == 2


def without_list_mark(cell: str) -> tuple[int | None, str]:
    """(7, "Ann Lee") from "7. Ann Lee", "7) Ann Lee" or "Team 7: Ann Lee". A bullet just goes."""
    if not (mark := _LIST_MARK.match(cell)):
        return None, cell
    return int(mark["number"]) if mark["number"] else None, cell[mark.end() :]


def without_team_name(cell: str) -> tuple[str, str]:
    """("Aces", "Ann Lee & Bob Ray") from "Aces: Ann Lee & Bob Ray"."""
    name, _, players = cell.partition(": ")
    return (name, players) if is_pair(players) else ("", cell)


def without_contacts(text: str, instead: str = "") -> str:
    """Without any phone number or e-mail address."""
    return _CONTACT.sub(instead, text)


def partner_in(cell: str) -> str:
    """The name in "my wife Ann Lee", "Ann Lee 555-0101" or "Bocce: Al; Hand & Foot: Ann"."""
    if len(cell) > 300:
        return cell
    text = without_contacts(cell)
    if OUR_GAME.search(text):
        ours = next(filter(OUR_GAME.search, re.split("[;|]" if ";" in text else "[,|]", text)))
        text = re.sub(r"^\W*for | for\W*$", "", OUR_GAME.sub("", ours))
    if text != cell:
        text = _LOOSE_ENDS.sub("", " ".join(_LOOSE_ENDS.sub("", text).split()))
    name = _AFTER_A_NAME.sub("", _BEFORE_A_NAME.sub("", text, count=1))
    name = name if "(" in name else name.removesuffix(")")
    return text if is_nobody(name) or is_remark(name) else name


def is_remark(text: str) -> bool:
    """Whether it reads as a sentence, such as "Sue or Max" or "the lady from church"."""
    words = _words(re.sub(r"\(.*\)", "", text))
    small = [word for word in words if word in _PHRASE_WORDS or word in ("or", "from", "if")]
    return len(words) > 5 or not set(small) <= _IN_NAMES_TOO or (text.islower() and small == words)


def name_key(name: str) -> str:
    """A key that ignores capitals, accents, punctuation, and whether the surname is first."""
    if turned := _SURNAME_FIRST.fullmatch(name):
        name = f"{turned['given']} {turned['surname']}"
    return re.sub(r"[\W_]", "", folded(name)) or name


def holds_surname(name: str, surname: str) -> bool:
    """Whether the name has the surname as whole words: Ann Lee has Lee, but Kathleen does not."""
    words, wanted = (folded(text).replace(",", " ").split() for text in (name, surname))
    return len(words) > len(wanted) and f" {' '.join(wanted)} " in f" {' '.join(words)} "


def is_placeholder(text: str) -> bool:
    """A dash, TBD or N/A, which cannot be even a part of a name."""
    return bool(_PLACEHOLDER.fullmatch(text))


def is_nobody(text: str) -> bool:
    """Whether it stands where a name is missing, as "I need a partner" and "Not sure" do."""
    words = _words(text)
    if (
        is_placeholder(text)
        or text in ("NA", "na", "NA NA")
        or " ".join(words) in ("no", "no one", "nil")
    ):
        return True
    if len(words) == 2 and words[0] in _GIVEN_NAMES_TOO and words[1] in _SURNAMES_TOO:
        return False
    phrase = list(takewhile(_PHRASE_WORDS.__contains__, words))
    before_remark = _words(re.split(r"[(.;:]|\s[-–—]\s", text)[0])
    if not _NEVER_IN_A_NAME.isdisjoint(before_remark):
        return True
    is_whole = len(phrase) >= min(len(words), 4, max(len(before_remark), 2))
    return is_whole and not _NOBODY_WORDS.isdisjoint(phrase)


def as_couple(first: str, second: str) -> tuple[str, str] | None:
    """Both full names from "Lee, Ann & Bob" or "Ann & Bob Lee"."""
    if (turned := _SURNAME_FIRST.fullmatch(first)) and " " not in second:
        return f"{turned['given']} {turned['surname']}", f"{second} {turned['surname']}"
    if " " not in first and "," not in first + second and is_full_name(second):
        return f"{first} {split_name(second)[0]}", second
    return None


def doubts_about(name: str, *, among_full_names: bool) -> Iterator[str]:
    """Reasons to doubt that the text is just a name, each as the end of a sentence about it."""
    words = _words(name)
    is_sentence = name[:1].isupper() and re.search(r" [a-z]+$", name)
    if (
        _REMARK.search(name)
        or is_nobody(name)
        or hints_at_not_playing(name)
        or len(name.split()) > 5
        or not {"tbd", "tba", "tbc", "partner", "unknown", "maybe"}.isdisjoint(words)
        or is_sentence
        or not _NOBODY_WORDS.isdisjoint(name.split())
        or (len(words) > 1 and _PHRASE_WORDS.issuperset(words))
        or (among_full_names and re.search(r"\d(?!st|nd|rd|th|\d)", name))
    ):
        yield "may not be just a name, and is kept as written"
    elif len(words) > 2 and words[-1] == words[-2]:
        yield "may have its last name twice"
    elif among_full_names and (" " not in name or words[-1] in _SECOND_GIVEN_NAMES):
        yield "may have no last name"


def _words(text: str) -> list[str]:
    return re.findall(r"[^\W_]+", folded(text[:200]).replace("'", ""))
