"""Holds the games of an archive or an export against the group's copies of them.

static/js/archive/plan.ts does the same on a phone. The rule itself is in rules/ancestry.py.
"""

from collections import defaultdict
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, replace
from hashlib import sha256

from sqlalchemy import select

from ...rules.ancestry import Standing, shared_changes, standing
from ...rules.game import PlayerId
from ...rules.messages import Refusal
from ...store.base import new_id
from ...store.database import db
from ...store.games import Game
from ...store.groups import Group
from ...store.imports import Import
from ...store.rounds import bare_id
from ..archive.reader import GroupCopy
from ..archive.writer import game_json
from ..model import Contents, GameRecord, record_of, whole_games
from ..origins import Origin
from .people import Sightings, know_players
from .rows import rows_of
from .steps import EVERY_GAME, FATES, Change, Fate, ImportPlan, Step, described

# What two copies of the same play may hold differently.
_NOT_PLAY = {
    *("origin", "split_from", "ancestry", "started_at", "dating", "agreed", "tie_break"),
    *("cards", "card_values", "dealer_chosen", "name", "offer", "start_follows"),
    *("at", "version", "circle"),
}


@dataclass(frozen=True, eq=False)
class _Copy:
    """As much of a game as the rule needs."""

    ancestry: str
    play: str
    players: Sequence[PlayerId | None]
    date: str
    game_id: str = ""
    is_deleted: bool = False
    has_open_round: bool = False


def plan_copies(
    plan: ImportPlan,
    group: Group,
    contents: GroupCopy,
    restore: bool,
    changed: Mapping[int, Change],
) -> None:
    steps, plays = plan.steps, list(map(_play_mark, contents.games))
    for step, play in zip(steps, plays, strict=True):
        if not step.record.ancestry:
            # A game from an earlier release has no ancestry, so its state counts as its one change.
            step.record = replace(step.record, ancestry=play[:8])
    families: defaultdict[str, list[int]] = defaultdict(list)
    for index, game in enumerate(contents.games):
        families[_family(game.origin, game.split_from)].append(index)
    ours, sightings, origins = _our_copies(group, contents, families)
    players = know_players(plan, group, sightings)
    theirs = [
        _Copy(game.ancestry, play, list(map(players.get, game.setup.names)), _date(game))
        for game, play in zip((step.record for step in steps), plays, strict=True)
    ]
    skipped = _skipped_before(group)
    for family, indexes in families.items():
        pairs = _paired({index: theirs[index] for index in indexes}, ours[family])
        for index, (own, verdict) in pairs.items():
            step, mark = steps[index], f"{family[:8]}{plays[index]}{theirs[index].date}"
            step.game_id = own.game_id
            if verdict is Standing.BOTH_CHANGED and not own.is_deleted:
                step.rival = own.game_id
                answer = changed.get(index + 1) or changed.get(EVERY_GAME)
                step.answer = answer or (Change.SKIP if mark in skipped else None)
                step.fate = FATES[step.answer or Change.ADD]
                step.replaces = step.answer is Change.REPLACE
                if step.answer is Change.SKIP and mark not in skipped:
                    plan.skipped.append(mark)
            elif own.is_deleted:
                step.fate = Fate.RESTORED if restore else Fate.DELETED
                step.replaces = verdict in (Standing.LATER, Standing.BOTH_CHANGED)
            elif verdict is Standing.LATER:
                step.fate, step.replaces = Fate.UPDATED, True
            else:
                step.fate = Fate.KNOWN
                is_other = contents.games[index].ancestry not in ("", own.ancestry)
                if verdict is Standing.SAME and is_other:
                    plan.ancestries[own.game_id] = own.ancestry, step.record.ancestry
    _load_stored_games(plan)
    is_unsent = contents.unsent_to == group.id[:8]
    for step in steps:
        if step.fate is Fate.NEW:
            _identify(step, origins, is_unsent=is_unsent)


def _family(origin: str, split_from: str | None) -> str:
    return split_from or Origin.read(origin).first_id


def _our_copies(
    group: Group, contents: Contents, families: Mapping[str, Sequence[int]]
) -> tuple[defaultdict[str, list[_Copy]], Sightings, set[str]]:
    """By family, those that count first. Also who sits in whose seat, and the origins in use."""
    query = select(Game.id, Game.origin, Game.split_from).filter_by(group_id=group.id)
    stored = db.session.execute(query.order_by(Game.deleted_at.is_not(None), Game.id)).all()
    family_of = {id: _family(origin or id, split_from) for id, origin, split_from in stored}
    ours, sightings = defaultdict(list), Sightings()
    for game in whole_games([id for id, family in family_of.items() if family in families]):
        record, family = record_of(game), family_of[game.id]
        for index in families[family]:
            sightings.add(contents.games[index], record)
        state = _date(record), game.id, bool(game.deleted_at), bool(game.open_round)
        players = list(record.setup.names)
        ours[family].append(_Copy(game.ancestry, _play_mark(record), players, *state))
    return ours, sightings, {Origin.read(origin or id).first_id for id, origin, _ in stored}


def _play_mark(game: GameRecord) -> str:
    """Stands for all that was entered, but for the times and the players' names and ids."""
    written = game_json(game)
    for each in written["rounds"]:
        each["id"] = bare_id(each["id"])
    written["end"] = game.setup.limits.target, game.setup.limits.rounds
    parts = [written, *written.pop("players"), *written.pop("rounds")]
    kept = [{name: each[name] for name in each if name not in _NOT_PLAY} for each in parts]
    return sha256(ascii((kept, bool(game.setup.limits.deadline))).encode()).hexdigest()[:16]


def _date(game: GameRecord) -> str:
    return f"{game.started_at.timestamp():.0f}{game.dating}"


def _standing(theirs: _Copy, ours: _Copy) -> Standing:
    same_play = theirs.play == ours.play
    same_setting = (theirs.players, theirs.date) == (ours.players, ours.date)
    found = standing(theirs.ancestry, ours.ancestry, same_play=same_play, same_setting=same_setting)
    # No file holds the hands of an open round, so replacing the game would lose them.
    return Standing.BOTH_CHANGED if found is Standing.LATER and ours.has_open_round else found


def _paired(
    theirs: Mapping[int, _Copy], ours: Sequence[_Copy]
) -> dict[int, tuple[_Copy, Standing]]:
    """A family has several games once both versions were kept. A copy that is left over is new."""
    pairs: dict[int, tuple[_Copy, Standing]] = {}
    free = list(ours)
    for wanted in Standing:
        for index, copy in theirs.items():
            ranks = {
                own: (-shared_changes(own.ancestry, copy.ancestry), own.is_deleted)
                for own in free
                if index not in pairs and _standing(copy, own) is wanted
            }
            if ranks:
                pairs[index] = (own := min(ranks, key=ranks.__getitem__)), wanted
                free.remove(own)
    return pairs


def _load_stored_games(plan: ImportPlan) -> None:
    """Those that the import changes, or asks about."""
    steps = {
        step.game_id: (number, step)
        for number, step in enumerate(plan.steps, 1)
        if step.game_id and step.changes_something
    }
    for game in whole_games(list(steps)):
        number, step = steps[game.id]
        if step.rival and not step.answer:
            question = Refusal(
                "Game %(number)s is not the same here and in the file, and neither follows from "
                "the other. Here, %(here)s. In the file, %(there)s.",
                field=f"changed.{number}",
                number=number,
                here=described(record_of(game)),
                there=described(step.record),
            )
            plan.questions.append(question)
        if step.fate is Fate.NEW:
            continue
        step.before, stored = rows_of(game), {bare_id(each.id) for each in game.rounds}
        added = (each for each in step.record.rounds if bare_id(each.id) not in stored)
        step.new_rounds = list(added) if step.replaces else []
        if step.fate is Fate.UPDATED and step.new_rounds:
            step.fate = Fate.GROWN


def _identify(step: Step, origins: Collection[str], *, is_unsent: bool) -> None:
    """A second version of a game needs an origin of its own."""
    record, step.game_id = step.record, new_id()
    origin = Origin.read(record.origin).first_id
    if origin in origins:
        family = _family(record.origin, record.split_from)
        step.record = replace(record, origin=step.game_id, split_from=family)
    elif is_unsent and db.session.get(Game, origin) is None:
        # Under this id the phone will find it, and go on with it.
        step.game_id = origin


def _skipped_before(group: Group) -> Collection[str]:
    query = select(Import.changes).filter_by(group_id=group.id)
    return {mark for changes in db.session.scalars(query) for mark in changes.get("skipped", ())}
