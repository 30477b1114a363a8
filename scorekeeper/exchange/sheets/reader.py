"""From a grid to games. It asks how the table scored and what starts a game."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import timedelta

from ...rules.decks import Deck
from ...rules.game import Method, PlayerId
from ...rules.messages import Refusal, Text, excerpt
from ...rules.names import name_key
from ...store.base import now
from ..model import GameRecord, PlayerRecord
from .answers import Answers, Cells, DateOrder, NewGame, Question, Role, Unanswered
from .columns import read_columns
from .doubts import doubts_about_games, doubts_about_players
from .games import Known, SheetGame
from .lines import Line, in_playing_order
from .own_export import games_of_export, is_an_export
from .questions import settled_games, settled_way
from .rows import read_rows
from .shapes import upright
from .table import Table
from .ways import Way, Ways

_MOST_NOTES = 10


@dataclass(frozen=True)
class Reading:
    way: Way | None  # None for an export, whose rows name their own method
    games: Sequence[GameRecord]
    players: dict[PlayerId, PlayerRecord]
    notes: Sequence[Text]
    new_game: NewGame | None  # as it was said, or as the sheet shows it


def read_sheet(table: Table, deck: Deck, answers: Answers, known: Known) -> Reading:
    read_columns(table, upright(table))
    try:
        lines = in_playing_order(read_rows(table, deck.side(None), answers), answers)
    except Refusal as refusal:
        if refusal.field == "dates":
            raise Unanswered(Question.among(refusal.text, "dates", *DateOrder)) from None
        raise
    ways = Ways(table, lines, deck, answers)
    if is_an_export(table, lines):
        way, new_game, games = None, answers.new_game, games_of_export(ways, known)
    else:
        _ask(*doubts_about_players(table, lines, known))
        way = settled_way(ways, known)
        _check_methods(table, lines, way.method)
        new_game, games = settled_games(ways, way, known)
        _ask(*doubts_about_games(table, way, games, answers, known))
    table.found |= {game.lines[0].place: Role.NEW_GAME for game in games[1:]}
    seated = {player for game in games for player in game.record.setup.names}
    names = {name_key(name): name for name in table.players.values()}
    return Reading(
        way,
        [game.record for game in games],
        {player: PlayerRecord(name) for player, name in names.items() if player in seated},
        [*_notes(ways, way, games), *table.notes][:_MOST_NOTES],
        new_game,
    )


def _ask(*questions: Question) -> None:
    if questions:
        raise Unanswered(*questions)


def _check_methods(table: Table, lines: Sequence[Line], method: Method) -> None:
    for line in lines:
        if line.method and line.method.casefold() != method.casefold():
            problem = Text(
                "The sheet says “%(text)s”, but it is being read with the method %(method)s.",
                text=excerpt(line.method),
                method=method.value,
            )
            raise table.fault(line.row, table.columns[Role.METHOD], problem, "method")


def _notes(ways: Ways, way: Way | None, games: Sequence[SheetGame]) -> Iterator[Text]:
    """What was decided without asking, and could surprise."""
    table, grid = ways.table, ways.table.grid
    if others := [excerpt(name) for name in grid.worksheets if name != grid.worksheet]:
        yield Text(
            "Only the worksheet “%(name)s” was read. Import the others one by one: %(others)s.",
            name=excerpt(grid.worksheet),
            others=", ".join(others),
        )
    # Two players' hands look like points won, beside the column of someone who never played.
    has_spare_column = len(ways.ever_written) == 2 and not ways.has_two_players
    if way and way.cells is Cells.WON and has_spare_column and not ways.cells:
        hands = Cells.HANDS.label
        yield Text("The cells could also hold: %(cells)s. Check the totals.", cells=hands)
    tomorrow = now().date() + timedelta(days=1)  # somewhere on earth it is that day already
    if future := next((each for each in ways.lines if each.day and each.day > tomorrow), None):
        yield Text("The date in %(place)s lies in the future.", place=future.place.name)
    used = {line.row for game in games for line in game.lines}
    if prepared := [line.place for line in ways.lines if line.row not in used]:
        table.found |= dict.fromkeys(prepared, Role.SKIP)
        yield Text(
            "Nobody scores from %(place)s to the end of its game. That part was passed over.",
            place=prepared[0].name,
        )
    rounds = [each for game in games for each in game.rounds] if way else []
    for name in table.players.values() if way and way.per_round is not Cells.WON else ():
        player = name_key(name)
        if missed := next((each for each in rounds if player not in each.points), None):
            yield Text(
                "%(name)s counts as not playing where the cells stay blank, first in %(place)s.",
                name=name,
                place=missed.line.place.name,
            )
    for game in games if way and way.method.lowest_wins else ():
        names, partly = game.record.setup.names, set[PlayerId]()
        partly.update(player for each in game.rounds for player in names.keys() - each.points)
        if partly and not (outcome := game.record.outcome()).finished:
            for player in partly.intersection(outcome.leaders):
                yield Text(
                    "%(name)s is ahead in the game from %(place)s, but missed some of its "
                    "rounds. If those cost points, write them into the sheet.",
                    name=names[player],
                    place=game.lines[0].place.name,
                )
