from datetime import timedelta

import pytest
from sqlalchemy import func, select, update

from scorekeeper.actions.groups import home_group
from scorekeeper.cli.context import chosen_group
from scorekeeper.cli.upkeep import do_chores
from scorekeeper.store.base import now
from scorekeeper.store.database import db, transaction
from scorekeeper.store.groups import Group
from tests.support.api import Api, totals
from tests.support.commands import failure, run_in, run_on

TWO_PLAYERS = {"players-0": "North", "players-1": "East"}


def change_groups(app, **values):
    with app.app_context(), transaction():
        db.session.execute(update(Group).values(**values))


def delete_groups(app, days_ago):
    change_groups(app, is_home=None, deleted_at=now() - timedelta(days=days_ago))


def test_each_group_has_a_line_with_its_name_and_link(app, client, link):
    change_groups(app, name="Küche")
    board = client.press("/", "Start game", TWO_PLAYERS).request.path
    home, other = run_on(app, "groups").stdout.splitlines()
    assert home.startswith("Küche (home, 0 games) ")
    assert home.endswith(f":8000{link}")
    assert other.startswith("Our games (1 game) ")
    assert board.startswith(other.partition(":8000")[2])


def test_no_group_yet_is_said_beside_an_empty_list(tmp_path):
    result = run_in(tmp_path, "groups")
    assert (result.exit_code, result.stdout) == (0, "")
    assert "`scorekeeper serve`" in result.stderr


def test_an_empty_home_group_points_to_the_others_until_it_has_a_game(app, client, api, capsys):
    def hint():
        with app.app_context():
            assert chosen_group(None).is_home
        printed = capsys.readouterr()
        assert printed.out == ""
        return printed.err

    assert hint() == ""
    client.press("/", "Start game", TWO_PLAYERS)
    assert "`scorekeeper groups`" in hint()
    api.start()
    assert hint() == ""


def test_a_group_is_chosen_by_its_key_or_its_whole_link(group):
    assert chosen_group(group.key) is group
    assert chosen_group(f"https://uno.test/club/g/{group.key}/") is group


def test_a_deleted_group_comes_back_whole_within_thirty_days(app, client, api, link):
    game = api.play(api.start())
    delete_groups(app, days_ago=29)
    do_chores(app)
    assert client.get(link).status_code == 404
    assert run_on(app, "groups").stdout == ""
    listed = run_on(app, "groups", "--deleted").stdout
    assert link in listed
    assert f"kept until {now() + timedelta(days=1):%Y-%m-%d}" in listed

    assert link in run_on(app, "undelete", link.split("/")[2]).stdout
    assert totals(api.get(game))["North"] == 164


@pytest.mark.parametrize("meanwhile", ["nothing", "a restart", "a game in the new home group"])
def test_a_home_group_that_comes_back_is_the_home_group_again(app, client, link, meanwhile):
    def home_link():
        with app.app_context():
            return f"/g/{home_group().key}/"

    client.press(f"{link}settings", "Delete group for everyone")
    stand_in = home_link() if meanwhile != "nothing" else None
    if is_in_use := meanwhile == "a game in the new home group":
        Api(client, stand_in).start()
    assert ("home group" in run_on(app, "undelete", link).stdout) != is_in_use
    assert home_link() == (stand_in if is_in_use else link)


def test_another_group_that_comes_back_leaves_the_home_group_alone(app, client, link):
    other = client.press("/", "Start game", TWO_PLAYERS).request.path.partition("games/")[0]
    client.press(f"{other}settings", "Delete group for everyone")
    assert "The group is back" in run_on(app, "undelete", other).stdout
    assert link in run_on(app, "groups").stdout.splitlines()[0]


def test_a_deleted_group_is_pointed_out_and_its_last_export_is_kept(app, api, tmp_path):
    api.play(api.start())
    run_on(app, "export", file := tmp_path / "nightly.json")
    good = file.read_bytes()
    delete_groups(app, days_ago=1)
    assert "`scorekeeper groups --deleted`" in run_on(app, "groups").stderr
    assert run_on(app, "export", file).exit_code == 1
    assert file.read_bytes() == good


def test_after_thirty_days_nothing_is_left_of_a_deleted_group(app, client, api, link):
    api.play(api.start())
    delete_groups(app, days_ago=31)
    other_board = client.press("/", "Start game", TWO_PLAYERS).request.path
    do_chores(app)
    assert "No group has that key" in failure(run_on(app, "undelete", link))
    assert client.get(other_board).status_code == 200
    with app.app_context():
        rows = {
            name: db.session.scalar(select(func.count()).select_from(db.metadata.tables[name]))
            for name in ("groups", "players", "games", "participants", "rounds")
        }
    assert rows == {"groups": 1, "players": 2, "games": 1, "participants": 2, "rounds": 0}


@pytest.mark.parametrize(
    ("arguments", "variables", "said"),
    [
        (["nonsense"], {}, "No such command"),
        (["serve", "--port", "70000"], {}, "--port"),
        (["--nonsense"], {}, "--nonsense"),
        (["undelete"], {}, "KEY"),
        (["groups"], {"database_url": "nonsense"}, "SCOREKEEPER_DATABASE_URL must look like"),
        (["groups"], {"behind_proxy": "perhaps"}, "SCOREKEEPER_BEHIND_PROXY must be on or off"),
        (["groups"], {"public_url": "uno.test"}, "SCOREKEEPER_PUBLIC_URL must look like"),
    ],
)
def test_a_mistake_gets_one_line_that_names_it(tmp_path, arguments, variables, said):
    assert said in failure(run_in(tmp_path, *arguments, **variables))
