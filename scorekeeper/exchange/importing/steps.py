"""What an import would do with each game of a file."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from enum import StrEnum
from typing import Any

from ...rules.game import PlayerId
from ...rules.messages import Text
from ..model import Contents, GameRecord, RoundRecord
from ..roles import Question
from .rows import Rows

EVERY_GAME = 0  # in place of a game's number, for an answer about all of them


class Fate(StrEnum):
    NEW = "new"
    GROWN = "grown"
    UPDATED = "updated"  # corrected or ended by the file, without a new round
    REPLACED = "replaced"
    SKIPPED = "skipped"
    KNOWN = "known"
    DELETED = "deleted"  # here, since an earlier import
    RESTORED = "restored"


class Change(StrEnum):
    """What to do with a game that has changed in its sheet, or both here and in its file."""

    REPLACE = "replace"
    SKIP = "skip"
    ADD = "add"


@dataclass
class Step:
    record: GameRecord
    fate: Fate = Fate.NEW
    game_id: str | None = None
    before: Rows | None = None  # of the stored game, if the import changes it
    was: str = ""  # the stored game's totals, if this one has changed in its sheet
    rival: str | None = None  # the stored game's id, if it has changed here and in an archive
    answer: Change | None = None  # about the rival
    replaces: bool = False  # the record is a copy that takes the stored game's place
    new_rounds: Sequence[RoundRecord] | None = None  # if not all of the record's are
    # What a sheet's players are called in the stored game, and whether that has rounds of its own.
    kept_names: dict[PlayerId, str] = field(default_factory=dict)
    played_on: bool = False

    @property
    def changes_something(self) -> bool:
        return self.fate not in (Fate.KNOWN, Fate.DELETED, Fate.SKIPPED)

    @property
    def round_count(self) -> int:
        """How many it adds."""
        if not self.changes_something:
            return 0
        return len(self.record.rounds if self.new_rounds is None else self.new_rounds)


@dataclass
class ImportPlan:
    contents: Contents
    steps: list[Step]
    names: dict[PlayerId, str] = field(default_factory=dict)  # in the group, by the file's id
    notes: list[Text] = field(default_factory=list)
    questions: list[Question] = field(default_factory=list)  # nothing is offered until answered
    memory: dict[str, Any] | None = None  # how its sheet was read
    renamed: dict[str, str] = field(default_factory=dict)  # players' later names, by id
    skipped: list[str] = field(default_factory=list)  # marks of copies not to ask about again
    # By game: its ancestry, and that of a copy in the same state, which it takes on.
    ancestries: dict[str, tuple[str, str]] = field(default_factory=dict)
    group_id: str = ""
    import_id: str | None = None  # once it is stored, for Undo

    @property
    def changes(self) -> list[Step]:
        return [step for step in self.steps if step.changes_something]

    def count(self, fate: Fate) -> int:
        return sum(step.fate is fate for step in self.steps)

    def names_in(self, step: Step) -> dict[PlayerId, str]:
        """A game that is here already keeps its players."""
        kept = step.kept_names
        return {each: kept.get(each) or self.names[each] for each in step.record.setup.names}
