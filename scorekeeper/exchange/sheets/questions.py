"""The two questions: how the table scored, and what starts a game.

Each is asked where several answers fit the sheet and give other games or winners.
"""

from collections.abc import Iterable, Sequence
from itertools import pairwise

from ...rules.messages import Text
from .answers import Cells, NewGame, Option, Question, Role, Unanswered
from .games import Games, Known, SheetGame
from .lines import is_another_night
from .ways import Way, Ways

Cuts = dict[NewGame | None, list[SheetGame]]  # the games by each answer; None where any will do


def settled_way(ways: Ways, known: Known) -> Way:
    fitting = ways.fitting()
    fitting = [way for way in fitting if way.method == ways.lines[0].method] or fitting
    offered = fitting or ways.as_final_totals()
    if not offered:
        raise ways.refusal()
    column_question = _games_or_rounds(ways, fitting)
    if len(fitting) == 1 and not column_question:
        return fitting[0]
    # Where the second question is still to come, a way shows the games of its first answer.
    cuts = {way: list(_cuts(ways, way, known).values()) for way in offered}
    games = {way: each[0] for way, each in cuts.items()}
    for way in fitting if ways.answers.method else ():
        if len(_stored_rows(games[way], known)) == len(ways.lines):
            return way  # as an earlier release read the sheet, without asking
    if column_question:
        raise Unanswered(column_question)
    has_one_method = len(fitting) > 1 and len({way.method for way in fitting}) == 1
    if has_one_method and len({_results(each) for way in fitting for each in cuts[way]}) == 1:
        return fitting[0]

    def option(way: Way) -> Option:
        method, cells, records = way.method, way.cells, [game.record for game in games[way]]
        says: dict[str, str] = {} if ways.answers.method else {"method": method}
        if ways.under(method) == [way]:
            return Option(method.label, says, method.sentence, records)
        if has_one_method:
            return Option(cells.label, says | {"cells": cells}, None, records)
        label = Text("%(method)s: %(cells)s", method=method.label, cells=cells.label)
        return Option(label, says | {"cells": cells}, method.sentence, records)

    text = Text("What do the cells hold?") if has_one_method else Text("How did you score?")
    if not fitting:
        text = Text(
            "The rows do not read as rounds. Does each hold the final totals of a game? "
            "If not, correct the sheet."
        )
    raise Unanswered(Question(text, list(map(option, offered))))


def settled_games(ways: Ways, way: Way, known: Known) -> tuple[NewGame | None, list[SheetGame]]:
    cuts = _cuts(ways, way, known)
    if len(cuts) == 1:
        return cuts.popitem()
    options = [
        Option(answer.label, {"new_game": answer}, answer.hint, [game.record for game in games])
        for answer, games in cuts.items()
        if answer
    ]
    raise Unanswered(Question(Text("What starts a new game?"), options))


def _games_or_rounds(ways: Ways, fitting: Sequence[Way]) -> Question | None:
    """Many tables call each hand a game."""
    table, lines = ways.table, ways.lines
    if Role.GAME not in table.columns or Role.ROUND in table.columns or not lines[1:]:
        return None
    place = table.column(table.columns[Role.GAME])
    numbers_each_row = all(line.starts and line.game[-1:].isdigit() for line in lines)
    may_be_rounds = any(way.cells is not Cells.RESULTS for way in fitting)
    if place in table.told or not (numbers_each_row and may_be_rounds):
        return None
    text = Text(
        "%(place)s has a new number in every row. Is each row a round, or a whole game?",
        place=place.title,
    )
    return Question.among(text, "role", Role.ROUND, Role.GAME, place=place)


def _cuts(ways: Ways, way: Way, known: Known) -> Cuts:
    """The answers that are open. Rounds that the group has already are not in question."""

    def cut(answer: NewGame | None) -> list[SheetGame]:
        return Games(ways, way, answer, known).all()

    games = cut(said := ways.answers.new_game)
    has_breaks = any(line.breaks for line in ways.lines)
    if said or not (games[1:] or has_breaks):
        return {said: games}
    at_breaks, stored = cut(NewGame.AT_BREAKS), _stored_rows(games, known)
    both: Cuts = {NewGame.AT_BREAKS: at_breaks, NewGame.AT_TARGET: games}
    if ways.table.sums:
        only_breaks = cut(NewGame.ONLY_BREAKS)
        if _summed_past_the_end(ways, only_breaks, at_breaks) - stored:
            return {NewGame.ONLY_BREAKS: only_breaks} | both
    may_differ = has_breaks or games[0].record.agreed_end.rounds
    if may_differ and (_starts(games) ^ _starts(at_breaks)) - stored:
        return both
    steps = [(game, following.lines[0]) for game, following in pairwise(games)]
    left_running = {
        line.row for game, line in steps if line.starts and not (line.told or _is_over(game))
    }
    if left_running <= stored:
        return {None: games}
    # Where each night starts afresh and none reaches the target, the target cannot be the answer.
    by_night = all(is_another_night(game.lines[-1], line) for game, line in steps)
    return {NewGame.AT_BREAKS: at_breaks} if by_night and not any(map(_is_over, games)) else both


def _summed_past_the_end(
    ways: Ways, whole: Sequence[SheetGame], cut: Sequence[SheetGame]
) -> set[int]:
    """The first rows of games that are only the rest of what one Total row adds up."""

    def figures(points: Iterable[int]) -> tuple[int, ...]:
        return tuple(sorted(filter(None, points)))

    sums, summed = {figures(each.values()) for each in ways.table.sums.values()}, set[int]()
    for game in whole:
        cells = map(sum, zip(*(line.points for line in game.lines), strict=True))
        if sums & {figures(cells), figures(game.record.outcome().totals.values())}:
            summed.update(line.row for line in game.lines[1:])
    return summed & _starts([game for game in cut if game.record.setup.ended_by_hand])


def _results(games: Sequence[SheetGame]) -> tuple[object, ...]:
    outcomes = (game.record.outcome() for game in games)
    return tuple((o.finished, frozenset(o.leaders), frozenset(o.totals.items())) for o in outcomes)


def _is_over(game: SheetGame) -> bool:
    return game.record.outcome().finished


def _starts(games: Sequence[SheetGame]) -> set[int]:
    return {game.lines[0].row for game in games}


def _stored_rows(games: Sequence[SheetGame], known: Known) -> set[int]:
    return {
        played.line.row
        for game in games
        for played, record in zip(game.rounds, game.record.rounds, strict=True)
        if record.id in known.rounds
    }
