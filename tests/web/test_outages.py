from uuid import uuid4

import pytest
from sqlalchemy import event

from scorekeeper.actions.groups import home_group
from scorekeeper.store.database import db
from tests.support.api import REFERENCE_HANDS, Api, board_path
from tests.support.commands import failure, run_on
from tests.support.forms import text
from tests.support.releases import let_a_newer_release_migrate


@pytest.fixture
def on_sqlite(new_app):
    app = new_app(database_url=None)
    with app.app_context():
        return app, Api(app.test_client(), f"/g/{home_group().key}/"), db.engine


def test_the_health_route_says_ok_and_sets_no_cookie(client):
    response = client.get("/health")
    assert (response.status_code, response.text) == (200, "ok\n")
    assert "Set-Cookie" not in response.headers


def test_a_newer_database_is_named_in_pages_the_api_and_the_health_route(app, client, api):
    game = api.start()
    let_a_newer_release_migrate(app)
    page, answer = client.get(board_path(game)), client.get(api.games)
    assert {page.status_code, answer.status_code, client.get("/health").status_code} == {503}
    assert "from a newer release" in answer.json["error"]
    assert answer.json["error"] in text(page)


def test_a_damaged_database_is_named_in_pages_the_api_and_the_poll(on_sqlite):
    app, api, engine = on_sqlite
    game = api.start()
    engine.dispose()
    (app.config["SETTINGS"].data_dir / "scorekeeper.sqlite3").write_bytes(b"\xff" * 8192)
    page, poll = api.client.get(board_path(game)), api.client.get(f"{api.games}/1/revision")
    assert {page.status_code, poll.status_code, api.client.get("/health").status_code} == {503}
    assert "database is damaged" in poll.json["error"]
    assert poll.json["error"] in text(page)


def test_a_full_disk_refuses_a_round_whole_and_takes_it_once_there_is_room(on_sqlite):
    _app, api, engine = on_sqlite
    game = api.start(target=None)

    def forbid_growth(connection, _record):
        connection.execute("PRAGMA max_page_count = 1")

    engine.dispose()
    event.listen(engine, "connect", forbid_growth)
    for number in range(1, 100):
        round_id = uuid4()
        answer = api.put(game, round_id, number=number, out="North", hands=REFERENCE_HANDS)
        if answer.status_code != 201:
            break
        game = answer.json
    assert answer.status_code == 507
    assert "disk is full" in answer.json["error"]
    assert api.get(game) == game
    assert api.client.get(board_path(game)).status_code == 200

    event.remove(engine, "connect", forbid_growth)
    engine.dispose()
    again = api.put(game, round_id, number=number, out="North", hands=REFERENCE_HANDS)
    assert again.status_code == 201


def test_a_full_disk_is_one_line_on_the_command_line(on_sqlite, tmp_path, monkeypatch):
    def no_room(_handle):
        raise OSError(28, "No space left on device")

    monkeypatch.setattr("os.fsync", no_room)
    assert "No space left" in failure(run_on(on_sqlite[0], "backup", tmp_path / "backup"))
    assert not list(tmp_path.glob("*backup*"))
