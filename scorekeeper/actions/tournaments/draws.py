"""Drawing a heat, and settling a tie at the cut."""

from enum import StrEnum
from random import Random

from ...rules.messages import Refusal
from ...rules.seating import FEWEST_PLAYERS
from ...rules.tournaments.drawing import Seating, draw_tables
from ...rules.tournaments.heats import Cut, cut_after
from ...store.groups import Group
from ...store.tournament_snapshot import TournamentSnapshot
from ...store.tournaments import Heat, HeatTable
from ..errors import Clash, Conflict
from .editing import editing, heat_in, tell_overviews
from .tables import Say, start_games

_NAMES_IN_A_SENTENCE = 8


class Settle(StrEnum):
    """What the host has chosen for a tie at the cut."""

    LOT = "lot"
    ROUND = "round"


def draw_heat(
    group: Group, tournament_id: str, number: int, tie: Settle | None = None, say: Say = str
) -> bool:
    """Says whether the heat is new. One more round for a tie is started in place of the heat."""
    with editing(group, tournament_id) as snapshot:
        if number <= len(snapshot.heats):
            heat_in(snapshot, number)
            return False
        cut = _cut_before(snapshot, number)
        if cut.ties and tie is Settle.ROUND:
            _add_playoffs(group, snapshot, cut, say)
            return False
        if cut.ties and tie is None:
            names = [snapshot.players[each].name for each in cut.tied]
            more = ["…"] if names[_NAMES_IN_A_SENTENCE:] else []
            raise Conflict(
                "These players are level at the cut: %(names)s. Choose one more round, or a lot.",
                code=Clash.TIED,
                names=", ".join(names[:_NAMES_IN_A_SENTENCE] + more),
            )
        add_heat(group, snapshot, lot_for(snapshot, number, cut), say)
    return True


def add_heat(group: Group, snapshot: TournamentSnapshot, lot: list[str], say: Say) -> None:
    """For use inside a transaction."""
    tournament, number = snapshot.tournament, len(snapshot.heats) + 1
    players = cut_after(snapshot.format, snapshot.played, tournament.present, lot).through
    earlier = [[table.seats for table in heat.tables] for heat in snapshot.played]
    seating = draw_tables(players, snapshot.format.table_size, earlier, tournament.seed)
    final = snapshot.format.is_final(number, len(players))
    tournament.heats.append(Heat(number=number, final=final, present=tournament.present, lot=lot))
    _add_tables(group, snapshot, number, 0, seating, say)


def _cut_before(snapshot: TournamentSnapshot, number: int) -> Cut:
    if snapshot.has_final:
        raise Conflict("The final has been drawn. No heat comes after it.", code=Clash.FINISHED)
    if number > len(snapshot.heats) + 1:
        raise Conflict(
            "Heat %(number)s must be drawn first.", code=Clash.AHEAD, number=len(snapshot.heats) + 1
        )
    if snapshot.next_cut is None:
        table = snapshot.playing[0].stored
        raise Conflict(
            "Table %(table)s of heat %(heat)s is still playing.",
            code=Clash.PLAYING,
            table=table.number,
            heat=table.heat,
        )
    if snapshot.next_cut.size < FEWEST_PLAYERS:
        raise too_few()
    return snapshot.next_cut


def too_few() -> Conflict:
    return Conflict(
        "Fewer than two players are left. Bring someone back first.", code=Clash.TOO_FEW
    )


def settle_named(code: str | None) -> Settle | None:
    try:
        return None if code is None else Settle(code)
    except ValueError:
        raise Refusal("A tie is settled by “lot” or by one more “round”.", field="tie") from None


def lot_for(snapshot: TournamentSnapshot, number: int, cut: Cut) -> list[str]:
    """From the tournament's secret seed, so that trying again cannot give another result."""
    tied = sorted(cut.tied)
    return Random(f"{snapshot.tournament.seed} lot {number}").sample(tied, len(tied))


def _add_playoffs(group: Group, snapshot: TournamentSnapshot, cut: Cut, say: Say) -> None:
    heat, size = snapshot.heats[-1], snapshot.format.table_size
    playoff = max((table.stored.playoff for table in heat.playoffs), default=0) + 1
    seed = f"{snapshot.tournament.seed} {heat.stored.number} {playoff}"
    seating = [seats for tie in cut.ties for seats in draw_tables(tie.players, size, [], seed)]
    _add_tables(group, snapshot, heat.stored.number, playoff, seating, say)


def _add_tables(
    group: Group,
    snapshot: TournamentSnapshot,
    heat: int,
    playoff: int,
    seating: Seating,
    say: Say,
) -> None:
    tables = [
        HeatTable(heat=heat, playoff=playoff, number=number, seats=seats)
        for number, seats in enumerate(seating, 1)
    ]
    snapshot.tournament.tables.extend(tables)
    start_games(group, snapshot.tournament, tables, snapshot.players, say)
    tell_overviews(snapshot.tournament)
