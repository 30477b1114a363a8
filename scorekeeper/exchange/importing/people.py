"""Finds the group's player for each player of an archive or an export.

static/js/archive/people.ts does the same on a phone.
"""

from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping

from ...actions.made_up_ids import free_name
from ...rules.ancestry import is_later_name
from ...rules.game import PlayerId
from ...rules.messages import Text
from ...rules.names import name_key
from ...store.groups import Group, Player, players_of
from ...store.rounds import bare_id
from ..model import Contents, GameRecord
from .steps import ImportPlan


class Sightings:
    """Who sits in a player's seat in the group's copy of a round. That outlasts every rename."""

    def __init__(self) -> None:
        self.of: defaultdict[PlayerId, dict[PlayerId, None]] = defaultdict(dict)

    def add(self, theirs: GameRecord, ours: GameRecord) -> None:
        seats = {bare_id(each.id): each.table.seats for each in ours.rounds}
        for each in theirs.rounds:
            if len(here := seats.get(bare_id(each.id), ())) == len(each.table.seats):
                for player, own in zip(each.table.seats, here, strict=True):
                    self.of[player][own] = None


def know_players(plan: ImportPlan, group: Group, sightings: Sightings) -> dict[PlayerId, PlayerId]:
    """Gives the plan everyone's name in the group. Returns the ids of those who are in it."""
    players = players_of(group)
    by_id = {each: player for player in players for each in (player.id, *player.former_ids)}
    found = _found(plan.contents, by_id, sightings)
    taken = {player.name_key for player in players}
    names = {player.id: player.name for player in players}
    for key, player in found.items():
        record = plan.contents.players[key]
        history = [*record.former_names, record.name]
        is_free = key == player.name_key or key not in taken
        if is_free and player.id not in plan.renamed and _was_renamed(player, history):
            plan.renamed[player.id] = names[player.id] = record.name
            taken.add(key)
        for other in {by_id[each] for each in record.ids if each in by_id} - {player}:
            if _was_renamed(other, history):
                text = Text(
                    "In the file, %(one)s and %(other)s are one player. "
                    "If that is right, merge them under Players.",
                    one=other.name,
                    other=player.name,
                )
                plan.notes.append(text)
    taken = set(map(name_key, names.values()))
    for key, record in plan.contents.players.items():
        plan.names[key] = names[found[key].id] if key in found else free_name(record.name, taken)
        taken.add(name_key(plan.names[key]))
    return {key: player.id for key, player in found.items()}


def _was_renamed(player: Player, history: list[str]) -> bool:
    return history[-1] != player.name and is_later_name(
        history, [*player.former_names, player.name]
    )


def _found(
    contents: Contents, by_id: Mapping[str, Player], sightings: Sightings
) -> dict[PlayerId, Player]:
    """By id, else by seat, else by name. Two at one table never become the same player."""
    by_name = {player.name_key: player for player in by_id.values()}
    tablemates: defaultdict[PlayerId, set[PlayerId]] = defaultdict(set)
    for table in {frozenset(game.setup.names) for game in contents.games}:
        for key in table:
            tablemates[key] |= table
    found: dict[PlayerId, Player] = {}
    standing_for: defaultdict[str, set[PlayerId]] = defaultdict(set)

    def take(known_as: Callable[[PlayerId], Iterable[str]]) -> None:
        # A player whose name is among the candidates has the first claim.
        for by_own_name in (True, False):
            for key in contents.players:
                for player in (by_id[each] for each in known_as(key) if each in by_id):
                    is_free = key not in found and not standing_for[player.id] & tablemates[key]
                    if is_free and (player.name_key == key or not by_own_name):
                        found[key] = player
                        standing_for[player.id].add(key)

    take(lambda key: contents.players[key].ids)
    take(lambda key: sightings.of[key])
    for key in contents.players:
        if key not in found and key in by_name and not standing_for[by_name[key].id]:
            found[key] = by_name[key]
    return found
