"""The one rule for two copies of a game or a player. static/js/archive/ancestry.ts mirrors it.

A game's ancestry is the ids of the changes that made it: eight hex digits each, oldest first, with
spaces between them. A player's is the names that they had before.
"""

from collections.abc import Sequence
from enum import Enum, auto

# An ancestry must fit a spreadsheet's cell, so the oldest changes are forgotten. Only the latest
# are compared, which leaves room for the other copy to have moved on.
_KEPT, _COMPARED = 1000, 500


class Standing(Enum):
    """Of their copy against ours. The surest comes first."""

    SAME = auto()
    LATER = auto()
    EARLIER = auto()
    BOTH_CHANGED = auto()


def with_change(ancestry: str, change: str) -> str:
    return " ".join([*ancestry.split(), change][-_KEPT:])


def standing(theirs: str, ours: str, *, same_play: bool, same_setting: bool) -> Standing:
    """A copy is later if it has all the changes of the other, and more.

    Copies that have gone separate ways are the same only with the same players and date too.
    """
    has_ours, we_have_theirs = _has_all(theirs, ours), _has_all(ours, theirs)
    if has_ours != we_have_theirs:
        return Standing.LATER if has_ours else Standing.EARLIER
    return Standing.SAME if same_play and (has_ours or same_setting) else Standing.BOTH_CHANGED


def shared_changes(one: str, other: str) -> int:
    return len(set(one.split()) & set(other.split()))


def is_later_name(theirs: Sequence[str], ours: Sequence[str]) -> bool:
    """Given all the names that a player has had in each copy, with today's last."""
    return ours[-1] in theirs[:-1] and (theirs[-1] not in ours or len(theirs) > len(ours))


def _has_all(ancestry: str, other: str) -> bool:
    return set(ancestry.split()).issuperset(other.split()[-_COMPARED:])
