"""A tournament in two groups: following a later file, and Undo."""

import pytest

from scorekeeper.exchange.importing import last_import, undo_import
from scorekeeper.store.groups import group_with_key
from tests.support.api import Api
from tests.support.exchanging import WON, bring, exported, new_group
from tests.support.tournaments import Host, link_of, names, seating
from tests.tournaments.test_evenings import Evening
from tests.tournaments.test_with_the_rest import without_ids


class Copy(Host):
    """The host of the same tournament in another group."""

    def __init__(self, app, source):
        self.app, self.source = app, source
        with app.app_context():
            self.api = Api(app.test_client(), f"/g/{new_group().key}/")
        self.follow()
        self.id = self.api.send("GET", "tournaments").json["tournaments"][0]["id"]

    def file(self):
        with self.app.app_context():
            return exported(group_of(self.source.api), "json")

    def follow(self, file=None):
        """Returns the import's notes."""
        file = file or self.file()
        with self.app.app_context():
            return " ".join(map(str, bring(group_of(self.api), file).notes))

    def undo(self):
        return undo(self.app, self.api)

    def games(self):
        return {each["id"] for each in self.api.send("GET", "games").json["games"]}


def group_of(api):
    return group_with_key(api.root.split("/")[2])


def undo(app, api):
    with app.app_context():
        return undo_import(group_of(api), last_import(group_of(api)).id)


@pytest.fixture
def host(api):
    """Of a league that has played its only heat."""
    host = Host(api, heats=1)
    host.play_heat()
    return host


def reseat_the_final(host):
    table = host.get()["heats"][0]["tables"][0]
    host.correct(table, sorted(table["players"])[::-1])
    assert host.send("PUT", "/heats/2/change").status_code == 200


def test_a_league_that_was_played_to_its_champion_outlasts_undo(app, host):
    copy = Copy(app, host)
    finished = copy.draw() and copy.play_to_the_end()
    (note,) = copy.undo().notes
    assert "“Cup” has gone on since" in str(note)
    assert finished["champions"]
    assert copy.get() == finished


def test_a_tournament_stays_whole_if_one_of_its_tables_was_played(app, host):
    host.draw()
    copy = Copy(app, host)
    copy.play_heat()
    before = copy.get()
    assert (copy.undo().games, copy.get()) == (0, before)


def test_results_on_which_a_later_heat_was_drawn_stay(app, api):
    host = Host(api, heats=1)
    copy = Copy(app, host)
    host.play_heat()
    copy.follow()
    copy.draw()
    before = copy.get()
    assert (copy.undo().games, copy.get()) == (0, before)


def test_a_player_who_has_entered_a_tournament_since_stays_in_it(app, api):
    with app.app_context():
        bring(group_of(api), WON)
    host = Host(api, players=names(8))
    host.send("POST", "/players", {"player": "East"})
    undo(app, api)
    assert "East" in [each["name"] for each in host.get()["standings"]]


def test_a_copy_follows_a_reseating_and_undo_gives_its_table_back(app, host):
    host.draw()
    copy = Copy(app, host)
    before, older = copy.get(), copy.file()
    reseat_the_final(host)
    assert copy.follow() == ""
    assert seating(copy.heat) == seating(host.heat) != seating(before["heats"][1])
    assert len(copy.games()) == 3
    copy.follow(older)
    assert (seating(copy.heat), len(copy.games())) == (seating(host.heat), 3)
    copy.undo()
    assert copy.get() == before
    copy.follow()
    assert copy.play_to_the_end()["champions"] == host.play_to_the_end()["champions"]


@pytest.mark.parametrize("seed", [3, 4])
def test_a_copy_follows_an_evening_on_which_people_come_and_go(app, api, seed):
    evening = Evening(api, seed)
    copy = Copy(app, evening.host)
    steps = [evening.enter, evening.withdraw, evening.withdraw, evening.join_on_a_board]
    steps += [evening.leave_or_come_back_on_a_board, evening.play, evening.correct]
    steps += [evening.reseat, evening.reseat, evening.finish_the_heat]
    for _ in range(6):
        for step in evening.chance.choices(steps, k=3):
            step()
            evening.check()
        assert (copy.follow(), without_ids(copy.get())) == ("", without_ids(evening.now))


def test_a_table_that_everyone_has_left_comes_along(app, api):
    host = Host(api)
    for name in host.heat["tables"][0]["players"]:
        host.withdraw(name)
    assert without_ids(Copy(app, host).get()) == without_ids(host.get())


def test_the_links_of_tables_outlast_a_later_file(app, host):
    copy = Copy(app, host)
    links = list(map(link_of, copy.heat["tables"]))
    host.draw()
    copy.follow()
    assert list(map(link_of, copy.get()["heats"][0]["tables"])) == links


def test_a_copy_whose_own_table_has_begun_says_why_it_does_not_follow(app, host):
    copy = Copy(app, host)
    copy.draw()
    copy.play_heat()
    host.draw()
    reseat_the_final(host)
    games, final = copy.games(), seating(copy.heat)
    assert "a table has begun to play that the file does not have" in copy.follow()
    assert (copy.games(), seating(copy.heat)) == (games, final)


def test_a_copy_with_a_player_of_its_own_says_why_it_does_not_follow(app, api):
    host = Host(api)
    copy = Copy(app, host)
    copy.send("POST", "/players", {"player": "North"})
    host.play_heat()
    host.draw()
    assert "has players or draws that the file does not have" in copy.follow()
    assert len(copy.get()["standings"]) == 9
