"""The import's one form: first the file, then everything that can be said about it.

The file travels in the form. So any server process can take the next step, and a preview that is
left open leaves nothing behind.
"""

import zlib
from base64 import urlsafe_b64decode, urlsafe_b64encode
from contextlib import suppress
from datetime import tzinfo
from enum import StrEnum
from itertools import islice
from typing import Literal, TypeVar
from urllib.parse import parse_qsl, urlencode

from flask import request
from wtforms import BooleanField, Field, FileField, StringField

from ....exchange.importing import Change
from ....exchange.limits import MEGABYTE, MOST_BYTES, YEARS
from ....exchange.model import Contents
from ....exchange.origins import mark
from ....exchange.sheets.answers import (
    ENCODINGS,
    Answers,
    Cells,
    DateOrder,
    NewGame,
    Option,
    Order,
    Question,
    Role,
)
from ....exchange.sheets.grid import Place
from ....rules.days import zone_named
from ....rules.game import PlayerId, method_named
from ....rules.messages import Refusal, excerpt
from ...forms import Form, WholeNumberField

E = TypeVar("E", bound=StrEnum)

LARGEST_FORM = MOST_BYTES * 4 // 3 + 2 * MEGABYTE
_MOST_NAME_FIELDS = 200
_KINDS: tuple[Literal["row", "column"], ...] = ("row", "column")


class ImportForm(Form):
    """Its fields hold only what the person has said. An empty one leaves that to the sheet."""

    file = FileField()
    pasted = StringField()
    carried = StringField()
    file_name = StringField()
    zone = StringField()
    seen = StringField()  # a mark of the answers and the games that the preview showed
    shown_worksheet = StringField()

    method = StringField()
    new_game = StringField()
    target = WholeNumberField()
    cells = StringField()
    dates = StringField()
    year = WholeNumberField()
    order = StringField()
    encoding = StringField()
    worksheet = StringField()
    ended = BooleanField()
    was_ended = BooleanField()  # tells a tick that was taken away from one that was never shown
    restore = BooleanField()
    all_rows = BooleanField()

    def __init__(self) -> None:
        self.sent = sent = request.form.copy()
        # The answer to a question stands for one field or several, and counts before them.
        for answer in self._numbered("answer").values():
            for name, value in parse_qsl(answer):
                sent[name] = value
        super().__init__(formdata=sent if request.method == "POST" else None)
        self.name_fields: dict[PlayerId, Field] = {}
        self.outs = self._numbered("out")
        self.roles = {
            Place(kind, index): role
            for kind in _KINDS
            for index, code in self._numbered(kind).items()
            if (role := _one_of(Role, code))
        }
        changed = self._numbered("changed").items()
        self.changed = {game: each for game, code in changed if (each := _one_of(Change, code))}
        if self.shown_worksheet.data and self.shown_worksheet.data != self.worksheet.data:
            self.roles, self.outs, self.changed = {}, {}, {}

    def content(self) -> bytes:
        if upload := request.files.get("file"):
            data: bytes = upload.read(MOST_BYTES + 1)
            self.file_name.data = excerpt(upload.filename or "")
        elif (pasted := self.pasted.data or "").strip():
            data = pasted.encode()
        elif self.carried.data:
            return _unpacked(self.carried.data)
        else:
            raise Refusal("Choose a file, or paste your scores.", field="file")
        self.carried.data = urlsafe_b64encode(zlib.compress(data)).decode()
        return data

    def answers(self) -> Answers:
        if self.year.number is not None and self.year.number not in YEARS:
            raise Refusal("Write the year with four digits, such as 2026.", field="year")
        return Answers(
            method=method_named(self.method.data) if self.method.data else None,
            new_game=_one_of(NewGame, self.new_game.data),
            target=self.target.number,
            cells=_one_of(Cells, self.cells.data),
            dates=_one_of(DateOrder, self.dates.data),
            year=self.year.number,
            order=_one_of(Order, self.order.data),
            encoding=self.encoding.data if self.encoding.data in ENCODINGS else None,
            ended=self.ended.data or (False if self.was_ended.data else None),
            zone=zone_or_none(self.zone.data),
            roles=self.roles,
            outs=self.outs,
        )

    def mark_of_answers(self) -> str:
        return mark(ascii((self.answers(), self.worksheet.data or "", self.restore.data)))

    def renames(self, contents: Contents) -> dict[str, str]:
        """Also makes a field for each of the file's players."""
        for player in islice(contents.players, _MOST_NAME_FIELDS):
            field = StringField().bind(self, f"name-{mark(player)}")  # type: ignore[attr-defined]
            field.process(self.sent)
            self.name_fields[player] = field
        return {player: field.data for player, field in self.name_fields.items() if field.raw_data}

    def field_named(self, name: str) -> Field | None:
        kind, _, player = name.partition(".")
        return self.name_fields.get(player) if kind == "names" else super().field_named(name)

    @staticmethod
    def value_of(question: Question, option: Option) -> str:
        """The fields that this answer fills, as the value of its radio button."""
        if (place := question.place) is None:
            return urlencode(option.says)
        if "out" in option.says:
            return urlencode({f"out-{place.index + (place.kind == 'column')}": option.says["out"]})
        return urlencode({f"{place.kind}-{place.index}": option.says["role"]})

    def _numbered(self, prefix: str) -> dict[int, str]:
        """The filled fields that are named like `out-12`, by that number."""
        fields = ((name.partition("-"), value) for name, value in self.sent.items() if value)
        found = ((n, v) for (kind, _, n), v in fields if kind == prefix and n.isdecimal())
        return dict(sorted((int(number), value) for number, value in found if len(number) < 9))


def zone_or_none(name: str | None) -> tzinfo | None:
    """Without scripts the reader's zone is unknown, and the server's own is the best guess."""
    with suppress(Refusal):
        return zone_named(name[:64]) if name else None
    return None


def _one_of(kind: type[E], code: str | None) -> E | None:
    return next((each for each in kind if each == code), None)


def _unpacked(text: str) -> bytes:
    with suppress(ValueError, zlib.error):
        unpacker = zlib.decompressobj()
        data = unpacker.decompress(urlsafe_b64decode(text + "=="), MOST_BYTES + 1)
        if unpacker.eof:
            return data
    raise Refusal("The file did not arrive whole. Please choose it again.", field="file")
