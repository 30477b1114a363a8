"""The app's own export, once it has lost its last column and perhaps gained some rounds.

Its cells show neither targets, starting totals nor who has left. So its column Winner says which
games are over, and who won them.
"""

from collections.abc import Collection, Sequence
from dataclasses import replace

from ...rules.ends import End
from ...rules.game import Entrant, Limits, Method, PlayerId, Presence
from ...rules.messages import Text, excerpt
from ...rules.names import name_key
from ..model import GameRecord
from ..words import BY_LANGUAGE
from .answers import BY_BREAKS, NewGame, Option, Question, Role, Unanswered
from .games import Games, Known, SheetGame
from .lines import Line
from .table import Table
from .ways import Ways

_WINNER = {words["export"]["after"][0].casefold() for words in BY_LANGUAGE.values()}
_NOT_BY_POINTS = Text(
    "%(place)s names another winner than the points alone would give. The name counts. "
    "If it is out of date, correct it in the file."
)


def is_an_export(table: Table, lines: Sequence[Line]) -> bool:
    has_its_columns = table.columns.keys() >= {Role.GAME, Role.ROUND, Role.METHOD, Role.OUT}
    return has_its_columns and {line.method for line in lines} <= set(Method)


def games_of_export(ways: Ways, known: Known) -> list[SheetGame]:
    table, answers = ways.table, ways.answers
    headed = (at for at, cell in enumerate(table.header.cells) if cell.casefold() in _WINNER)
    column = max(set(headed) - table.players.keys(), default=None)
    winners = {row.number: row[column] for row in table.body if row[column]}
    _mark_games(table, ways.lines, winners)
    games = Games(ways, None, None, known).all()
    here, open_games = known.games([game.record for game in games]), {}
    for index, game in enumerate(games):
        record, row = game.record, game.lines[-1].row
        if column is not None and row in winners:
            record = _won_by(record, _named(table, row, column, winners[row]))
            is_plain = (
                record.setup.has_totals and record.setup.entrants == game.record.setup.entrants
            )
            if not is_plain and index not in here:
                table.note(_NOT_BY_POINTS, table.row(row))
            games[index] = replace(game, record=record)
        elif index not in here and record.rounds and not answers.ended:
            open_games[index] = record
    if column is None:  # then only the usual ends can tell
        open_games = {at: game for at, game in open_games.items() if not game.outcome().finished}
    for row in sorted(winners.keys() - {line.row for line in ways.lines}):
        table.note(Text("%(place)s holds no scores, and was passed over."), table.row(row))
    if open_games and not answers.new_game:
        raise Unanswered(_over_or_not(games[min(open_games)].lines[0], open_games.values()))
    settled = _over if answers.new_game in BY_BREAKS else _running
    for index, record in open_games.items():
        games[index] = replace(games[index], record=settled(record))
    return games


def _mark_games(table: Table, lines: Sequence[Line], with_a_winner: Collection[int]) -> None:
    """A game has one date or none, and never that of the game above it."""
    dated = {row.number for row in table.body if table.cell(row, Role.DATE)}
    for before, line in zip([None, *lines], lines, strict=False):
        if before and line.told is not Role.SAME_GAME:
            is_another_day = line.row in dated and line.day != before.day
            follows_its_end = before.row in with_a_winner and line.row not in with_a_winner
            line.starts |= line.breaks or is_another_day or follows_its_end
        if line.row not in dated:
            line.day = before.day if before and not line.starts else None
            line.moment = line.moment if line.day else None


def _named(table: Table, row: int, column: int, cell: str) -> dict[PlayerId, str]:
    def parts(text: str) -> set[str]:
        """A name may have a comma in it, and a CSV puts an apostrophe before some."""
        return {name_key(part.strip(" '")) for part in text.split(",")}

    named = {name_key(name): name for name in table.players.values() if parts(name) <= parts(cell)}
    if parts(",".join(named.values())) != parts(cell):
        problem = Text("The file has no player “%(name)s”.", name=excerpt(cell))
        raise table.fault(row, column, problem)
    return named


def _won_by(game: GameRecord, winners: dict[PlayerId, str]) -> GameRecord:
    """Winners are level by their starting totals, and whoever else is as good has left."""
    setup, outcome = game.setup, game.outcome()
    if set(outcome.leaders) == winners.keys():
        return _over(game)
    if setup.result and setup.method is Method.PLACES and not setup.awards:
        return _won_by(replace(game, setup=replace(setup, awards=(1, 2))), winners)
    totals = dict.fromkeys(winners, 0) | dict(outcome.totals)
    level, sign = max(totals[each] for each in winners), -1 if setup.lowest_wins else 1
    entrants = {each.id: each for each in setup.entrants}
    for player, total in totals.items():
        if player in winners:
            start = 0 if setup.result else level - total
            entrants[player] = Entrant(player, winners[player], start=start)
        elif sign * total >= sign * level and not setup.result:
            entrants[player] = replace(entrants[player], presence=Presence.LEFT)
    setup = replace(setup, entrants=tuple(entrants.values()))
    setup = replace(setup, result=setup.result and {"winners": list(winners)})
    return _over(replace(game, setup=setup))


def _over(game: GameRecord) -> GameRecord:
    if game.outcome().finished:
        return game
    return replace(game, setup=replace(game.setup, ended_by_hand=True))


def _running(game: GameRecord) -> GameRecord:
    """One that is past the usual end had another, which the file does not tell."""
    if not game.outcome().finished:
        return game
    return replace(game, setup=replace(game.setup, limits=Limits()), agreed_end=End())


def _over_or_not(first: Line, games: Collection[GameRecord]) -> Question:
    text = Text(
        "The game from %(place)s names no winner. Are such games over?", place=first.place.name
    )
    over, running = list(map(_over, games)), list(map(_running, games))
    options = [
        Option(Text("Yes, the best total wins"), {"new_game": NewGame.AT_BREAKS}, None, over),
        Option(Text("No, they are still running"), {"new_game": NewGame.AT_TARGET}, None, running),
    ]
    return Question(text, options)
