"""What the preview shows of a file."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from datetime import datetime
from functools import cached_property

from ....exchange.choices import WhoWentOut
from ....exchange.formats.scoresheet.grid import Grid
from ....exchange.formats.scoresheet.survey import Survey
from ....exchange.importer.source import Source
from ....exchange.importing.results import Results
from ....exchange.importing.steps import Change, Fate, ImportPlan, Step
from ....exchange.model import Contents, GameRecord, record_of, whole_games
from ....exchange.origins import mark
from ....exchange.roles import Question
from ....rules.game import Method, Setup
from ....rules.messages import Refusal, Text
from ....rules.replay import Outcome
from ....store.games import Dating, Game
from ....store.groups import Group
from .form import ImportForm, by_row
from .grid import SheetGrid

GAMES_SHOWN = 50
QUESTIONS_AT_ONCE = 20


def _totals(setup: Setup, outcome: Outcome) -> list[tuple[str, int]]:
    known = outcome.standings if setup.has_totals else []
    return [(setup.names[each.player], each.total) for each in known]


@dataclass(frozen=True)
class GameShown:
    number: int
    fate: Fate
    replaces: bool  # a copy may also correct or remove rounds, where a sheet only adds some
    title: str
    started_at: datetime
    dating: Dating
    method: Method
    rounds: int
    new_rounds: int
    winners: Sequence[str]
    standings: Sequence[tuple[str, int]]


@dataclass(frozen=True)
class Version:
    """One of two copies of a game that have both changed."""

    title: str
    started_at: datetime  # of its last round, which tells the two apart
    dating: Dating
    rounds: int
    winners: Sequence[str]
    standings: Sequence[tuple[str, int]]

    @classmethod
    def of(cls, game: GameRecord) -> "Version":
        names, outcome = game.setup.names, game.outcome()
        return cls(
            game.title,
            max([game.started_at, *(each.entered_at for each in game.rounds)]),
            game.dating,
            len(game.rounds),
            [names[player] for player in outcome.winners],
            _totals(game.setup, outcome),
        )


@dataclass
class Preview:
    """Filled step by step, so that after a refusal the page can offer what would mend it."""

    form: ImportForm
    is_sheet: bool = False
    worksheets: Sequence[str] = ()
    contents: Contents | None = None
    renames: dict[str, str] = field(default_factory=dict)
    plan: ImportPlan | None = None
    # By row: the players who may have gone out.
    questions: dict[int, Sequence[str]] = field(default_factory=dict)
    source: Source | None = None

    def read(self, group: Group, data: bytes) -> Contents:
        form = self.form
        try:
            choices = form.choices()
        except Refusal:
            self.is_sheet = True  # only a sheet's form has such fields, and it must come back
            raise
        self.source = source = Source(group, data, choices, fresh=form.is_fresh)
        if isinstance(source.opened, Grid):
            self.is_sheet, self.worksheets = True, source.opened.worksheets
            if form.is_fresh:
                form.show(source.choices)
        try:
            self.contents = source.read()
        except WhoWentOut as question:
            self.questions = dict(list(question.rows.items())[:QUESTIONS_AT_ONCE])
            raise
        self.renames = form.renames(self.contents)
        return self.contents

    def make_plan(self, group: Group, contents: Contents) -> None:
        assert self.source
        self.plan = self.source.plan(contents, *self.answers)
        for player, name_field in self.form.name_fields.items():
            name_field.data = self.plan.names[player]

    @property
    def answers(self) -> tuple[dict[str, str], bool, dict[int, Change]]:
        return self.renames, self.form.restore.data, self.form.changed

    @property
    def mark(self) -> str:
        """Of all that the preview shows, but for the names. Import stores only what was shown."""
        steps = self.plan.steps if self.plan else []
        games = [(s.fate, s.round_count, s.before and s.before[Game][0]["revision"]) for s in steps]
        return self.form.mark_of_choices() + mark(ascii(games))

    @property
    def survey(self) -> Survey:
        planned = self.plan and self.plan.contents.survey
        return planned or (self.source.survey if self.source else Survey())

    @property
    def open_questions(self) -> Sequence[Refusal]:
        return self.plan.questions if self.plan else self.survey.questions

    @property
    def role_questions(self) -> list[Question]:
        asked = [each for each in self.open_questions if isinstance(each, Question)]
        by_place = {each.place: each for each in reversed(asked) if each.place}
        return [each for each in asked if each in by_place.values()][:QUESTIONS_AT_ONCE]

    @property
    def changed_games(self) -> list[tuple[int, Text, Fate]]:
        """Those that have changed in the sheet, answered or not."""
        if not (plan := self.plan):
            return []
        return [
            (index + 1, step.changed, step.fate)
            for index, step in enumerate(plan.steps)
            if step.changed
        ]

    @cached_property
    def rivals(self) -> list[tuple[int, Step]]:
        """The games that have changed both here and in the file, answered or not."""
        steps = enumerate(self.plan.steps if self.plan else [], 1)
        return [(number, step) for number, step in steps if step.rival]

    def versions(self) -> Iterator[tuple[int, Change | None, Version, Version]]:
        """Of the first few, unanswered ones ahead: the answer, our game and the file's."""
        rivals = sorted(self.rivals, key=lambda each: bool(each[1].answer))[:QUESTIONS_AT_ONCE]
        stored = {game.id: game for game in whole_games([step.rival or "" for _, step in rivals])}
        for number, step in sorted(rivals, key=lambda each: each[0]):
            here = Version.of(record_of(stored[step.rival or ""]))
            yield number, step.answer, here, Version.of(step.record)

    @cached_property
    def grid(self) -> SheetGrid:
        return SheetGrid(self.survey, self.form.roles, all_rows=self.form.all_rows.data)

    @property
    def worksheet_choices(self) -> list[tuple[str, str]]:
        return [(name, name) for name in self.worksheets]

    @property
    def outs(self) -> list[tuple[int, Sequence[str], str]]:
        """Each row in question, with its candidates and the answer so far."""
        answers, among = self.form.out_answers, by_row("among")
        rows = {row: among.get(row, name).split("\t") for row, name in answers.items()}
        return [(r, n, answers.get(r, "")) for r, n in sorted({**rows, **self.questions}.items())]

    @cached_property
    def changes(self) -> list[tuple[int, Step]]:
        steps = enumerate(self.plan.steps if self.plan else [], 1)
        return [(number, step) for number, step in steps if step.changes_something]

    @property
    def round_count(self) -> int:
        return sum(step.round_count for _, step in self.changes)

    @property
    def has_unfinished_games(self) -> bool:
        """Known ones too, since the file can end them."""
        steps = self.plan.steps if self.plan else []
        return any(not step.record.outcome().finished for step in reversed(steps))

    def games(self, plan: ImportPlan) -> Iterator[GameShown]:
        shown = self.changes[:GAMES_SHOWN]
        snapshots = Results(plan).snapshots([step for _, step in shown])
        for (number, _), (step, snapshot) in zip(shown, snapshots, strict=True):
            game, names, outcome = snapshot.game, snapshot.setup.names, snapshot.outcome
            yield GameShown(
                *(number, step.fate, step.replaces, game.title, game.started_at, game.dating),
                *(snapshot.setup.method, game.round_count, step.round_count),
                [names[player] for player in outcome.winners],
                _totals(snapshot.setup, outcome),
            )
