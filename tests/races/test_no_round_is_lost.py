"""Against a real server process, with phones that race and a server that dies."""

from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from functools import partial
from http.client import HTTPException
from itertools import count
from threading import Barrier, Event
from uuid import uuid4

from sqlalchemy import select

from scorekeeper.settings import Settings
from scorekeeper.store.database import db
from scorekeeper.store.games import Game
from scorekeeper.store.trouble import check_intact
from scorekeeper.web import create_app
from tests.support.api import REFERENCE_HANDS, Api, totals
from tests.support.processes import wait_until

PHONES = 8
KILLS = 3
SAVES_BETWEEN_KILLS = 25


def at_once(action):
    together = Barrier(PHONES)

    def act(phone):
        together.wait()
        return action(phone)

    with ThreadPoolExecutor(PHONES) as pool:
        return list(pool.map(act, range(PHONES)))


def statuses(answers):
    return Counter(answer.status_code for answer in answers)


class Phones:
    """Each keeps saving rounds, and sends a round again until the server has acknowledged it."""

    def __init__(self, api, games, pause=0):
        self.api, self.games, self.pause = api, games, pause
        self.acknowledged = {}  # the points, by game and round
        self.broken_off = 0
        self._points = count(1)
        self._enough = Event()

    @contextmanager
    def playing(self):
        with ThreadPoolExecutor(PHONES) as pool:
            phones = [pool.submit(self._play, game) for game in (self.games * PHONES)[:PHONES]]
            try:
                yield
            finally:
                self._enough.set()
            for phone in phones:
                phone.result()

    def wait_for(self, saves):
        wanted = len(self.acknowledged) + saves
        wait_until(lambda: len(self.acknowledged) >= wanted, "rounds to be saved")

    def _play(self, game):
        while not self._enough.wait(self.pause):
            round_id, points = str(uuid4()), next(self._points)
            hands = {"East": points, "South": "3 9", "West": "wild"}
            saved = False
            while not saved:
                number = len(game["rounds"]) + 1
                answer = wait_until(partial(self._send, game, round_id, number, hands), "an answer")
                assert answer.status_code in (200, 201, 409), answer.text
                saved = answer.status_code != 409
                game = answer.json if saved else answer.json["game"]
            self.acknowledged[game["id"], round_id] = points + 62

    def _send(self, game, round_id, number, hands):
        try:
            return self.api.put(game, round_id, number=number, out="North", hands=hands)
        except (ConnectionResetError, HTTPException):
            self.broken_off += 1
            return None


def stored_results(settings):
    """What the lists and statistics read, which is written beside the rounds."""
    with create_app(settings).app_context():
        check_intact(db.session.connection())
        results = {
            game.id: (game.round_count, game.participants[0].total)
            for game in db.session.scalars(select(Game))
        }
        db.session.remove()
        db.engine.dispose()
    return results


def test_kill_9_during_racing_saves_loses_doubles_and_halves_no_round(
    server, tmp_path, database_url
):
    api = Api(server.client(), server.link)
    phones = Phones(api, [api.start(target=None) for _table in range(3)])
    with phones.playing():
        for _kill in range(KILLS):
            phones.wait_for(SAVES_BETWEEN_KILLS)
            server.kill()
            server.start()
        phones.wait_for(SAVES_BETWEEN_KILLS)

    assert phones.broken_off >= KILLS
    games = [api.get(game) for game in phones.games]
    saved = [
        ((game["id"], each["id"]), each["points"]["North"])
        for game in games
        for each in game["rounds"]
    ]
    assert sorted(saved) == sorted(phones.acknowledged.items())
    assert stored_results(Settings(tmp_path, database_url)) == {
        game["id"]: (len(game["rounds"]), totals(game)["North"]) for game in games
    }


def test_of_phones_that_race_for_one_round_exactly_one_wins(server):
    api = Api(server.client(), server.link)
    game = api.start(target=None)

    first = at_once(lambda phone: api.put(game, number=1, out="North", pile=10 + phone))
    assert statuses(first) == {201: 1, 409: PHONES - 1}

    same = uuid4()
    second = at_once(lambda _: api.put(game, same, number=2, out="North", hands=REFERENCE_HANDS))
    assert statuses(second) == {201: 1, 200: PHONES - 1}

    corrections = at_once(
        lambda phone: api.put(game, same, number=2, version=1, out="East", pile=20 + phone)
    )
    assert statuses(corrections) == {200: 1, 409: PHONES - 1}

    north = 10 + [answer.status_code for answer in first].index(201)
    east = 20 + [answer.status_code for answer in corrections].index(200)
    assert totals(api.get(game)) == {"North": north, "East": east, "South": 0, "West": 0}

    tables = at_once(lambda _: api.start(["Ace", "Deuce"]))
    assert len({player["id"] for table in tables for player in table["players"]}) == 2


def test_a_backup_and_a_restore_while_phones_save_lose_no_round(server, tmp_path):
    api = Api(server.client(), server.link)
    games = [api.start(target=None) for _table in range(PHONES)]
    phones = Phones(api, games, pause=0.2)

    def rounds():
        return {(game["id"], each["id"]) for game in games for each in api.get(game)["rounds"]}

    with phones.playing():
        phones.wait_for(3)
        before_backup = set(phones.acknowledged)
        assert server.run("backup", tmp_path / "backup").returncode == 0
        assert server.run("restore", tmp_path / "backup").returncode == 0
        phones.wait_for(3)

    live = rounds()
    assert before_backup <= live
    (replaced,) = (tmp_path / "backups").glob("before-restore-*")
    assert server.run("restore", replaced).returncode == 0
    assert live | rounds() == set(phones.acknowledged)
