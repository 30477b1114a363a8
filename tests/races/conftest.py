import pytest

from tests.support.processes import serving


@pytest.fixture
def server(tmp_path, database_url):
    """`scorekeeper serve` on SQLite, or with --postgresql three gunicorn workers."""
    workers = 3 if database_url else None
    with serving(tmp_path, database_url=database_url, workers=workers, rate_limits="off") as server:
        yield server
