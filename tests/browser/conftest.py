import pytest

from tests.support.api import board_path
from tests.support.chromium import PLAIN_HOST, launched
from tests.support.phone import Phone
from tests.support.server import LiveServer


@pytest.fixture(scope="session")
def browser():
    with launched() as browser:
        yield browser


@pytest.fixture
def server(app):
    server = LiveServer(app)
    server.start()
    yield server
    server.stop()


@pytest.fixture
def new_phone(browser, server):
    """Each call is another phone. A script error or a CSP violation on any fails the test."""
    contexts, faults = [], []

    def note_violation(message):
        if "Content Security Policy" in message.text:
            faults.append(message.text)

    def new_phone(size=(360, 640), host=PLAIN_HOST, **options):
        defaults = {"has_touch": True, "is_mobile": True, "locale": "en-GB"}
        viewport = {"width": size[0], "height": size[1]}
        context = browser.new_context(viewport=viewport, **defaults | options)
        context.set_default_timeout(15_000)
        context.on("weberror", lambda error: faults.append(error.error.stack))
        context.on("console", note_violation)
        contexts.append(context)
        return Phone(context.new_page(), f"http://{host}:{server.port}")

    yield new_phone
    for context in contexts:
        context.close()
    assert faults == []


@pytest.fixture
def phone(new_phone):
    return new_phone()


@pytest.fixture
def seat(new_phone):
    """A phone that has scanned the invitation and said who it is."""

    def seat(game, name):
        phone = new_phone().open(f"{board_path(game)}#join")
        with phone.page.expect_response("**/phones/*"):
            phone.tap(name)
        phone.taps = 0
        return phone

    return seat
