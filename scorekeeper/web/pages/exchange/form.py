"""The import's one form: first the file, then everything that can be corrected."""

from contextlib import suppress
from datetime import tzinfo
from itertools import islice
from typing import Literal

from flask import request
from wtforms import BooleanField, Field, FileField, StringField

from ....exchange.choices import ENCODINGS, Choices, DateOrder, Reading
from ....exchange.importing.steps import Change
from ....exchange.limits import YEARS
from ....exchange.model import Contents
from ....exchange.origins import mark
from ....exchange.roles import Place, SheetRole
from ....rules.days import zone_named
from ....rules.game import DEFAULT_METHOD, PlayerId, method_named
from ....rules.messages import Refusal
from ...forms import Form, WholeNumberField

_ORDERS = {"oldest-first": False, "newest-first": True}
_MOST_NAME_FIELDS = 200
_KINDS: tuple[Literal["row", "column"], ...] = ("row", "column")


class ImportForm(Form):
    file = FileField()
    carried = StringField()
    file_name = StringField()
    zone = StringField()
    seen = StringField()  # a mark of the choices and the games that the preview showed
    # What the preview showed without anyone having chosen it.
    guessed_method = StringField()
    guessed_cells = StringField()
    shown_worksheet = StringField()

    method = StringField()
    target = WholeNumberField()
    cells = StringField()
    dates = StringField()
    year = WholeNumberField()
    order = StringField()
    encoding = StringField()
    worksheet = StringField()
    outs = StringField()  # holds the errors of all “who went out” answers
    ended = BooleanField()
    restore = BooleanField()
    all_rows = BooleanField()

    def __init__(self) -> None:
        super().__init__()
        self.name_fields: dict[PlayerId, Field] = {}
        self.out_answers = {row: name for row, name in by_row("out").items() if name}
        # The answer to a question counts before the same place's field in the grid.
        self.roles = {
            Place(kind, index): SheetRole(role)
            for prefix in ("", "answer_")
            for kind in _KINDS
            for index, role in by_row(prefix + kind).items()
            if role in list(SheetRole)
        }
        self.changed = {n: Change(a) for n, a in by_row("changed").items() if a in list(Change)}
        self.is_fresh = "file" in request.files
        if self.shown_worksheet.data and self.shown_worksheet.data != self.worksheet.data:
            self.is_fresh, self.roles, self.out_answers, self.changed = True, {}, {}, {}

    def choices(self) -> Choices:
        cells = None if self.cells.data == self.guessed_cells.data else self.cells.data
        return Choices(
            method_named(self.method.data or DEFAULT_METHOD),
            self.target.number,
            next((each for each in Reading if each == cells), None),
            next((each for each in DateOrder if each == self.dates.data), None),
            self.worksheet.data or None,
            dict(sorted(self.out_answers.items())),
            self.ended.data,
            self._zone(),
            dict(sorted(self.roles.items(), key=lambda each: (each[0].kind, each[0].index))),
            year=self._year(),
            newest_first=_ORDERS.get(self.order.data or ""),
            encoding=self.encoding.data if self.encoding.data in ENCODINGS else None,
            method_assumed=self.method.data in (None, "", self.guessed_method.data),
        )

    def show(self, choices: Choices) -> None:
        """Fills the fields, as with the choices of last time."""
        self.method.data = choices.method.value
        self.guessed_method.data = choices.method.value if choices.method_assumed else ""
        for field, number in ((self.target, choices.target), (self.year, choices.year)):
            if number is not None:
                field.data, field.number = str(number), number
        self.cells.data, self.guessed_cells.data = choices.cells, ""
        self.dates.data, self.encoding.data = choices.dates, choices.encoding
        self.order.data = next((k for k, v in _ORDERS.items() if v is choices.newest_first), "")
        self.roles, self.out_answers = dict(choices.roles), dict(choices.outs)

    def mark_of_choices(self) -> str:
        return mark(ascii((self.choices(), str(self.cells.data or ""), self.restore.data)))

    def renames(self, contents: Contents) -> dict[str, str]:
        """Also makes a field for each of the file's players."""
        for player in islice(contents.players, _MOST_NAME_FIELDS):
            field = StringField().bind(self, f"name-{mark(player)}")  # type: ignore[attr-defined]
            field.process(request.form)
            self.name_fields[player] = field
        return {player: field.data for player, field in self.name_fields.items() if field.raw_data}

    def field_named(self, name: str) -> Field | None:
        kind, _, player = name.partition(".")
        return self.name_fields.get(player) if kind == "names" else super().field_named(name)

    def _year(self) -> int | None:
        if self.year.number is not None and self.year.number not in YEARS:
            raise Refusal("Write the year with four digits, such as 2026.", field="year")
        return self.year.number

    def _zone(self) -> tzinfo | None:
        with suppress(Refusal):
            return zone_named(self.zone.data) if self.zone.data else None
        return None


def by_row(prefix: str) -> dict[int, str]:
    """The fields that are named like `out-12`."""
    fields = ((name.partition("-"), value) for name, value in request.form.items())
    return {
        int(row): value
        for (kind, _, row), value in fields
        if kind == prefix and row.isdecimal() and len(row) < 9
    }
