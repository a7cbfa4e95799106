"""What a sign-up list's status column says about whether a team will play."""

import re

from events.wording import folded

PLAYING, WITHDRAWN, STAND_IN, NOT_PLAYING = "", "withdrawn", "stand-in", "not playing"

_OUT = (
    r"cancell?(ed|ations?)?|refund(ed)?|wait(ing)? ?list(ed)?|withdr(ew|awn|aw|awals?)|declined"
    r"|rejected|denied|dropp?(ed)? ?out|dropped|pulled out|scratched|deleted|removed|void(ed)?"
    r"|abandoned|expired|inactive|duplicate|no ?show|stand ?by|alternates?|reserves"
    r"|(not|no longer) (attending|coming|going|playing)"
    r"|(cannot|can t|unable to|will not|won t) (attend|come|play|make it|be there)"
)
_OUT_AT_START = re.compile(
    rf"((order|registration|entry|ticket|team|fully|full|on( the)?) )?({_OUT})\b"
    r"(?!.*\b(reinstated|back in|promoted|accepted|confirmed|but|then|partial|part)\b)"
)
_OUT_ANYWHERE = re.compile(rf"\b({_OUT})\b")
_OUT_ALONE = re.compile(_OUT)
_PLAYING = re.compile(
    r"((attending|going|coming|playing|registered|confirmed|complete|completed|paid|in full|active"
    r"|approved|accepted|entered|enrolled|booked|checked in|present|here|in|ok|free|order|and) ?)*"
)
_YES, _NO = ("yes", "y", "true", "x", "1"), ("no", "n", "false", "0")
_ASKS_IF_OUT = re.compile(rf"(is |has |on (the )?)?({_OUT})( y n)?")
_ASKS_IF_PLAYING = re.compile(
    r"rsvp( status| response)?|((will|are|can) you (be )?)?(attend|attending|coming|playing)( y n)?"
)
_STATUS = re.compile(
    r"((registration|reg|order|ticket|attendee|attendance|entry|team|player|participant|payment"
    r"|booking|sign ?up|current|guest|approval) )*status|attendance"
)


def is_status_heading(heading: str) -> bool:
    """Whether the column says who is playing. "Marital status" and the like do not."""
    words = _words(heading)
    return any(kind.fullmatch(words) for kind in (_STATUS, _ASKS_IF_OUT, _ASKS_IF_PLAYING))


def read_status(cell: str, heading: str) -> str | None:
    """The cell's status, or None if it is unknown. A yes or no answers the heading's question."""
    words, asked = _words(cell.replace("✓", "x").replace("✔", "x")), _words(heading)
    if words in _YES + _NO and _ASKS_IF_OUT.fullmatch(asked):
        return read_status(heading, "") if words in _YES else PLAYING
    if _ASKS_IF_PLAYING.fullmatch(asked) and words.partition(" ")[0] == "no":
        return NOT_PLAYING
    if words in _NO:
        return NOT_PLAYING if _ASKS_IF_PLAYING.fullmatch(asked) else None
    if words in (WITHDRAWN, "stand in"):
        return words.replace(" ", "-")
    if _OUT_AT_START.match(words):
        return NOT_PLAYING
    if not words and cell.strip("-–— "):
        return None
    return PLAYING if words.partition(" ")[0] in _YES or _PLAYING.fullmatch(words) else None


def is_not_playing_title(cell: str) -> bool:
    """Whether it is a title such as "Waiting list:", above teams that are not playing."""
    return bool(_OUT_ALONE.fullmatch(_words(cell).removesuffix(" teams")))


def hints_at_not_playing(cell: str) -> bool:
    return bool(_OUT_ANYWHERE.search(_words(cell)))


def _words(text: str) -> str:
    return " ".join(re.findall(r"[^\W_]+", folded(text[:120])))
