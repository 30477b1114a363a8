from click.testing import CliRunner
from sqlalchemy import select

from scorekeeper.actions.groups import home_group
from scorekeeper.cli import main
from scorekeeper.cli.context import opened_app
from scorekeeper.review.results import results_of
from scorekeeper.review.simulation import fill_group
from scorekeeper.rules.hands import surplus_warning
from scorekeeper.store.base import now
from scorekeeper.store.database import db
from scorekeeper.store.groups import Group
from scorekeeper.store.listing import games_of
from scorekeeper.store.snapshot import Snapshot


def test_the_demo_is_a_named_group_of_its_own(tmp_path, monkeypatch):
    monkeypatch.setenv("SCOREKEEPER_DATA_DIR", str(tmp_path))
    result = CliRunner().invoke(main, ["demo", "--games", "7"])
    assert result.exit_code == 0, result.output
    with opened_app():
        demo = db.session.scalars(select(Group)).one()
        assert demo.name == "Demo (simulated games)"
        assert result.output.endswith(f"/g/{demo.key}/\n")
        assert [game.finished for game in db.session.scalars(games_of(demo))] == [False] + [
            True
        ] * 7
        assert results_of(home_group()) == []


def test_simulated_games_could_have_been_played(group):
    fill_group(group, 30)
    snapshots = [Snapshot(game) for game in db.session.scalars(games_of(group))]
    assert len(snapshots) == 30
    assert {each.game.method for each in snapshots} == {"A", "B-hand", "B-seat"}
    for snapshot in snapshots:
        assert snapshot.outcome.winners
        assert snapshot.game.last_played_at < now()
        for played in snapshot.played:
            hands = played.leftovers.hands.values()
            assert surplus_warning(hands, snapshot.setup.deck.side(None)) is None
