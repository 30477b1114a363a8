"""Seeded evenings on which anything happens in any order. `SEEDS=1-300` runs more of them."""

import os
from itertools import chain
from random import Random
from uuid import uuid4

import pytest

from scorekeeper.rules.game import Method
from tests.support.tournaments import Host, entry_for, link_of, seated_in, seating

FIRST, LAST = map(int, os.environ.get("SEEDS", "0-11").split("-"))
STEPS = 45


class Evening:
    """Keeps its own account of who is there and what was entered, to hold the app's against."""

    def __init__(self, api, seed):
        self.api, self.chance = api, Random(seed)
        self.is_league = seed // len(Method) % 2 == 0
        self.host = Host(
            api,
            self.chance.randint(7, 14),
            format="league" if self.is_league else "knockout",
            heats=2,
            game={"method": list(Method)[seed % len(Method)], "rounds": 2},
        )
        self.now = self.host.get()
        self.present = {each["name"] for each in self.now["standings"]}
        self.gone, self.ever_seated, self.newcomers = set(), set(), 0
        self.waiting = []  # rounds on phones that are offline
        self.entered = {}  # by game: the ids of the rounds that the server took
        self.cannot_win = {}  # by game: who had gone when one of its rounds was played

    def tables(self, state=None):
        tables = (t for heat in self.now["heats"] for t in heat["tables"] + heat["tie_breaks"])
        return [each for each in tables if state in (None, each["state"])]

    def pick(self, choices):
        return self.chance.choice(choices) if choices else None

    def latest_table(self):
        heat = self.now["heats"][-1]
        return self.pick([each for each in heat["tables"] if each["state"] == "playing"])

    def game(self, table, by=""):
        return self.api.send("GET", f"games/{table['game']}?even_deleted=true{by}").json

    def somebody(self, known):
        self.newcomers += 1
        return self.pick(
            [f"Late {self.newcomers}", *self.chance.sample(sorted(known), 1 if known else 0)]
        )

    def note(self, answer, name, *, is_present):
        assert answer.status_code in (200, 409, 422), answer.text
        if answer.status_code == 200:
            (self.present if is_present else self.gone).add(name)
            (self.gone if is_present else self.present).discard(name)
            for names in self.cannot_win.values() if is_present else ():
                names.discard(name)

    def is_out(self, name):
        *earlier, latest = self.now["heats"]
        if name in chain(*seating(latest)):
            return False
        has_played = any(name in table for heat in earlier for table in seating(heat))
        return latest["final"] or (has_played and not self.is_league)

    def enter(self):
        name = self.somebody(self.gone)
        self.note(self.host.enter(name), name, is_present=True)

    def withdraw(self):
        if len(self.present) > 5:
            name = self.pick(sorted(self.present))
            self.note(answer := self.host.withdraw(name), name, is_present=False)
            if all(each["name"] != name for each in answer.json["standings"]):
                assert name not in self.ever_seated
                self.gone.remove(name)

    def join_on_a_board(self):
        if table := self.latest_table():
            in_game = {each["name"] for each in self.game(table)["players"]}
            name = self.somebody((self.present | self.gone) - in_game)
            answer = self.host.join(table, name)
            assert answer.status_code != 200 or not self.is_out(name)
            if answer.status_code == 200 and self.chance.random() < 0.4:
                assert self.host.remove(table, name).status_code in (200, 422)
                if name not in self.host.sitting(table):
                    return  # Undo: the account stays as it was
            self.note(answer, name, is_present=True)

    def leave_or_come_back_on_a_board(self):
        if table := self.latest_table():
            player = self.pick(self.game(table)["players"])
            comes = player["presence"] == "left"
            if comes or len(self.present) > 5:
                answer = self.host.set_presence(
                    table, player["name"], "playing" if comes else "left"
                )
                assert not (comes and answer.status_code == 200 and self.is_out(player["name"]))
                self.note(answer, player["name"], is_present=comes)

    def enter_a_round(self):
        """It stays on its phone, with the table as that phone saw it."""
        if table := self.pick(self.tables("playing")):
            game = self.game(table, "&by=id")
            seats = seated_in(game, "id")
            if len(seats) > 1:
                entry = entry_for(game, self.chance.sample(seats, len(seats)))
                self.waiting.append((table, entry | self.host.table_now(table)))
                self.cannot_win.setdefault(table["game"], set()).update(self.gone)
                return True
        return False

    def play(self):
        if self.enter_a_round():
            self.send(-1)

    def send(self, index=0):
        """Through the table's link of today, or through the old one if the table was closed."""
        if not self.waiting:
            return
        table, body = self.waiting.pop(index)
        table = next((each for each in self.tables() if each["game"] == table["game"]), table)
        root, game = f"{link_of(table)}api/", self.game(table)
        if game["deleted"]:
            assert self.api.client.delete(f"{root}deleted-games/{game['id']}").status_code == 200
        number = len(game["rounds"]) + 1
        if game["finished"]:
            self.api.send("PUT", f"games/{game['id']}/end", {"rounds": number})
        url = f"{root}games/{game['id']}/rounds/{(round_id := uuid4())}"
        answer = self.api.client.put(url, json=body | {"number": number})
        assert answer.status_code == 201, answer.text
        self.entered.setdefault(game["id"], set()).add(str(round_id))

    def correct(self):
        table = self.pick(self.tables())
        if rounds := self.game(table)["rounds"]:
            seats = rounds[0]["seats"]
            self.host.correct(table, self.chance.sample(seats, len(seats)))

    def reseat(self):
        heat = self.now["heats"][-1]
        answer = self.host.send("PUT", f"/heats/{heat['number']}/change")
        assert answer.status_code in (200, 409), answer.text
        if heat["change"] and answer.status_code == 200:
            reseated = answer.json["heats"][-1]
            assert reseated["change"] is None
            assert set(heat["change"]["coming"]) <= set(chain(*seating(reseated)))

    def finish_the_heat(self):
        for _ in self.tables("playing"):
            self.play()
        for heat in self.now["heats"]:
            self.host.send("PUT", f"/heats/{heat['number']}/ended")
        answer = self.host.draw(tie=self.pick(["lot", "lot", "round"]))
        assert answer.status_code in (200, 201) or answer.json["code"] in ("finished", "too_few")
        if answer.status_code == 201:
            heat = answer.json["heats"][-1]
            drawn = list(chain(*seating(heat)))
            assert len(drawn) == len(set(drawn) & self.present)
            if not self.is_league:
                assert self.present - self.ever_seated <= set(drawn)
            elif not heat["final"]:
                assert set(drawn) == self.present

    def check(self):
        self.now = self.host.get()
        listed = {each["name"]: each["withdrawn"] for each in self.now["standings"]}
        assert listed == dict.fromkeys(self.present, False) | dict.fromkeys(self.gone, True)
        self.ever_seated.update(*(table["players"] for table in self.tables()))
        for heat in self.now["heats"]:
            playing = [each for each in heat["tables"] if each["state"] == "playing"]
            sitting = list(chain(*map(self.host.sitting, playing)))
            assert set(sitting) <= self.present
            assert heat is not self.now["heats"][-1] or len(sitting) == len(set(sitting))
        assert all(each["games"] <= len(self.now["heats"]) for each in self.now["standings"])

    def check_the_games(self):
        for game_id in self.entered.keys() | self.cannot_win.keys():
            game = self.game({"game": game_id})
            assert {each["id"] for each in game["rounds"]} == self.entered[game_id]
            assert not game["deleted"]
            # If everyone has left, the best of them still heads the list.
            if seated_in(game):
                assert self.cannot_win[game_id].isdisjoint(game["winners"])


@pytest.mark.parametrize("seed", range(FIRST, LAST + 1))
def test_nobody_is_left_out_nobody_gone_wins_and_no_round_is_lost(api, seed):
    evening = Evening(api, seed)
    evening.check()
    weights = {
        evening.enter: 2,
        evening.withdraw: 3,
        evening.join_on_a_board: 3,
        evening.leave_or_come_back_on_a_board: 3,
        evening.play: 2,
        evening.enter_a_round: 2,
        evening.send: 1,
        evening.correct: 2,
        evening.reseat: 4,
        evening.finish_the_heat: 1.5,
    }
    for step in evening.chance.choices(list(weights), list(weights.values()), k=STEPS):
        print(step.__name__)
        step()
        evening.check()
    while evening.waiting:
        evening.send()
        evening.check()
    evening.finish_the_heat()
    evening.check_the_games()
    assert api.client.get(evening.host.page).status_code == 200
