"""Finding the surname in a name as people write it: Mary Van Dyke, "Lee, Ann", Robert Lee, M.D."""

import re
from functools import cache, lru_cache
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from nameparser import Parser

_PLAIN_NAME = re.compile(r"[A-Za-zÀ-ɏ0-9'’ -]+")
# Starts a remark after a full name: "Ann Lee - captain", "Ann Lee *", "Ann Lee, captain".
# Quotes and round brackets are left to the parser, because a nickname can precede the surname.
_REMARK = re.compile(r""" [^\w\s"“„«'‘’(&]|[\[—]|[-:] |, (?:team |co-?)?capt""", re.IGNORECASE)
_GENERATIONS = ("2nd", "3rd", "4th", "5th")


@lru_cache(maxsize=32_768)
def around_surname(name: str) -> tuple[str, str, str]:
    """Splits a name into the text before its surname, the surname, and the text after it."""
    remark = _REMARK.search(name)
    if remark and " " in name[: remark.start()]:
        before, surname, after = around_surname(name[: remark.start()])
        return before, surname, after + name[remark.start() :]
    before, space, last = name.rpartition(" ")
    if not _ends_in_surname(name):
        parsed = _parser().parse(name)
        family = [token.span for token in parsed.tokens if token.role == "family" and token.span]
        given = [token.span for token in parsed.tokens if token.role == "given" and token.span]
        if spans := family or given:
            start, end = spans[0].start, spans[-1].end
            return name[:start], name[start:end], name[end:]
    return before + space, last, ""


def _ends_in_surname(name: str) -> bool:
    """Whether the last word is plainly the surname. Parsing every name would take seconds."""
    later_words = name.split()[1:]
    if len(later_words) > 1 and later_words[-1].isupper() and not name.isupper():
        return False  # Ann Lee CPA
    return bool(_PLAIN_NAME.fullmatch(name)) and _special_words().isdisjoint(
        map(str.lower, later_words)
    )


@cache
def _special_words() -> frozenset[str]:
    """Van, de, Jr, PhD, née and the like."""
    lexicon = _parser().lexicon
    kinds = ("particle", "suffix", "conjunction", "relation")
    return frozenset(
        word for kind in kinds for entry in lexicon.words(kind=kind) for word in entry.split()
    )


@cache
def _parser() -> "Parser":
    # Imported on first use, since loading its vocabulary would slow every command's start.
    from nameparser import Lexicon, Parser

    return Parser(lexicon=Lexicon.default().add(*_GENERATIONS, kind="generation"))
