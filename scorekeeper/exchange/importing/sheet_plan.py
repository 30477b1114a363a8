"""What a score sheet does to the games that it brought before, or that were played here."""

from collections import defaultdict
from collections.abc import Mapping

from ...rules.messages import Text
from ...rules.names import name_key
from ...store.games import Game
from ...store.groups import Group, players_of
from ..model import SheetFacts, whole_games
from ..origins import Origin, mark
from ..sheets.answers import BY_BREAKS
from .changed_games import ChangedGames
from .comparison import compare
from .rows import rows_of
from .sheet_games import (
    Match,
    Matcher,
    StoredGame,
    linked_games,
    players_by_mark,
    stored_games,
)
from .steps import Change, Fate, ImportPlan

_DIFFERS = Text("Has other points here than in the file, and keeps them: game %(games)s.")
_PLAYED_ON = Text("Was played on here, so the file’s new rounds come after those: game %(games)s.")
_FINISHED = Text(
    "Was played to its end here, so the file’s further rounds are left out: game %(games)s."
)
_OTHER_RULES = Text(
    "Is played under other rules here, so the file’s further rounds are left out: game %(games)s."
)
_LOOKALIKE = Text(
    "Has the day and the players of a game from another sheet, and is added too: game %(games)s."
)


class SheetPlanner:
    def __init__(self, plan: ImportPlan, group: Group, renames: Mapping[str, str]) -> None:
        self.plan, self.group, self.games = plan, group, plan.contents.games
        self.sheet = plan.contents.sheet or SheetFacts({})
        self.remarks: defaultdict[Text, list[int]] = defaultdict(list)
        plan.names = {player: record.name for player, record in plan.contents.players.items()}
        self.names = {player.id: player.name for player in players_of(group)}
        ids = {name_key(name): id for id, name in self.names.items()}
        # The players whom names stood for in earlier sheets, where nobody has that name today.
        by_mark = players_by_mark(group)
        self.former = {
            key: id
            for key in plan.names.keys() - ids.keys()
            if (id := by_mark.get(mark(key))) and name_key(self.names[id]) not in plan.names
        }
        typed = {name_key(old): ids.get(name_key(new), "") for old, new in renames.items()}
        self.ids, self.typed = ids | self.former | typed, typed.keys()
        self.changed = ChangedGames(plan, self.sheet, self.ids)

    def run(self, restore: bool, answers: Mapping[int, Change]) -> None:
        plan, stored = self.plan, stored_games(self.group)
        matcher = Matcher(self.games, stored.values(), self.sheet.zone, self.sheet.is_export)
        matcher.by_round_ids(only_whole=self.sheet.read_anew)
        earlier = self._brought_before(stored, matcher.found)
        outdated = {each.id for each in earlier if each.origin.seats and self.sheet.read_anew}
        matcher.by_points(self.ids, outdated)
        known = self._take_known(matcher.found, outdated, restore)
        self.changed.settle(earlier, known, answers)
        for index in matcher.lookalikes(earlier):
            self.remarks[_LOOKALIKE].append(index)
        for remark, indexes in self.remarks.items():
            numbers = [*(str(index + 1) for index in indexes[:10]), *["…"] * (len(indexes) > 10)]
            plan.notes.append(Text(remark.template, games=", ".join(numbers)))
        plan.notes += [
            Text(
                "In an earlier import, %(name)s was the player who is now %(now)s. "
                "If this is the same person, correct the name, or merge the two later.",
                name=plan.names[key],
                now=self.names[id],
            )
            for key, id in self.former.items()
            if name_key(plan.names[key]) == key and key not in self.typed
        ]

    def _brought_before(
        self, stored: Mapping[str, StoredGame], found: Mapping[int, Match]
    ) -> list[StoredGame]:
        """In the sheet's order."""
        if (ids := (self.sheet.earlier or {}).get("games")) is None:
            known = [each.game.id for each in found.values()]
            if self.games and (self.sheet.is_surely_known or self.sheet.read_anew):
                known.append(Origin.read(self.games[0].origin).game_before)
            ids = linked_games(self.group, stored, known)
        return [stored[each] for each in ids if each in stored]

    def _take_known(
        self, found: Mapping[int, Match], outdated: set[str], restore: bool
    ) -> dict[str, int]:
        """Returns the index in the sheet of each stored game that stays the sheet's."""
        known = {found[index].game.id: index for index in sorted(found)}
        for game in whole_games(list(known)):
            index = known[game.id]
            step = self.plan.steps[index]
            record = step.record
            comparison = compare(record, game, found[index].rounds, self.ids)
            if game.id in outdated and not (
                comparison.has_same_result or self.changed.is_touched(game)
            ):
                del known[game.id]
                continue
            self.plan.names.update(comparison.names)
            step.new_rounds, step.kept_names = comparison.new_rounds, comparison.names
            step.played_on, step.game_id, step.fate = comparison.played_on, game.id, Fate.KNOWN
            remark = _DIFFERS if comparison.differs else None
            if game.deleted_at:
                step.fate, remark = Fate.RESTORED if restore else Fate.DELETED, None
            elif step.new_rounds and (comparison.was_played_out or self._was_ended_here(game)):
                remark = _FINISHED
            elif step.new_rounds and not comparison.has_same_rules:
                remark = _OTHER_RULES
            elif step.new_rounds:
                step.fate, remark = Fate.GROWN, _PLAYED_ON if step.played_on else remark
            elif record.setup.ended_by_hand and not (game.finished or step.played_on):
                step.fate = Fate.UPDATED
            step.before = rows_of(game) if step.changes_something else None
            if remark:
                self.remarks[remark].append(index)
        return known

    def _was_ended_here(self, game: Game) -> bool:
        """A sheet in which every break starts a game has ended its games itself."""
        return game.ended_by_hand and self.sheet.memory.get("new_game") not in BY_BREAKS
