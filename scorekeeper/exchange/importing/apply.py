"""Carries an import out, all or nothing. The slow work is done before the write lock is taken."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import asdict
from typing import Any

from sqlalchemy import bindparam, func, select, update
from sqlalchemy.exc import IntegrityError

from ...actions.players import tell_boards_of_change
from ...rules.bonuses import MOST_SAVED, checked_bonuses, clean_bonuses
from ...rules.messages import Refusal
from ...rules.names import name_key
from ...store.base import Base, new_id, now
from ...store.database import db, transaction
from ...store.games import Game
from ...store.groups import Group, Player, players_of, writing
from ...store.imports import Import, ImportedGame
from ...store.seasons import Season, seasons_of
from ...store.tournaments import Tournament
from ..archive.reader import GroupCopy
from ..origins import first_id
from .holding import ROWS_AT_ONCE, Holding, holding
from .results import Results
from .rows import (
    Rows,
    Values,
    Writes,
    are_current,
    game_from,
    looks_of,
    mark_of,
    row_of,
    rows_of,
    rows_to_json,
)
from .steps import ImportPlan
from .tournaments import tournament_changes, tournament_revisions

_ATTEMPTS = 5


class _Overtaken(Exception):
    """The group has changed since the plan was made."""


def carry_out(group: Group, make_plan: Callable[[], ImportPlan]) -> ImportPlan:
    """Plans again if the group changes meanwhile, so a file sent twice at once is stored once.

    It refuses while the plan has an open question.
    """
    for _ in range(_ATTEMPTS):
        # A phone may send a game just before the import stores it under the same id.
        with suppress(_Overtaken, IntegrityError), holding() as held:
            job = _Job(group, make_plan, held)
            with writing(group):
                job.finish()
            return job.plan
    raise Refusal("The group’s games kept changing during the import. Please try once more.")


class _Job:
    def __init__(self, group: Group, make_plan: Callable[[], ImportPlan], held: Holding) -> None:
        self.group, self.group_id, self.held = group, group.id, held
        self.history = _history(group)
        self.plan = plan = make_plan()
        if plan.questions:
            raise plan.questions[0]
        self.revisions = plan.revisions
        self.results = Results(plan)
        self.log = {
            "id": new_id(),
            "game_count": len(plan.changes) or len(plan.removed),
            "changes": {},
        }
        self.changes = Writes()
        self.pending: list[tuple[type[Base], Values]] = []
        removals = list(map(_removal, plan.removed))  # before a commit makes the games stale
        self.tournaments = tournament_changes(plan, group, self.results.players)
        for player in self.results.new_players:
            self._add(Player, row_of(player))
        for before, after, mark in removals:
            self._change(before, after, mark)
        for step, snapshot in self.results.snapshots(plan.changes):
            self._change(step.before, rows_of(snapshot.game), mark_of(snapshot.game))
        for each in self.tournaments:
            self.changes.change(*each)

    def _change(self, before: Rows | None, after: Rows, mark: str) -> None:
        """A new game is written ahead, and a stored one changes under the lock."""
        if before:
            self.changes.change(before, after)
        for model, rows in ({} if before else after).items():
            for row in rows:
                self._add(model, row)
        entry = {"import_id": self.log["id"], "game_id": after[Game][0]["id"], "mark": mark}
        self._add(ImportedGame, entry | {"before": before and rows_to_json(before)})

    def finish(self) -> None:
        """For use under the lock."""
        if _history(self.group) != self.history or not are_current(self.group, self.revisions):
            raise _Overtaken
        learnt = self._update_players()
        if self.held.is_open:
            for model in (Player, Game, Import):
                moving = update(model).filter_by(group_id=self.held.id)
                db.session.connection().execute(moving.values(group_id=self.group_id))
        log = self._write_pending(self.group_id)
        self.changes.run()
        if taken_on := self.plan.ancestries:
            as_planned = Game.id == bindparam("game"), Game.ancestry == bindparam("old")
            db.session.connection().execute(
                update(Game)
                .where(*as_planned)
                .values(ancestry=bindparam("new"), revision=Game.revision + 1),
                [{"game": game, "old": old, "new": new} for game, (old, new) in taken_on.items()],
            )
        db.session.expire_all()
        self._note(log, learnt)

    def _note(self, log: Import, learnt: Values) -> None:
        """Stores the rest of the file, and all that Undo and the next import need to know."""
        plan, contents = self.plan, self.plan.contents
        changes: Values = {
            "players": {each.id: looks_of(each) for each in self.results.new_players},
            "tournaments": {
                after[Tournament][0]["id"]: rows_to_json(before)
                for before, after in self.tournaments
            },
        }
        if isinstance(contents, GroupCopy):
            changes["settings"] = _take_settings(self.group, contents)
            changes["seasons"] = _take_seasons(self.group, contents)
            changes["skipped"] = plan.skipped
        if sheet := contents.sheet:
            games = [each if isinstance(each, str) else each.game_id for each in plan.brought]
            log.sheet = sheet.memory | {"games": games, "skipped": plan.skipped}
        # Ids that were only learnt are nothing to undo by themselves.
        if log.game_count or plan.renamed or any(changes.values()):
            changes |= {"learnt": learnt, "revisions": tournament_revisions(self.group_id)}
            log.changes = {name: value for name, value in changes.items() if value}
            plan.import_id = log.id
        elif not log.sheet:
            db.session.delete(log)

    def _update_players(self) -> dict[str, list[Values]]:
        """Their later names and further ids. Returns each changed player, before and after."""
        planned = {player.id: _identity(player) for player in self.results.players.values()}
        changed = {}
        for player in players_of(self.group):
            if (was := _identity(player)) != planned[player.id]:
                changed[player.id] = [was, planned[player.id]]
                for name, value in planned[player.id].items():
                    setattr(player, name, value)
                if player.id in self.plan.renamed:
                    tell_boards_of_change(player)
        db.session.flush()
        return changed

    def _add(self, model: type[Base], row: Values) -> None:
        self.pending.append((model, row))
        if len(self.pending) >= ROWS_AT_ONCE:
            with transaction():
                self.held.open()
                self._write_pending(self.held.id)

    def _write_pending(self, group_id: str) -> Import:
        log = db.session.get(Import, self.log["id"]) or Import(**self.log, group_id=group_id)
        db.session.add(log)
        db.session.flush()
        writes = Writes()
        for model, row in self.pending:
            writes.insert(model, row | {"group_id": group_id} if "group_id" in row else row)
        writes.run()
        self.pending = []
        return log


def _history(group: Group) -> object:
    """Changes with every import and Undo, and with the group's players and tournaments."""
    query = select(func.count(), func.max(Import.created_at)).filter_by(group_id=group.id)
    players = {player.id: _identity(player) for player in players_of(group)}
    return tuple(db.session.execute(query).one()), players, tournament_revisions(group.id)


def _removal(game: Game) -> tuple[Rows, Rows, str]:
    """A game's row before and after it is deleted, and its mark. It leaves its sheet too."""
    rows = rows_of(game)
    gone = game_from(rows, {each.player.id: each.player for each in game.participants})
    gone.deleted_at, gone.revision = now(), game.revision + 1
    gone.origin = game.origin and first_id(game)
    return {Game: rows[Game]}, {Game: [row_of(gone)]}, mark_of(gone)


def _identity(player: Player) -> Values:
    return {
        each: getattr(player, each) for each in ("name", "name_key", "former_ids", "former_names")
    }


def _take_settings(group: Group, contents: GroupCopy) -> dict[str, list[Any]]:
    """Only where the group has none of its own. Returns each changed one, before and after."""
    own = checked_bonuses(group.adjustments)
    reasons = {name_key(each.reason) for each in own}
    further = [each for each in contents.bonuses if name_key(each.reason) not in reasons]
    wanted = {
        "name": group.name or contents.group_name,
        "card_values": {**contents.card_values, **group.card_values},
        "cards": {**contents.cards, **group.cards},
        "adjustments": list(map(asdict, clean_bonuses([*own, *further][:MOST_SAVED]))),
    }
    pairs = {name: [getattr(group, name), value] for name, value in wanted.items()}
    changed = {name: pair for name, pair in pairs.items() if pair[0] != pair[1]}
    for name, (_, value) in changed.items():
        setattr(group, name, value)
    return changed


def _take_seasons(group: Group, contents: GroupCopy) -> dict[str, str]:
    """A season whose name the group has already stays as it is. Returns the others' looks."""
    names, added = {name_key(season.name) for season in seasons_of(group)}, {}
    for plan in contents.seasons:
        if name_key(plan.name) not in names:
            names.add(name_key(plan.name))
            db.session.add(season := Season(id=new_id(), group_id=group.id, **asdict(plan)))
            added[season.id] = looks_of(season)
    return added
