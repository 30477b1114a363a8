"""What is still in doubt about a sheet's games. It is asked only if it could change a winner."""

from collections import Counter
from collections.abc import Iterator, Sequence
from difflib import get_close_matches

from ...rules.game import Method, PlayerId
from ...rules.messages import Text
from ...rules.names import name_key
from .absences import zeros_for_blanks
from .answers import Answers, Cells, Option, Order, Question, Role
from .games import Known, SheetGame
from .lines import Line, has_game_column, steps_in_time
from .rounds import SheetRound
from .rows import round_or_not
from .table import Table
from .ways import Way, mostly

_ROUNDS_TO_TRUST = 3
_MOST_NAMES_COMPARED = 100


def doubts_about_players(table: Table, lines: Sequence[Line], known: Known) -> Iterator[Question]:
    """Those that show before any way of scoring is chosen."""
    strangers = _strangers(table, known)
    filled = [i for i in strangers if all(line.points[i] for line in lines)] if lines[1:] else []
    others = [[p for i, p in enumerate(line.points) if i not in filled] for line in lines if filled]
    # Beside points won, or as the sum of the others, a column that is always filled stands out.
    beside_points_won = all(len(row) > 2 and sum(map(bool, row)) == 1 for row in others)
    for index in filled:
        is_their_sum = all(sum(line.points) == 2 * line.points[index] for line in lines)
        if beside_points_won or is_their_sum:
            yield _player_or_not(table, index)
    if table.points_column is not None and len(table.players) <= _MOST_NAMES_COMPARED:
        yield from _misspelt_names(table, lines, strangers)


def doubts_about_games(
    table: Table, way: Way, games: Sequence[SheetGame], answers: Answers, known: Known
) -> list[Question]:
    """Nothing is asked about a game that the group has, or twice about one row or column."""
    new = [
        game for game in games if not (game.rounds and game.record.rounds[-1].id in known.rounds)
    ]
    rounds = [each for game in new for each in game.rounds]
    rows = {line.row for game in new for line in game.lines}
    lines = sorted((line for game in games for line in game.lines), key=lambda line: line.row)
    questions = [
        *_winners_who_missed_rounds(table, way, new, known),
        *_columns_that_never_go_out(table, way, new, known),
        *(
            round_or_not(text, table, line.row)
            for line, text in _odd_rows(way, lines)
            if line.row in rows
        ),
        *_contradicted_sums(table, games, rows),
        *_newest_on_top(lines, new, answers),
    ]
    first = {each.place: each for each in reversed(questions) if each.place not in table.told}
    return list(reversed(first.values())) or [
        _who_went_out(table, r) for r in rounds if r.candidates
    ]


def _strangers(table: Table, known: Known) -> list[int]:
    """The indexes of the players whom neither the group nor the person has vouched for."""
    return [
        index
        for index, (column, name) in enumerate(table.players.items())
        if name_key(name) not in known.players and table.column(column) not in table.told
    ]


def _player_or_not(table: Table, index: int) -> Question:
    place = table.column(list(table.players)[index])
    text = Text(
        "%(place)s never goes out, so it may hold something else, such as minutes. Is it a player?",
        place=place.title,
    )
    return Question.among(text, "role", Role.PLAYER, Role.SKIP, place=place)


def _misspelt_names(
    table: Table, lines: Sequence[Line], strangers: list[int]
) -> Iterator[Question]:
    """In a list, a slip in a name would give some of a player's points to a stranger."""
    columns, names = list(table.players), list(table.players.values())
    rows = [{line.row for line in lines if line.scores[i].written} for i in range(len(names))]
    for index in (each for each in strangers if len(rows[each]) == 1):
        others = [name for name, own in zip(names, rows, strict=True) if not own & rows[index]]
        if alike := get_close_matches(names[index], others, 1, 0.75):
            place = table.column(columns[index])
            text = Text(
                "%(place)s may be a slip for %(name)s. If so, correct the sheet. "
                "Is it another player?",
                place=place.title,
                name=alike[0],
            )
            yield Question.among(text, "role", Role.PLAYER, place=place)


def _columns_that_never_go_out(
    table: Table, way: Way, games: Sequence[SheetGame], known: Known
) -> Iterator[Question]:
    if way.per_round is not Cells.HANDS or not way.method.needs_hands or table.points_column:
        return
    rounds = [each for game in games for each in game.rounds]
    # Where the players leave a blank for going out, a column with a 0 is unlike them.
    has_a_zero = [any(s.written and not s.points for s in each.line.scores) for each in rounds]
    writes_zeros = sum(has_a_zero) * 3 > 2 * len(rounds)
    real = {
        each.leftovers.out
        for each, has_one in zip(rounds, has_a_zero, strict=True)
        if writes_zeros or not has_one or each.line.points.count(0) == 1
    }
    real |= {p for each in rounds for p, hand in each.leftovers.hands.items() if hand.cards}
    seated = Counter(player for each in rounds for player in each.table.seats)
    players = list(map(name_key, table.players.values()))
    for index in _strangers(table, known):
        player = players[index]
        is_odd = player not in real and seated[player] * 2 >= len(rounds)
        if is_odd and any(_decides(player, game, is_last=game is games[-1]) for game in games):
            yield _player_or_not(table, index)


def _decides(player: PlayerId, game: SheetGame, *, is_last: bool) -> bool:
    """Whether this column's figures make the game's leader, or its end."""
    setup, outcome = game.record.setup, game.record.outcome()
    if player not in setup.names or not (outcome.finished or len(game.rounds) >= _ROUNDS_TO_TRUST):
        return False
    target = setup.limits.target
    if setup.lowest_wins:
        ends_it = not is_last and target is not None and outcome.totals[player] >= target
        return player in outcome.leaders or ends_it
    without = Counter(outcome.totals)
    for each in game.rounds:
        if (out := each.leftovers.out) and (hand := each.leftovers.hands.get(player)):
            without[out] -= hand.points(setup.deck.side(None))
    leaders = {each for each in without if without[each] == max(without.values())}
    ends_it = not is_last and target is not None and max(without.values()) < target
    # The two columns that would be left of three could just as well hold points won.
    return leaders != set(outcome.leaders) or ends_it or len(setup.names) == 3


def _winners_who_missed_rounds(
    table: Table, way: Way, games: Sequence[SheetGame], known: Known
) -> Iterator[Question]:
    """Where playing can cost points, staying away can win."""
    if way.per_round is Cells.WON:
        return
    columns, players = list(table.players), list(map(name_key, table.players.values()))
    for game in games:
        setup = game.record.setup
        if not (setup.lowest_wins or way.method is Method.ZERO_SUM):
            return
        is_plain = (len(r.points) == len(setup.names) and not _two_at_zero(r) for r in game.rounds)
        for winner in [] if all(is_plain) else game.record.outcome().winners:
            index = players.index(winner)
            if missed := _first_missed(game, winner, index):
                place = table.column(columns[index])
                text = Text(
                    "%(place)s would win, but has no score in %(round)s. Is it a player whose "
                    "points count as they stand, or a guest who missed rounds and cannot win?",
                    place=place.title,
                    round=missed.place.name,
                )
                roles = [Role.PLAYER, Role.GUEST, *([] if winner in known.players else [Role.SKIP])]
                yield Question.among(text, "role", *roles, place=place)


def _first_missed(game: SheetGame, player: PlayerId, index: int) -> Line | None:
    ends = game.lines[0].row, game.lines[-1].row
    # Zeros stand for an absence only with someone who may have come late or left early.
    zeros = zeros_for_blanks(game.lines, index)
    for played in game.rounds:
        line, own = played.line, played.line.scores[index]
        another_is_out = any(
            (each.written and not each.points) or (each.marked and not own.marked)
            for each in line.scores
        )
        is_odd_blank = (
            not own.written and _two_at_zero(played) and (another_is_out or line.row in ends)
        )
        is_odd_zero = line.row in zeros and not zeros.isdisjoint(ends)
        if player not in played.table.seats or is_odd_blank or is_odd_zero:
            return line
    return None


def _two_at_zero(played: SheetRound) -> bool:
    return len(played.table.seats) - played.line.scorers > 1


def _odd_rows(way: Way, lines: Sequence[Line]) -> Iterator[tuple[Line, Text]]:
    if mostly([line.number is not None for line in lines]):
        numbers = [0, *(line.number for line in lines), None]
        for before, line, after in zip(numbers, lines, numbers[2:], strict=False):
            if line.number is None and (before is None or after != before + 2):
                yield (
                    line,
                    Text("%(place)s has no number, unlike the rounds.", place=line.place.title),
                )
    if way.cells not in (Cells.HANDS, Cells.WON) or not way.method.needs_hands:
        return
    parts: list[list[Line]] = []
    for line in lines:
        if not parts or line.starts or (line.breaks and len(parts[-1]) > _ROUNDS_TO_TRUST):
            parts.append([])
        parts[-1].append(line)
    for *rounds, last in [*parts, lines]:
        if len(rounds) >= _ROUNDS_TO_TRUST and last.number is None and _follows_from(last, rounds):
            yield (
                last,
                Text(
                    "%(place)s can be worked out from the rounds before it.", place=last.place.title
                ),
            )


def _follows_from(line: Line, rounds: Sequence[Line]) -> bool:
    """As each one's gap to the leader or to the target does, or their count of wins."""
    every = zip(line.points, zip(*(each.points for each in rounds), strict=True), strict=True)
    columns = [(points, above) for points, above in every if any(above)]
    return len(columns) > 2 and (
        len({points - sum(above) for points, above in columns}) == 1
        or len({points + sum(above) for points, above in columns}) == 1
        or all(points == above.count(0) for points, above in columns)
        or all(points == len(above) - above.count(0) for points, above in columns)
    )


def _contradicted_sums(
    table: Table, games: Sequence[SheetGame], new: set[int]
) -> Iterator[Question]:
    """A sum that is wrong gets a note, or a question if it has another winner.

    It may add up the cells or the points: of a game, of the rows since the last sum, or of all.
    """
    players, names = list(map(name_key, table.players.values())), list(table.players.values())
    rounds = [(each, game) for game in games for each in game.rounds] if table.sums else []
    rounds.sort(key=lambda each: -each[0].line.row)
    top = rounds[-1][0].line.row if rounds else 0
    whole, in_game, current = [Counter[str](), Counter[str]()], list[Counter[str]](), None
    # A sum on top is about all that follows.
    for row in sorted(table.sums, key=lambda row: (row < top, row)) if rounds else ():
        part = [Counter[str](), Counter[str]()]
        while rounds and (rounds[-1][0].line.row < row or row < top):
            played, game = rounds.pop()
            if game is not current:
                in_game, current = [Counter(), Counter()], game
            for points, cells in (in_game, part, whole):
                points.update(played.points)
                cells.update(dict(zip(players, played.line.points, strict=True)))
        written = {players[index]: points for index, points in table.sums[row].items()}
        scored = max((*in_game, *part, *whole), key=lambda c: len(c.items() & written.items()))
        if current is None or all(scored[each] == written[each] for each in written):
            continue
        best = min if current.record.setup.lowest_wins else max
        seated = [each for each in written if each in current.record.setup.names] or list(written)
        wrong = next(each for each in written if written[each] != scored[each])
        text = Text(
            "%(place)s gives %(name)s a sum of %(written)s, but the rounds add up to %(sum)s.",
            place=table.row(row).title,
            name=names[players.index(wrong)],
            written=written[wrong],
            sum=scored[wrong],
        )
        is_new = current.lines[-1].row in new
        if is_new and best(seated, key=written.__getitem__) != best(seated, key=scored.__getitem__):
            text = Text("%(problem)s Correct the sheet, or leave it out.", problem=text)
            option = Option(Text("Leave it out, and go by the rounds"), {"role": Role.SKIP})
            yield Question(text, [option], table.row(row))
        else:
            table.notes.append(text)


def _newest_on_top(
    lines: Sequence[Line], games: Sequence[SheetGame], answers: Answers
) -> Iterator[Question]:
    """Where the dates go back but not in every row, and no label shows the order of play."""
    steps = steps_in_time(lines)
    if answers.order or not games or steps.count(-1) <= steps.count(1) or not lines[0].starts:
        return
    was_reversed = games[0].lines[0].row > games[-1].lines[-1].row
    if was_reversed or has_game_column(lines) or any(line.number for line in lines):
        return
    if not all(each.record.outcome().finished for each in games) or answers.ended:
        place = lines[steps.index(-1) + 1].place
        text = Text(
            "%(place)s was played before the round above it. Which round comes first in the sheet?",
            place=place.title,
        )
        yield Question.among(text, "order", *Order)


def _who_went_out(table: Table, played: SheetRound) -> Question:
    names = [name for name in table.players.values() if name_key(name) in played.candidates]
    text = Text("Who went out in %(place)s?", place=played.line.place.name)
    options = [Option(None, {"out": name}) for name in names]
    return Question(text, options, played.line.place)
