"""Holds a game of a score sheet, which has no ancestry, against the same game in the group."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import tzinfo

from ...rules.game import PlayerId
from ...rules.messages import Text
from ...store.games import Game
from ...store.snapshot import Snapshot
from ..model import GameRecord, RoundRecord, day_of
from ..origins import Origin, mark
from .steps import after_its_day


@dataclass(frozen=True)
class Comparison:
    names: dict[PlayerId, str]  # what the sheet's players are called in the stored game
    new_rounds: Sequence[RoundRecord]
    differs: bool  # a round that both have has other points here, and keeps them
    played_on: bool  # the stored game goes on with rounds that the sheet lacks
    was_played_out: bool  # here, and not by the sheet's own rounds, which may go on past the end
    has_same_rules: bool  # rounds of another deck or method would break its replay
    has_same_result: bool


def compare(record: GameRecord, game: Game, known: int, ids: Mapping[PlayerId, str]) -> Comparison:
    """The stored game has the first `known` rounds. `ids` are the group's players by name."""
    stored, outcome = Snapshot(game), record.outcome()
    players = _players(record, game, ids)
    scored = [_scored(each, players) for each in outcome.points]
    in_file = {each.id: at for at, each in enumerate(record.rounds)}
    shared = [each.position for each in game.all_rounds if each.id in in_file]
    own, differs = [], False
    for played, points in zip(stored.rounds, stored.outcome.points, strict=True):
        if played.id in in_file:
            differs |= _scored(points, {}) != scored[in_file[played.id]]
        elif shared and played.position > shared[-1]:
            own.append(_scored(points, {}))
    # A round that was entered both here and in the sheet is one round.
    while own and known < len(scored) and own[0] == scored[known]:
        known, own = known + 1, own[1:]
    played_on = bool(own) or (not shared and game.round_count > known)
    setup = record.setup
    end_was_moved = game.limits != setup.limits and game.agreed_end == record.agreed_end
    winners = {players.get(each) for each in outcome.winners}
    return Comparison(
        names={key: stored.setup.names[id] for key, id in players.items()},
        new_rounds=record.rounds[known:],
        differs=differs,
        played_on=played_on,
        was_played_out=game.finished and (played_on or differs or end_was_moved),
        has_same_rules=(game.method, game.deck, game.awards)
        == (setup.method.value, setup.deck.code, setup.awards)
        and game.participants[0].team is None
        and all(c.keys() <= game.card_values[s].keys() for s, c in setup.deck.values.items()),
        has_same_result=winners == set(stored.outcome.winners)
        and len(players) == len(setup.names) == len(game.participants),
    )


def _scored(points: Mapping[PlayerId, int], ids: Mapping[PlayerId, str]) -> dict[str, int]:
    return {ids.get(player, player): each for player, each in points.items() if each}


def _players(record: GameRecord, game: Game, ids: Mapping[PlayerId, str]) -> dict[PlayerId, str]:
    """By the names that they had in the sheet, which outlast every rename, or else by today's."""
    here = [each.player.id for each in game.participants]
    seats = game.all_rounds[0].seats if game.all_rounds else here
    by_mark = {m: id for id, m in Origin.read(game.origin or "").seat_marks(seats).items()}
    found = {key: by_mark[mark(key)] for key in record.setup.names if mark(key) in by_mark}
    others = set(here) - set(found.values())
    return {key: ids[key] for key in record.setup.names if ids.get(key) in others} | found


def differences(
    old: GameRecord, new: GameRecord, names: Mapping[PlayerId, str], zone: tzinfo | None
) -> list[Text]:
    """In plain words, after the stored game's day. None where the two are the same."""
    before, after = old.outcome(), new.outcome()
    was, now = old.setup.names, {key: names.get(key, n) for key, n in new.setup.names.items()}
    had = {was[player]: total for player, total in before.totals.items()}
    has = {now[player]: total for player, total in after.totals.items()}
    said = [
        Text("%(name)s had %(old)s, and now has %(new)s.", name=name, old=had[name], new=has[name])
        for name in had
        if has.get(name, had[name]) != had[name] and new.setup.has_totals
    ]
    said += [Text("%(name)s is no longer in it.", name=name) for name in had if name not in has]
    said += [Text("%(name)s is now in it.", name=name) for name in has if name not in had]
    winners = [now[each] for each in after.winners]
    if winners and set(winners) != {was[each] for each in before.winners}:
        said.append(Text("It is now won by %(names)s.", names=", ".join(winners)))
    day = day_of(new.started_at, new.dating, zone)
    if day and day != day_of(old.started_at, old.dating, zone):
        said.append(Text("Its date is now %(day)s.", day=day))
    played = [
        ([_scored(each, called) for each in outcome.points], game.setup.method, game.agreed_end)
        for game, outcome, called in ((old, before, was), (new, after, now))
    ]
    if not said and (played[0] != played[1] or before.finished > after.finished):
        said.append(Text("The totals are the same, but its rounds or its rules are not."))
    return said and [after_its_day(old, zone, Text.joined(said))]
