"""The phone's list, standings and records against the API's, through a generated history."""

import os
from contextlib import suppress
from datetime import date, timedelta
from pathlib import Path
from random import Random

from sqlalchemy import select

from scorekeeper.actions.ending import delete_game
from scorekeeper.actions.merging import merge_players
from scorekeeper.actions.players import change_player
from scorekeeper.actions.seasons import SeasonPlan, add_season
from scorekeeper.actions.starting import find_or_add_players
from scorekeeper.exchange.importing.undo import last_import, undo_import
from scorekeeper.rules.messages import Refusal
from scorekeeper.rules.ranking import Ranking
from scorekeeper.store.backups import keep_copy
from scorekeeper.store.base import now
from scorekeeper.store.games import Game
from scorekeeper.store.groups import db, group_with_key, players_of, writing
from scorekeeper.store.restoring import restore
from scorekeeper.store.snapshot import Snapshot
from scorekeeper.web.api import changes
from tests.phone.parity import reference
from tests.phone.parity.players import Players
from tests.phone.parity.test_parity import NAMES, as_json
from tests.support.exchanging import bring
from tests.support.node_server import Host, run_with_server

SHEET = "Date,North 1,East 1,Guest\n2024-03-31,60,0,0\n,0,510,0\n\n2024-03-31,500,0,0\n"
ZONES = ("Pacific/Kiritimati", "America/Los_Angeles", "Europe/Berlin")


class Historian(Host):
    """Each step changes the group's past, and list.ts then compares."""

    random = Random(os.environ.get("SEED", "1"))

    def step(self, key, name):
        with self.server.app.app_context():
            getattr(self, name)(group_with_key(key))
        return "done"

    def play(self, group, games=30, names=NAMES[:17]):
        with writing(group):
            everyone = as_json(find_or_add_players(group, names, players_of(group)))
        for _game in range(games):
            # Most tables are the regulars', so that there are streaks and ties.
            players = Players(self.random, everyone[: self.random.choice([6, 6, 17])])
            # Around the end of a month and a change of the clocks, and in the last days.
            first = self.random.choice(
                [players.clock + timedelta(days=28), now() - timedelta(days=9)]
            )
            players.clock = first.replace(microsecond=0) + timedelta(
                hours=self.random.randrange(96)
            )
            with suppress(Refusal, ValueError):
                with writing(group):
                    game = reference.start(group, players.start())
                self.go_on(group, game, players, self.random.choice([3, 8, 12]))

    def go_on(self, group, game, players, commands):
        for _command in range(commands):
            with suppress(Refusal):
                reference.act(group, game.id, players.next_command(Snapshot(game)))
        if players.sometimes(0.85):
            with suppress(Refusal):
                reference.act(group, game.id, {"type": "end"})

    def some_games(self, group, count):
        games = select(Game).filter_by(deleted_at=None).order_by(Game.started_at, Game.id)
        return self.random.sample(db.session.scalars(games).all(), count)

    def correct(self, group):
        everyone = as_json(players_of(group))
        for game in self.some_games(group, 10):
            self.go_on(group, game, Players(self.random, everyone), 4)
        for game in self.some_games(group, 3):
            delete_game(group, game.id)

    def merge(self, group):
        self.play(group, 6, ["Nort", "A", "B", "C", "D", "E"])
        ids = {player.name: player.id for player in players_of(group)}
        merge_players(group, ids["Nort"], ids["North 1"])
        change_player(group, ids["North 2"], "Aaron", 7, True)

    def name_seasons(self, group):
        for by, zone in zip(Ranking, ZONES, strict=True):
            add_season(group, SeasonPlan(zone, date(2024, 3, 30), date(2024, 3, 31), by, zone))
        today = now().date()
        add_season(group, SeasonPlan("Now", today - timedelta(7), today + timedelta(7), by, zone))

    def import_a_sheet(self, group):
        bring(group, SHEET)

    def undo_the_import(self, group):
        undo_import(group, last_import(group).id)

    def import_it_anew(self, group):
        self.undo_the_import(group)
        self.import_a_sheet(group)

    def back_up(self, _group):
        self.backup = keep_copy("test")

    def restore(self, _group):
        db.session.rollback()
        restore(self.backup)


def test_the_phone_looks_back_as_the_api_does(new_app, monkeypatch):
    """SEED=2 makes another history."""
    monkeypatch.setattr(changes, "GAMES_A_PAGE", 7)
    print(run_with_server(new_app, Path(__file__).with_name("list.ts"), *ZONES, kind=Historian))
