"""The players and games as a plan leaves them: what a preview shows, and an import stores."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence

from ...rules.ancestry import with_change
from ...rules.game import PlayerId
from ...rules.names import name_key
from ...store.base import new_change, new_id
from ...store.database import db
from ...store.games import Game
from ...store.groups import Group, Player, best_colour, players_of
from ...store.snapshot import Snapshot, settle
from ..model import whole_games
from .game_models import extend_game, in_place_of, keep_what_no_copy_holds, new_game
from .rows import game_from, row_of
from .steps import Fate, ImportPlan, Step


class Results:
    """Nothing here is in the session, so none of it is stored by accident."""

    def __init__(self, plan: ImportPlan) -> None:
        self._group_id, self._plan = plan.group_id, plan
        group = db.session.get_one(Group, plan.group_id)
        self._by_id = {each.id: Player(**row_of(each)) for each in players_of(group)}
        for player_id, name in plan.renamed.items():
            self._by_id[player_id].name, self._by_id[player_id].name_key = name, name_key(name)
        self.players = {player.name_key: player for player in self._by_id.values()}
        self._colours = Counter(player.colour for player in self.players.values())
        self.new_players: list[Player] = []
        in_a_game = {player for game in plan.contents.games for player in game.setup.names}
        for step in plan.changes:
            self._add_players(plan.names_in(step))
        entrants = {name_key(name) for each in plan.tournaments for name in each.players}
        for player in (plan.names.keys() - in_a_game) | entrants:
            self._add_players({player: plan.names[player]})
        self._learn_ancestry()

    def snapshots(self, steps: Sequence[Step]) -> Iterator[tuple[Step, Snapshot]]:
        """Also for games that stay as they are, and after the plan was carried out."""

        def is_stored(step: Step) -> bool:
            return self._plan.import_id is not None or not step.changes_something

        steps = [step for step in steps if step.game_id or not is_stored(step)]
        stored = whole_games([step.game_id or "" for step in steps if is_stored(step)])
        for step in steps:
            yield step, Snapshot(next(stored)) if is_stored(step) else settle(self._game(step))

    def _game(self, step: Step) -> Game:
        names = self._plan.names_in(step)
        players = {each: self.players[name_key(name)] for each, name in names.items()}
        if step.before is None:
            game = new_game(self._group_id, step.record, players)
            game.id = step.game_id = step.game_id or game.id
            game.origin = None if game.origin == game.id and not game.split_from else game.origin
            return game
        game = game_from(step.before, self._by_id)
        game.deleted_at = None
        if step.replaces:
            new = in_place_of(game, new_game(self._group_id, step.record, players))
            if not self._plan.contents.sheet:
                keep_what_no_copy_holds(game, new)
                return new
            new.ancestry, game = game.ancestry, new
        elif step.new_rounds or step.fate is Fate.UPDATED:
            extend_game(game, step, players)
        else:
            return game
        game.ancestry = with_change(game.ancestry, new_change())
        return game

    def _learn_ancestry(self) -> None:
        """The ids and names that the file's players had elsewhere, for knowing them next time."""
        known = {each for p in self.players.values() for each in (p.id, *p.former_ids)}
        for key, record in self._plan.contents.players.items():
            if player := self.players.get(name_key(self._plan.names[key])):
                unknown = [each for each in dict.fromkeys(record.ids) if each not in known]
                player.former_ids = [*player.former_ids, *unknown]
                known.update(unknown)
                is_longer = len(record.former_names) > len(player.former_names)
                if player.name == record.name and (is_longer or player.id in self._plan.renamed):
                    player.former_names = list(record.former_names)

    def _add_players(self, table: Mapping[PlayerId, str]) -> None:
        """Those who are here keep their colour and retirement."""
        for player, name in table.items():
            if name_key(name) in self.players:
                continue
            record = self._plan.contents.players[player]
            colour = self._free_colour(table.values()) if record.colour is None else record.colour
            new = Player(id=new_id(), group_id=self._group_id, name=name, name_key=name_key(name))
            new.colour, new.retired, new.former_ids = colour, record.retired, []
            new.former_names = []
            self.players[new.name_key] = new
            self.new_players.append(new)
            self._colours[colour] += 1

    def _free_colour(self, table: Iterable[str]) -> int:
        """Free at this table, and rare in the group."""
        taken = {self.players[key].colour for key in map(name_key, table) if key in self.players}
        return best_colour(taken, self._colours)
