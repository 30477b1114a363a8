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
from ...store.base import Base, new_id
from ...store.database import db, transaction
from ...store.games import Game
from ...store.groups import Group, Player, players_of, writing
from ...store.imports import Import, ImportedGame
from ..model import Contents, Found
from ..origins import Origin
from ..sections import SECTIONS
from .holding import ROWS_AT_ONCE, Holding, holding
from .results import Results
from .rows import Values, Writes, key_of, mark_of, row_of, rows_of, rows_to_json
from .steps import ImportPlan

_ATTEMPTS = 5


class _Overtaken(Exception):
    """The group has changed since the plan was made."""


def carry_out(group: Group, make_plan: Callable[[], ImportPlan]) -> ImportPlan:
    """Plans again if the group changes meanwhile, so a file sent twice at once is stored once."""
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
        self.imports_before = self._import_count()
        self.plan = plan = make_plan()
        self.players_before = {player.id: _identity(player) for player in players_of(group)}
        self.results = Results(plan)
        self.log = {"id": new_id(), "game_count": len(plan.changes), "changes": {}}
        self.changes = Writes()
        self.pending: list[tuple[type[Base], Values]] = []
        for player in self.results.new_players:
            self._add(Player, row_of(player))
        for step, snapshot in self.results.snapshots(plan.changes):
            game = snapshot.game
            entry = {"import_id": self.log["id"], "game_id": game.id, "mark": mark_of(game)}
            if step.before:
                self.changes.change(step.before, rows_of(game))
                self.changes.insert(ImportedGame, entry | {"before": rows_to_json(step.before)})
                continue
            for model, rows in (rows_of(game) | {ImportedGame: [entry]}).items():
                for row in rows:
                    self._add(model, row)

    def finish(self) -> None:
        """For use under the lock."""
        self._check_is_current()
        contents, added = self.plan.contents, self.results.new_players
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
        changes: dict[str, Any] = {
            "players": [player.id for player in added],
            "settings": _take_settings(self.group, contents),
            "rows": [rows_to_json({type(each): [key_of(each)]}) for each in self._store_sections()],
            "skipped": self.plan.skipped,
        }
        # Ids that were only learnt are nothing to undo by themselves.
        if log.game_count or self.plan.renamed or any(changes.values()):
            changes["learnt"] = learnt
        log.changes = {name: value for name, value in changes.items() if value}
        log.sheet = self.plan.memory
        if log.game_count or log.changes:
            self.plan.import_id = log.id
        elif not log.sheet:
            db.session.delete(log)

    def _update_players(self) -> dict[str, list[Values]]:
        """Their later names and further ids. Returns each changed player, before and after."""
        changed = {}
        for player in players_of(self.group):
            if (was := self.players_before.get(player.id)) is None:
                continue
            planned = _identity(self.results.players[self._key_of(player.id, was["name_key"])])
            if planned != was:
                if _identity(player) != was:
                    raise _Overtaken
                changed[player.id] = [was, planned]
                for name, value in planned.items():
                    setattr(player, name, value)
                if player.id in self.plan.renamed:
                    tell_boards_of_change(player)
        db.session.flush()
        return changed

    def _key_of(self, player_id: str, key: str) -> str:
        return name_key(self.plan.renamed[player_id]) if player_id in self.plan.renamed else key

    def _add(self, model: type[Base], row: Values) -> None:
        self.pending.append((model, row))
        if len(self.pending) >= ROWS_AT_ONCE:
            with transaction():
                self.held.open()
                self._check_players()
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

    def _import_count(self) -> tuple[object, ...]:
        """Every import raises the time, and every Undo lowers the count."""
        query = select(func.count(), func.max(Import.created_at)).filter_by(group_id=self.group_id)
        return tuple(db.session.execute(query).one())

    def _check_is_current(self) -> None:
        self._check_players()
        seen = {s.game_id: s.before[Game][0]["revision"] for s in self.plan.steps if s.before}
        query = select(Game.id, Game.revision).filter_by(group_id=self.group_id)
        today = set(map(tuple, db.session.execute(query))) if seen else set()
        if self._import_count() != self.imports_before or not today.issuperset(seen.items()):
            raise _Overtaken

    def _check_players(self) -> None:
        query = select(Player.name_key, Player.id).filter_by(group_id=self.group_id)
        today = {self._key_of(id, key): id for key, id in db.session.execute(query)}
        new = {player.id for player in self.results.new_players}
        for key, player in self.results.players.items():
            if today.get(key) != (None if player.id in new else player.id):
                raise _Overtaken

    def _store_sections(self) -> list[Base]:
        plan, players = self.plan, self.results.players
        if not plan.contents.sections:
            return []
        found = Found(
            {
                Origin.read(game.origin).first_id: step.game_id
                for game, step in zip(plan.contents.games, plan.steps, strict=True)
                if step.game_id
            },
            {
                each: players[name_key(name)].id
                for each, name in plan.names.items()
                if name_key(name) in players
            },
        )
        added = [
            row
            for name, items in plan.contents.sections.items()
            for row in SECTIONS[name].store(self.group, items, found)
        ]
        db.session.flush()
        return added


def _identity(player: Player) -> Values:
    return {
        each: getattr(player, each) for each in ("name", "name_key", "former_ids", "former_names")
    }


def _take_settings(group: Group, contents: Contents) -> dict[str, list[Any]]:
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
