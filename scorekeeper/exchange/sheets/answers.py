"""What a person can say about a score sheet, and the questions that ask for it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from datetime import tzinfo
from enum import StrEnum
from typing import Self

from ...rules.game import Method
from ...rules.messages import Refusal, Text
from ..model import GameRecord
from .grid import Place

ENCODINGS = ("cp1252", "mac-roman", "utf-8")


class Choice(StrEnum):
    """An answer from a list, with the words in which the page offers it."""

    label: Text
    hint: Text | None

    def __new__(cls, code: str, label: Text | None = None, hint: Text | None = None) -> Self:
        member = str.__new__(cls, code)
        member._value_, member.label, member.hint = code, label or Text(code), hint
        return member


class Cells(Choice):
    WON = "won", Text("Points won")
    HANDS = "hands", Text("Leftover hands")
    SCORED = "scored", Text("Everyone’s points for the round")
    PLACES = "places", Text("Places, with 1 for the first")
    TOTALS = "totals", Text("Running totals")
    RESULTS = "results", Text("Final totals of whole games")


class NewGame(Choice):
    AT_BREAKS = (
        "at-breaks",
        Text("Every break in the sheet"),
        Text("A new date, round 1 again, a Total row or a gap. Every game is over."),
    )
    AT_TARGET = (
        "at-target",
        Text("Only reaching the target"),
        Text("A game may go on over several nights."),
    )
    ONLY_BREAKS = (
        "only-breaks",
        Text("Only a break in the sheet"),
        Text("Play may go on past the target. Every game is over."),
    )


BY_BREAKS = (NewGame.AT_BREAKS, NewGame.ONLY_BREAKS)


class DateOrder(Choice):
    DAY_FIRST = "day-first", Text("6 March")
    MONTH_FIRST = "month-first", Text("June 3")


class Order(Choice):
    OLDEST_FIRST = "oldest-first", Text("The oldest")
    NEWEST_FIRST = "newest-first", Text("The newest")


class Role(Choice):
    PLAYER = "player", Text("Player")
    GUEST = "guest", Text("Guest"), Text("Cannot win a game in which they missed rounds.")
    DATE = "date", Text("Date")
    TIME = "time", Text("Time of day")
    ROUND = "round", Text("Round")  # a row that is one, or a column of their numbers
    GAME = "game", Text("Game")
    METHOD = "method", Text("Method")
    NOTES = "notes", Text("Notes")
    OUT = "out", Text("Who went out")
    NAMES = "names", Text("Who played")
    POINTS = "points", Text("Points")  # of the player who is named in the same row
    NEW_GAME = "new-game", Text("New game")
    SAME_GAME = "same-game", Text("Same game")
    TOTAL = "total", Text("Total")
    SKIP = "skip", Text("Left out")


# With the players down the side, these two change places.
COLUMN_ROLES = tuple(role for role in Role if role not in (Role.NEW_GAME, Role.SAME_GAME))
ROW_ROLES = (Role.ROUND, Role.NEW_GAME, Role.SAME_GAME, Role.NAMES, Role.TOTAL, Role.SKIP)


@dataclass(frozen=True)
class Answers:
    """None leaves a thing to the sheet, or to a question where the sheet does not tell."""

    method: Method | None = None
    new_game: NewGame | None = None
    target: int | None = None
    cells: Cells | None = None
    dates: DateOrder | None = None
    year: int | None = None  # of the first date, where the dates have none
    order: Order | None = None
    encoding: str | None = None
    ended: bool | None = None  # games that stop short of their end are over all the same
    zone: tzinfo | None = None  # of the sheet's times; None is this computer's
    roles: Mapping[Place, Role] = field(default_factory=dict)
    outs: Mapping[int, str] = field(default_factory=dict)  # who went out, by row


@dataclass(frozen=True)
class Option:
    label: Text | None  # None if it is a player's name
    says: Mapping[str, str]  # fields of `Answers`, or "role" or "out" for the question's place
    hint: Text | None = None
    games: Sequence[GameRecord] = ()  # that it would give


@dataclass(frozen=True)
class Question:
    text: Text
    options: Sequence[Option]
    place: Place | None = None

    @classmethod
    def among(cls, text: Text, name: str, *choices: Choice, place: Place | None = None) -> Self:
        return cls(text, [Option(each.label, {name: each}, each.hint) for each in choices], place)


class Unanswered(Refusal):
    def __init__(self, *questions: Question) -> None:
        first = questions[0].text
        super().__init__(first.template, field=None, **first.values)
        self.questions = questions
