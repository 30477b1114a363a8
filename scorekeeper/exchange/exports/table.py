"""The table of a CSV or XLSX export: a row for each round, and a column for each player.

Its last column holds the group's archive in pieces. Each row has its round, a game's first row has
the game too, and all the rest follows in rows of its own.
"""

from collections.abc import Iterable, Iterator, Mapping
from datetime import date, tzinfo
from typing import NamedTuple

from ...rules.game import Leftovers, PlayerId, Setup
from ...rules.messages import figure
from ...store.groups import Group, players_of
from ..archive.writer import Json, compact, game_version, head_json, written_games
from ..model import GameRecord, day_of
from ..words import BY_LANGUAGE

Cell = str | int | date | None
Points = Mapping[PlayerId, int]

WORDS = {language: words["export"] for language, words in BY_LANGUAGE.items()}
DATA = "Scorekeeper data"
WORKSHEET = "Scorekeeper"
_LONGEST_PART = 8_000  # with its escapes, this fits a spreadsheet's cell of 32,767 characters


class Shown(NamedTuple):
    """The cells of a row that say what was played."""

    round: int | None
    method: str
    out: str
    points: Points
    winners: str
    bonuses: str


def shown_rows(game: GameRecord, points: Iterable[Points] | None = None) -> Iterator[Shown]:
    """A game without rounds has one row all the same."""
    setup, outcome = game.setup, game.outcome()
    method, winners = setup.method.value, ", ".join(setup.names[each] for each in outcome.winners)
    if not game.rounds:
        yield Shown(None, method, "", (setup.result or {}).get("totals", {}), winners, "")
    rounds = zip(game.rounds, points or outcome.points, strict=True)
    for number, (played, scored) in enumerate(rounds, 1):
        out, bonuses = played.leftovers.out or "", _bonuses(setup, played.leftovers)
        won = winners if number == len(game.rounds) else ""
        yield Shown(number, method, setup.names.get(out, ""), scored, won, bonuses)


def _bonuses(setup: Setup, leftovers: Leftovers) -> str:
    """Such as “East −10 Forgot UNO / North +25”."""
    return " / ".join(
        f"{setup.names[each.player]} {figure(each.points, signed=True)} {each.reason}".strip()
        for each in leftovers.adjustments
    )


def table_rows(
    group: Group, language: str, zone: tzinfo | None, left_out: list[str]
) -> Iterator[list[Cell]]:
    words, players = WORDS[language], {player.id: player.name for player in players_of(group)}
    games = list(written_games(group, left_out))
    has_bonuses = any(each.leftovers.adjustments for game, _ in games for each in game.rounds)
    bonuses = [words["bonuses"]] if has_bonuses else []
    header = [*words["before"], *players.values(), *words["after"], *bonuses, DATA]
    yield header
    for number, (game, written) in enumerate(games, 1):
        rounds: list[Json] = written.pop("rounds") or [{}]
        rounds[0] |= {"game": written, "format": game_version(game)}
        day, title = day_of(game.started_at, game.dating, zone), game.title
        for row, data in zip(shown_rows(game), rounds, strict=True):
            yield [
                *(number, day, row.round, row.method, row.out or None),
                *map(row.points.get, players),
                row.winners or None,
                title or None,
                *([row.bonuses or None] if has_bonuses else []),
                compact(data),
            ]
            title = ""
    head = head_json(group, max((game_version(game) for game, _ in games), default=1))
    starts = range(0, len(text := compact(head)), _LONGEST_PART)
    for number, start in enumerate(starts, 1):
        part = {"format": head["version"], "part": number, "of": len(starts)}
        data = part | {"text": text[start : start + _LONGEST_PART]}
        yield [*[None] * (len(header) - 1), compact(data)]
