import shutil

import pytest
from hypothesis import HealthCheck, settings

from scorekeeper.actions.groups import home_group
from scorekeeper.settings import Settings
from scorekeeper.store.database import db
from scorekeeper.store.migrating import migrate
from scorekeeper.web import create_app
from tests.support.api import Api
from tests.support.forms import FormClient

settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=[HealthCheck.function_scoped_fixture, HealthCheck.too_slow],
)
settings.load_profile("seeded")


def close(app):
    with app.app_context():
        db.engine.dispose()


@pytest.fixture(scope="session")
def migrated_data_dir(tmp_path_factory):
    """Built by the migrations once, then copied for each test."""
    data_dir = tmp_path_factory.mktemp("migrated")
    app = create_app(Settings(data_dir))
    with app.app_context():
        migrate()
    close(app)
    return data_dir


@pytest.fixture
def app(migrated_data_dir, tmp_path):
    data_dir = shutil.copytree(migrated_data_dir, tmp_path / "data")
    app = create_app(Settings(data_dir))
    app.testing = True
    app.test_client_class = FormClient
    yield app
    close(app)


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
