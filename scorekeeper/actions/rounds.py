"""Saving, correcting and deleting a round."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import datetime, timedelta

from ..rules.entries import Entry, read_entry
from ..rules.game import Leftovers, Table
from ..rules.messages import Refusal
from ..rules.seating import seat_after
from ..store.base import now
from ..store.games import Game
from ..store.groups import Group
from ..store.rounds import ROUND_ID, Round
from ..store.snapshot import Snapshot, setup_of
from .disagreements import (
    check_agrees_with_open_round,
    check_is_next,
    check_seats,
    check_seats_as_played,
)
from .editing import editing
from .errors import Clash, Conflict, Missing


@dataclass(frozen=True)
class Submission:
    id: str  # made up by the sender, so that sending twice records once
    number: int | None
    entry: Entry
    version: int | None = None  # of the round that this corrects
    age: float = 0  # seconds since it was entered
    after: str | None = None  # the round before it, which outlasts a change of numbers
    seats: Sequence[str] | None = None  # as the sender saw them
    as_played: Table | None = None  # the table of that time, where it has changed since
    replaces: Entry | None = None  # what the sender saw of the open round, and overrules


def save_round(group: Group, game_id: str, submission: Submission) -> tuple[Game, bool]:
    """Record or correct a round. Also says whether the round is new."""
    with editing(group, game_id) as game:
        submission = checked_submission(game, submission)
        if stored := game.round_with_id(submission.id):
            _correct(game, stored, submission)
        else:
            _record(Snapshot(game), submission)
    return game, stored is None


def delete_round(group: Group, game_id: str, round_id: str, version: int | None = None) -> Game:
    with editing(group, game_id) as game:
        stored = round_in(game, round_id)
        if stored.deleted_at is None:
            _check_version(game, stored, version or stored.version)
            if stored is game.rounds[-1] and stored.dealer_id:
                game.dealer_id = stored.dealer_id
            stored.deleted_at = now()
    return game


def restore_round(group: Group, game_id: str, round_id: str) -> Game:
    with editing(group, game_id) as game:
        stored = round_in(game, round_id)
        if stored.deleted_at is not None:
            stored.deleted_at = None
            if stored is game.rounds[-1]:
                _pass_the_deal(game, stored.table)
    return game


def round_in(game: Game, round_id: str) -> Round:
    stored = game.round_with_id(round_id)
    if stored is None:
        raise Missing("This game has no such round.")
    return stored


def add_round(
    game: Game, round_id: str, table: Table, leftovers: Leftovers, entered_at: datetime
) -> None:
    """For use inside a transaction, which must `settle` the game before it ends."""
    position = game.all_rounds[-1].position + 1 if game.all_rounds else 1
    game.all_rounds.append(
        Round(
            id=round_id,
            position=position,
            version=1,
            table=table,
            leftovers=leftovers,
            entered_at=entered_at,
        )
    )
    game.open_round = None
    _pass_the_deal(game, table)


def time_of_entry(game: Game, submission: Submission) -> datetime:
    since_start = (now() - game.started_at).total_seconds()
    return now() - timedelta(seconds=max(0, min(submission.age, since_start)))


def checked_submission(game: Game, submission: Submission) -> Submission:
    """In today's terms: since it was entered, players may be merged and rounds deleted."""
    if not ROUND_ID.fullmatch(submission.id):
        raise Refusal("A round's id must be a UUID.", field="id")
    players = [each.player for each in game.participants]
    current = {former: player.id for player in players for former in player.former_ids}

    def renamed(entry: Entry) -> Entry:
        hands = {current.get(player, player): hand for player, hand in entry.hands.items()}
        return replace(entry, out=current.get(entry.out, entry.out), hands=hands)

    def today(players: Sequence[str]) -> tuple[str, ...]:
        return tuple(current.get(player, player) for player in players)

    then = submission.as_played
    return replace(
        submission,
        as_played=then
        and Table(
            today(then.seats), current.get(then.dealer or "", then.dealer), today(then.resting)
        ),
        number=_number_behind(game, submission.after) or submission.number,
        entry=renamed(submission.entry),
        replaces=submission.replaces and renamed(submission.replaces),
        seats=submission.seats and today(submission.seats),
    )


def _number_behind(game: Game, round_id: str | None) -> int | None:
    before = game.round_with_id(round_id) if round_id else None
    if before is None:
        return None
    return 1 + sum(each.position <= before.position for each in game.rounds)


def _correct(game: Game, stored: Round, submission: Submission) -> None:
    if stored.deleted_at:
        raise Conflict("This round has been deleted.", code=Clash.DELETED)
    leftovers = read_entry(setup_of(game), stored.table, submission.entry)
    if leftovers.in_any_order() == stored.leftovers.in_any_order():
        return
    _check_version(game, stored, submission.version)
    stored.leftovers = leftovers
    stored.version += 1


def _check_version(game: Game, stored: Round, seen: int | None) -> None:
    if seen != stored.version:
        raise Conflict(
            "Round %(number)s was saved differently in the meantime.",
            code=Clash.CHANGED,
            round_id=stored.id,
            number=game.rounds.index(stored) + 1,
        )


def _record(snapshot: Snapshot, submission: Submission) -> None:
    game, table = snapshot.game, submission.as_played or snapshot.table
    check_is_next(snapshot, submission.number, submission.entry, submission.after)
    if submission.as_played:
        check_seats_as_played(snapshot, table)
    else:
        check_seats(snapshot, submission.seats)
    leftovers = read_entry(snapshot.setup, table, submission.entry)
    check_agrees_with_open_round(snapshot, leftovers, submission.replaces)
    add_round(game, submission.id, table, leftovers, time_of_entry(game, submission))


def _pass_the_deal(game: Game, table: Table) -> None:
    if table.dealer:
        game.dealer_id = seat_after(setup_of(game), table.dealer)
