import configparser
import shlex
import subprocess
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack

from scorekeeper.cli import main
from tests.support.api import Api, totals
from tests.support.commands import failure, run_in, run_on
from tests.support.processes import CHECKOUT, ServerProcess, serving


def test_two_servers_of_three_workers_start_together_on_an_empty_database(postgresql, tmp_path):
    with postgresql.copy() as url, ExitStack() as stack:
        starting = [serving(tmp_path / name, database_url=url, workers=3) for name in "ab"]
        with ThreadPoolExecutor() as pool:
            one, other = pool.map(stack.enter_context, starting)
        assert len(one.run("groups").stdout.splitlines()) == 1
        link = one.link
        game = Api(one.client(), link).start()
        assert totals(Api(other.client(), link).play(game))["North"] == 164
        for server in (one, other):
            assert server.output.count("Booting worker") == 3
            assert "Error" not in server.output
            assert "/g/[hidden]/api/games" in server.output
            assert link not in server.output


def test_games_move_from_sqlite_to_postgresql_by_a_backup(
    app, api, link, new_app, postgresql, tmp_path
):
    game = api.play(api.play(api.start()), out="East", pile="wild 5")
    run_on(app, "backup", tmp_path / "backup")
    with postgresql.copy() as url:
        moved = new_app(database_url=url)
        assert run_on(moved, "restore", tmp_path / "backup").exit_code == 0
        assert Api(moved.test_client(), link).get(game) == game


def test_the_app_outlasts_an_outage_of_postgresql(new_app, postgresql):
    with postgresql.copy("migrated") as url:
        name = url.rpartition("/")[2]
        client = new_app(database_url=url).test_client()
        assert client.get("/health").status_code == 200
        postgresql.execute(f"ALTER DATABASE {name} ALLOW_CONNECTIONS false")
        postgresql.execute(
            f"SELECT pg_terminate_backend(pid, 9000) FROM pg_stat_activity WHERE datname = '{name}'"
        )
        answer = client.get("/g/key/api/games")
        assert (answer.status_code, client.get("/health").status_code) == (503, 503)
        assert "not answering" in answer.json["error"]
        postgresql.execute(f"ALTER DATABASE {name} ALLOW_CONNECTIONS true")
        assert client.get("/health").status_code == 200


def test_a_database_that_is_not_there_gets_one_line_without_the_password(postgresql, tmp_path):
    url = f"postgresql:{postgresql.server}/missing"
    line = failure(run_in(tmp_path, "groups", database_url=url))
    assert 'database "missing" does not exist' in line
    assert postgresql.password not in line

    server = ServerProcess(tmp_path, database_url=url, workers=2)
    result = subprocess.run(
        server.command, capture_output=True, text=True, timeout=120, **server.options
    )
    assert result.returncode != 0
    assert line in result.stderr
    assert "Traceback" not in result.stderr


def test_the_systemd_unit_serves_on_loopback_only():
    unit = configparser.ConfigParser()
    unit.read(CHECKOUT / "deploy" / "scorekeeper.service")
    _program, name, *arguments = shlex.split(unit["Service"]["ExecStart"])
    options = main.commands[name].make_context(name, arguments).params
    assert (name, options["host"], options["port"]) == ("serve", "127.0.0.1", 8000)
