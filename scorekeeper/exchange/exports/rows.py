"""The table: a row for each round, and a column for each player's points."""

from collections.abc import Iterator
from datetime import date, tzinfo

from ...rules.game import Leftovers, Setup
from ...rules.messages import figure
from ...store.groups import Group, players_of
from ..archive.group import group_json, group_version
from ..archive.models import VERSION
from ..archive.writer import (
    Json,
    compact,
    game_version,
    player_json,
    players_version,
    written_games,
)
from ..model import GameRecord
from .columns import AFTER, BEFORE, BONUSES, DATA

Cell = str | int | date | None

_LONGEST_PART = 8_000  # with its escapes, this fits a spreadsheet's cell of 32,767 characters


def table_rows(
    group: Group, language: str, zone: tzinfo | None, left_out: list[str] | None = None
) -> Iterator[list[Cell]]:
    players = {player.id: player.name for player in players_of(group)}
    unseen = {player.id: player_json(player) for player in players_of(group)}
    games = list(written_games(group, left_out))
    has_bonuses = any(each.leftovers.adjustments for game, _ in games for each in game.rounds)
    bonuses = [BONUSES[language]] if has_bonuses else []
    header: list[Cell] = [*BEFORE[language], *players.values(), *AFTER[language], *bonuses, DATA]
    yield header
    for number, (game, written) in enumerate(games, 1):
        # Each player is described once, beside their first game.
        newcomers = [unseen.pop(each) for each in game.setup.names if each in unseen]
        rows = _game_rows(number, game, written, newcomers, list(players), zone)
        for *cells, bonus, data in rows:
            yield [*cells, bonus, data] if has_bonuses else [*cells, data]
    for part in _group_parts(group):
        yield [*[None] * (len(header) - 1), compact(part)]


def bonuses_text(setup: Setup, leftovers: Leftovers) -> str:
    """Such as “East −10 Forgot UNO / North +25”."""
    described = (
        f"{setup.names[each.player]} {figure(each.points, signed=True)} {each.reason}".strip()
        for each in leftovers.adjustments
    )
    return " / ".join(described)


def _game_rows(
    number: int,
    game: GameRecord,
    written: Json,
    newcomers: list[Json],
    players: list[str],
    zone: tzinfo | None,
) -> Iterator[list[Cell]]:
    outcome, names, method = game.outcome(), game.setup.names, game.setup.method.value
    day = {
        "time": game.started_at.astimezone(zone).date(),
        "day": game.started_at.date(),
        "unknown": None,
    }[game.dating]
    head = {
        "game": {name: value for name, value in written.items() if name != "rounds"},
        "format": max(game_version(game), players_version(newcomers)),
    } | ({"players": newcomers} if newcomers else {})
    title = game.title or None
    winners = ", ".join(names[player] for player in outcome.winners) or None
    if not game.rounds:
        totals = map((game.setup.result or {}).get("totals", {}).get, players)
        yield [number, day, None, method, None, *totals, winners, title, None, compact(head)]
    rounds = zip(game.rounds, outcome.points, written["rounds"], strict=True)
    for at, (played, points, data) in enumerate(rounds, 1):
        yield [
            *(number, day, at, method, names.get(played.leftovers.out or "")),
            *map(points.get, players),
            winners if at == len(game.rounds) else None,
            title if at == 1 else None,
            bonuses_text(game.setup, played.leftovers) or None,
            compact(data | head if at == 1 else data),
        ]


def _group_parts(group: Group) -> Iterator[Json]:
    """House rules and sections belong to no round, so they get rows of their own."""
    written = group_json(group)
    if (version := group_version(written)) > VERSION:
        text = compact(written)
        starts = range(0, len(text), _LONGEST_PART)
        for number, start in enumerate(starts, 1):
            part = text[start : start + _LONGEST_PART]
            yield {"format": version, "part": number, "of": len(starts), "text": part}
