import gc
import os
import shutil
from contextlib import nullcontext

import pytest
from flask import Flask
from hypothesis import HealthCheck, settings

from scorekeeper.actions.groups import home_group
from scorekeeper.settings import Settings
from scorekeeper.store.database import db
from scorekeeper.store.migrating import migrate
from scorekeeper.web import create_app
from tests.support.api import Api
from tests.support.compiling import STATEMENTS, SharedTemplates, compile_each_route_once
from tests.support.forms import FormClient
from tests.support.postgresql import running_cluster

settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=[HealthCheck.function_scoped_fixture, HealthCheck.too_slow],
)
settings.load_profile("seeded")


def pytest_addoption(parser):
    parser.addoption("--postgresql", action="store_true", help="Use PostgreSQL, not SQLite.")


@pytest.hookimpl(optionalhook=True)
def pytest_xdist_auto_num_workers():
    """Tests also wait, for a browser or the disk, so one more worker keeps the cores busy."""
    return os.cpu_count() + 1


@pytest.hookimpl(wrapper=True, tryfirst=True)
def pytest_runtest_makereport():
    return failed_if_skipped((yield))


@pytest.hookimpl(wrapper=True, tryfirst=True)
def pytest_make_collect_report():
    return failed_if_skipped((yield))


def failed_if_skipped(report):
    if report.skipped:
        report.outcome, report.longrepr = "failed", f"No test may be skipped: {report.longrepr}"
        vars(report).pop("wasxfail", None)
    return report


def close(app):
    with app.app_context():
        db.engine.dispose()


def migrate_once(settings):
    app = create_app(settings)
    with app.app_context():
        migrate()
    close(app)


@pytest.fixture(scope="session", autouse=True)
def _no_settings_from_the_shell(tmp_path_factory):
    """No test may reach the developer's own games."""
    with pytest.MonkeyPatch.context() as patch:
        for name in [each for each in os.environ if each.startswith("SCOREKEEPER_")]:
            patch.delenv(name)
        patch.setenv("SCOREKEEPER_DATA_DIR", str(tmp_path_factory.mktemp("unset")))
        yield


@pytest.fixture(scope="session", autouse=True)
def _quicker_apps():
    gc.freeze()  # or each collection would walk through every imported module
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(Flask, "jinja_options", {"bytecode_cache": SharedTemplates()})
        compile_each_route_once(patch)
        yield


@pytest.fixture(scope="session")
def migrated_data_dir(tmp_path_factory):
    """Built by the migrations once, then copied for each test."""
    data_dir = tmp_path_factory.mktemp("migrated")
    migrate_once(Settings(data_dir))
    return data_dir


@pytest.fixture(scope="session")
def postgresql(migrated_data_dir):
    """A server of the tests' own, whose database `migrated` is copied likewise."""
    with running_cluster() as cluster:
        migrate_once(Settings(migrated_data_dir, cluster.create("migrated")))
        yield cluster


@pytest.fixture
def database_url(request):
    """With --postgresql a migrated database for this test, and otherwise None."""
    wanted = request.config.getoption("--postgresql")
    database = request.getfixturevalue("postgresql").copy("migrated") if wanted else nullcontext()
    with database as url:
        yield url


@pytest.fixture
def new_app(migrated_data_dir, tmp_path, database_url):
    """Makes apps on this test's data, with any other settings.

    Rate limits are off unless asked for, since a property test is quicker than any club.
    """
    data_dir = shutil.copytree(migrated_data_dir, tmp_path / "data")
    defaults = {"data_dir": data_dir, "database_url": database_url, "rate_limits": False}
    apps = []

    def new_app(**changes):
        app = create_app(Settings(**defaults | changes))
        with app.app_context():
            db.engine.update_execution_options(compiled_cache=STATEMENTS)
        app.testing = True
        app.test_client_class = FormClient
        apps.append(app)
        return app

    yield new_app
    for app in apps:
        close(app)


@pytest.fixture
def app(new_app):
    return new_app()


@pytest.fixture
def client(app):
    return app.test_client()


@pytest.fixture
def link(app):
    """The home group's link, as a path."""
    with app.app_context():
        return f"/g/{home_group().key}/"


@pytest.fixture
def api(app, link):
    return Api(app.test_client(), link)


@pytest.fixture
def group(app):
    """The home group, inside an app context, for calling actions.

    Requests would share that context, so a test uses either this or a client.
    """
    with app.app_context():
        yield home_group()
