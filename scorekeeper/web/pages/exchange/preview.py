"""What the preview shows of a file."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from datetime import datetime
from functools import cached_property

from ....exchange.importing import ImportPlan, Results, Step, plan_import
from ....exchange.model import Contents, GameRecord, record_of, whole_games
from ....exchange.sheets.answers import (
    COLUMN_ROLES,
    ENCODINGS,
    ROW_ROLES,
    Question,
    Role,
    Unanswered,
)
from ....exchange.sheets.grid import Grid, Place, Row
from ....exchange.sheets.table import Table
from ....exchange.source import Sheet, open_file
from ....rules.game import Method, Setup
from ....rules.replay import Outcome
from ....store.games import Dating, Game
from ....store.groups import Group
from .form import ImportForm

GAMES_SHOWN = 50
QUESTIONS_AT_ONCE = 20
_ROWS_AT_EACH_END = 15
_MOST_UNUSUAL_ROWS = 30
_MOST_ROWS, _MOST_COLUMNS = 2_000, 60


@dataclass(frozen=True)
class GameShown:
    title: str
    started_at: datetime
    dating: Dating
    method: Method
    rounds: int
    winners: Sequence[str]
    standings: Sequence[tuple[str, int]]

    @classmethod
    def of(
        cls, game: Game | GameRecord, setup: Setup, outcome: Outcome, at: datetime | None = None
    ) -> "GameShown":
        names, standings = setup.names, outcome.standings if setup.has_totals else []
        return cls(
            *(game.title, at or game.started_at, game.dating, setup.method, len(outcome.points)),
            winners=[names[player] for player in outcome.winners],
            standings=[(names[each.player], each.total) for each in standings],
        )


@dataclass
class Preview:
    """Filled step by step, so that after a refusal the page can offer what would mend it."""

    group: Group
    form: ImportForm
    grid: Grid | None = None
    sheet: Sheet | None = None
    questions: Sequence[Question] = ()
    contents: Contents | None = None
    renames: dict[str, str] = field(default_factory=dict)
    plan: ImportPlan | None = None

    def read(self) -> None:
        form = self.form
        encoding = form.encoding.data if form.encoding.data in ENCODINGS else None
        opened = open_file(data := form.content(), form.worksheet.data or None, encoding)
        if isinstance(opened, Grid):
            self.grid = opened
            form.shown_worksheet.data = opened.worksheet if opened.worksheets[1:] else ""
            form.worksheet.data = form.shown_worksheet.data
            self.sheet = Sheet(self.group, data, opened, form.answers())
            form.ended.data = bool(self.sheet.answers.ended)
            form.was_ended.data |= form.ended.data
            try:
                opened = self.sheet.read()
            except Unanswered as unanswered:
                self.questions = unanswered.questions[:QUESTIONS_AT_ONCE]
                return
        self.contents, self.renames = opened, form.renames(opened)

    def make_plan(self) -> ImportPlan:
        assert self.contents
        restore, changed = self.form.restore.data, self.form.changed
        return plan_import(
            self.group, self.contents, self.renames, restore=restore, changed=changed
        )

    @property
    def is_ready(self) -> bool:
        return self.plan is not None and not self.plan.questions

    @property
    def mark(self) -> str:
        """Of all that the preview shows, but for the names. Import stores only what was shown."""
        return self.form.mark_of_answers() + self.plan.mark if self.plan and self.is_ready else ""

    @cached_property
    def steps(self) -> list[tuple[int, Step]]:
        """With the number by which an answer names the game."""
        return list(enumerate(self.plan.steps if self.plan else [], 1))

    @cached_property
    def changes(self) -> list[tuple[int, Step]]:
        return [(number, step) for number, step in self.steps if step.changes_something]

    @property
    def has_unfinished_games(self) -> bool:
        """Includes games that the group has already, because the import may finish them."""
        return any(not step.record.outcome().finished for _, step in reversed(self.steps))

    def games(self) -> Iterator[tuple[Step, GameShown]]:
        """The first of those that change, as they will be stored."""
        assert self.plan
        shown = [step for _, step in self.changes[:GAMES_SHOWN]]
        for step, each in Results(self.plan).snapshots(shown):
            yield step, GameShown.of(each.game, each.setup, each.outcome)

    @staticmethod
    def outcome_of(games: Sequence[GameRecord]) -> tuple[list[GameShown], list[tuple[str, int]]]:
        """For one answer to a question: its first games, and everyone's count of wins."""
        shown = [GameShown.of(each, each.setup, each.outcome()) for each in games]
        return shown[:GAMES_SHOWN], Counter(n for game in shown for n in game.winners).most_common()

    def versions(self) -> Iterator[tuple[int, Step, GameShown, GameShown]]:
        """Our copy and the file's, of the first few games that have changed on both sides."""

        def shown(game: GameRecord) -> GameShown:
            # The time of its last round tells the two apart.
            last = max([game.started_at, *(each.entered_at for each in game.rounds)])
            return GameShown.of(game, game.setup, game.outcome(), last)

        rivals = [(number, step) for number, step in self.steps if step.rival]
        rivals = sorted(rivals, key=lambda each: bool(each[1].answer))[:QUESTIONS_AT_ONCE]
        stored = {game.id: game for game in whole_games([step.rival or "" for _, step in rivals])}
        for number, step in sorted(rivals, key=lambda each: each[0]):
            yield number, step, shown(record_of(stored[step.rival or ""])), shown(step.record)

    @cached_property
    def excerpt(self) -> "Excerpt":
        table = self.sheet.table if self.sheet else Table(self.grid or Grid([]), self.form.roles)
        return Excerpt(table, all_rows=self.form.all_rows.data)


class Excerpt:
    """The rows and columns of a sheet that the preview shows, with names and scores first."""

    def __init__(self, table: Table, *, all_rows: bool) -> None:
        self.table, self.role_of = table, table.role_of
        shown = table.grid.rows[:_MOST_ROWS] if all_rows else self._notable_rows()
        self.rows = [(Place("row", row.number), row) for row in shown]
        self.rows_not_shown = len(table.grid.rows) - len(shown)
        filled = sorted({at for row in shown for at, cell in enumerate(row.cells) if cell})
        if len(filled) > _MOST_COLUMNS and not (all_rows and table.turned):
            filled = filled[: _MOST_COLUMNS - 10] + filled[-10:]
        first = (Role.NAMES, Role.POINTS, Role.PLAYER, Role.GUEST)
        columns = (Place("column", at) for at in filled)
        self.columns = sorted(columns, key=lambda place: self.role_of(place) not in first)
        self.places = {*self.columns, *(place for place, _ in self.rows)}

    def offered(self, place: Place) -> Sequence[Role]:
        roles = ROW_ROLES if (place.kind == "row") != self.table.turned else COLUMN_ROLES
        return roles if self.role_of(place) in roles else (self.role_of(place), *roles)

    def _notable_rows(self) -> list[Row]:
        """Both ends of the sheet, and the rows between them that are more than a round."""
        rows, ends = self.table.grid.rows, _ROWS_AT_EACH_END
        between = [
            row
            for row in rows[ends:-ends]
            if (place := Place("row", row.number)) in self.table.told
            or self.role_of(place) not in (Role.ROUND, Role.NEW_GAME)
        ]
        return [*rows[:ends], *between[:_MOST_UNUSUAL_ROWS], *rows[ends:][-ends:]]
