"""What an import would do with each game of a file."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from datetime import tzinfo
from enum import StrEnum

from ...rules.game import PlayerId
from ...rules.messages import Refusal, Text, figure
from ...store.games import Game
from ..archive.models import ArchivedTournament
from ..model import Contents, GameRecord, RoundRecord, day_of
from ..origins import mark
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


FATES = {Change.REPLACE: Fate.REPLACED, Change.SKIP: Fate.SKIPPED, Change.ADD: Fate.NEW}


@dataclass
class Step:
    record: GameRecord
    fate: Fate = Fate.NEW
    game_id: str | None = None
    before: Rows | None = None  # of the stored game, if the import changes it
    changed: Text | None = None  # what has changed in its sheet since the last import
    rival: str | None = None  # the stored game's id, if it has changed here and in an archive
    answer: Change | None = None  # to either of those two
    replaces: bool = False  # the record takes the stored game's place
    new_rounds: Sequence[RoundRecord] | None = None  # if not all of the record's are
    # What a sheet's players are called in the stored game, and whether that has rounds of its own.
    kept_names: dict[PlayerId, str] = field(default_factory=dict)
    played_on: bool = False

    @property
    def changes_something(self) -> bool:
        return self.fate not in (Fate.KNOWN, Fate.DELETED, Fate.SKIPPED)

    @property
    def adds_a_game(self) -> bool:
        """Also where it takes the rows of games that go, for those are listed by themselves."""
        return self.fate is Fate.RESTORED or (self.changes_something and self.before is None)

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
    group_id: str
    names: dict[PlayerId, str] = field(default_factory=dict)  # in the group, by the file's id
    notes: list[Text] = field(default_factory=list)
    questions: list[Refusal] = field(default_factory=list)  # nothing is stored until answered
    removed: list[Game] = field(default_factory=list)  # stored games that the import deletes
    goes: list[Text] = field(default_factory=list)  # a line for each of those
    renamed: dict[str, str] = field(default_factory=dict)  # players' later names, by id
    skipped: list[str] = field(default_factory=list)  # marks of versions not to ask about again
    # A sheet's games from top to bottom: the ids of stored ones, and the steps that add others.
    brought: list[str | Step] = field(default_factory=list)
    # By game: its ancestry, and that of a copy in the same state, which it takes on.
    ancestries: dict[str, tuple[str, str]] = field(default_factory=dict)
    tournaments: list[ArchivedTournament] = field(default_factory=list)  # new, or further on
    import_id: str | None = None  # once it is stored, for Undo

    @property
    def changes(self) -> list[Step]:
        return [step for step in self.steps if step.changes_something]

    @property
    def added(self) -> int:
        return sum(step.adds_a_game for step in self.steps)

    @property
    def revisions(self) -> dict[str, int]:
        """Of the stored games that it changes, as they were when it was made."""
        rows = (step.before[Game][0] for step in self.steps if step.before)
        return {row["id"]: row["revision"] for row in rows} | {
            game.id: game.revision for game in self.removed
        }

    @property
    def mark(self) -> str:
        """Two plans for one file have the same mark if they would do the same to the games."""
        return mark(ascii(([(s.fate, s.round_count) for s in self.steps], self.revisions)))

    def count(self, fate: Fate) -> int:
        return sum(step.fate is fate for step in self.steps)

    def names_in(self, step: Step) -> dict[PlayerId, str]:
        """A game that is here already keeps its players."""
        kept = step.kept_names
        return {each: kept.get(each) or self.names[each] for each in step.record.setup.names}


def after_its_day(game: Game | GameRecord, zone: tzinfo | None, said: Text) -> Text:
    day = day_of(game.started_at, game.dating, zone)
    return Text("%(day)s: %(result)s", day=day, result=said) if day else said


def described(game: GameRecord, zone: tzinfo | None = None) -> Text:
    """Such as “10 October: North 515, East 64”."""
    names, outcome = game.setup.names, game.outcome()
    totals = (f"{names[each.player]} {figure(each.total)}" for each in outcome.standings)
    result = ", ".join(totals if game.setup.has_totals else map(names.__getitem__, outcome.winners))
    day = day_of(game.started_at, game.dating, zone) or Text("No date")
    return Text("%(day)s: %(result)s", day=day, result=result)
