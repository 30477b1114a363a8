"""What Chromium's own storage keeps: when the browser is killed, when it is full, in two tabs."""

import json
import os
import signal
from contextlib import contextmanager, suppress

import pytest
from playwright.sync_api import Error

from tests.support.api import PLAYERS, totals
from tests.support.chromium import CHROMIUM_ARGUMENTS, PLAIN_HOST, chromium_path
from tests.support.phone import Phone
from tests.support.pocket import FOLDER, pocket_host
from tests.support.processes import wait_until

TWO = PLAYERS[:2]
KEEP_CONNECTIONS = """window.connections = new Set();
const { transaction } = IDBDatabase.prototype;
IDBDatabase.prototype.transaction = function (...given) {
  connections.add(this);
  return transaction.apply(this, given);
}"""
# It takes its turn at the storage, and keeps it until `release` is called.
HOLD_THE_STORAGE = """() => {
  const records = [...connections].pop().transaction("records", "readwrite").objectStore("records");
  let ask = () => { records.get("").onsuccess = () => ask() };
  window.release = () => { ask = () => {} };
  ask();
}"""


@pytest.fixture
def pocket(tmp_path):
    """The address of a pocket edition."""
    with pocket_host(tmp_path / "site") as host:
        yield f"http://{PLAIN_HOST}:{host.port}{FOLDER}"


def start_game(phone):
    phone.tap("New game")
    phone.type_names(*TWO)
    phone.tap("Start game")


@contextmanager
def killed_afterwards(browser, profile, origin):
    """A browser of its own with its storage in `profile`. Its processes get no time to write."""
    context = browser.browser_type.launch_persistent_context(
        profile, executable_path=chromium_path(), args=CHROMIUM_ARGUMENTS, has_touch=True
    )
    try:
        phone = Phone(context.new_page(), origin).open("")
        phone.wait_for_the_app()
        found = context.browser.new_browser_cdp_session().send("SystemInfo.getProcessInfo")
        yield phone
        for process in found["processInfo"]:
            with suppress(ProcessLookupError):
                os.kill(process["id"], signal.SIGKILL)
    finally:
        with suppress(Error):
            context.close()


def test_a_browser_killed_right_after_saved_has_the_round(browser, pocket, tmp_path):
    with killed_afterwards(browser, tmp_path / "profile", pocket) as phone:
        start_game(phone)
        phone.tap("North went out", "7", "Save round")
        phone.sees("North scored 7")
    with killed_afterwards(browser, tmp_path / "profile", pocket) as phone:
        phone.page.get_by_role("link", name="Resume round 2").tap()
        phone.sees_totals(7, 0)
        phone.tap("East went out", "Skip")
        phone.stored_keys()
    with killed_afterwards(browser, tmp_path / "profile", pocket) as phone:
        phone.page.get_by_role("link", name="Resume round 2").tap()
        phone.tap("Continue", "Save round")
        phone.sees_totals(7, 20)
        assert phone.page.evaluate("localStorage.length") == 0


def test_a_round_is_reported_and_sent_only_once_it_is_stored(phone, api):
    game = api.start(TWO)
    phone.page.add_init_script(KEEP_CONNECTIONS)
    phone.open(game).tap("North went out", "7")
    phone.page.evaluate(HOLD_THE_STORAGE)
    phone.tap("Save round")
    phone.sees_totals(7, 0, unsent=True)
    phone.pause()
    phone.does_not_see("North scored 7")
    assert totals(api.get(game))["North"] == 0
    phone.page.evaluate("release()")
    phone.sees("North scored 7")
    phone.sees_totals(7, 0)

    # So does Safari with a page that has slept.
    phone.page.evaluate("connections.forEach((connection) => connection.close())")
    phone.tap("East went out", "9", "Save round")
    phone.sees("East scored 9")


def test_a_storage_that_hangs_is_announced_and_the_round_goes_to_the_server(phone, api):
    game = api.start(TWO)
    phone.page.add_init_script(KEEP_CONNECTIONS)
    phone.page.clock.install()
    phone.open(game).tap("North went out", "7")
    phone.page.evaluate(HOLD_THE_STORAGE)
    phone.tap("Save round")
    phone.sees_totals(7, 0, unsent=True)

    def has_arrived():
        phone.page.clock.fast_forward(15_000)
        return totals(api.get(game))["North"] == 7

    wait_until(has_arrived, "the round", seconds=30)
    phone.sees("This browser cannot store your games")
    phone.page.evaluate("release()")
    phone.page.clock.fast_forward(5000)
    phone.does_not_see("This browser cannot store your games")
    phone.reload()
    phone.sees_totals(7, 0)


def test_two_tabs_keep_their_drafts_apart_and_both_rounds(phone, pocket):
    phone.origin = pocket
    start_game(phone.open(""))
    phone.tap("East went out", "9")
    # This one gets a copy of the first one's sessionStorage, as a duplicated tab does.
    with phone.page.expect_popup() as popup:
        phone.page.evaluate("open(location.href)")
    other = Phone(popup.value, pocket)
    other.sees("Round 1 is half entered.")
    other.pause()
    other.tap("North went out", "5", "Save round")
    other.sees_totals(5, 0)
    phone.reload()
    phone.sees("North · 9 points")
    phone.tap("Save round", "Keep both")
    other.sees_totals(5, 9)


def test_a_full_storage_is_announced_before_a_game_and_takes_no_part_of_a_copy(phone, pocket):
    phone.origin = pocket
    start_game(phone.open(""))
    phone.tap("North went out", "7", "Save round")
    phone.sees("North scored 7")
    phone.tap("All games", "Settings")
    with phone.page.expect_download() as download:
        phone.tap("Save a copy")
    copy = json.loads(download.value.path().read_bytes())
    copy["games"] = [copy["games"][0] | {"origin": os.urandom(16).hex()} for _game in range(80)]
    file = {"name": "copy.json", "mimeType": "text/plain", "buffer": json.dumps(copy).encode()}

    with phone.page.context.browser.new_context(has_touch=True) as context:
        full = Phone(context.new_page(), pocket)
        session = context.new_cdp_session(full.page)
        quota = {"origin": pocket.removesuffix(FOLDER), "quotaSize": 20_000}
        session.send("Storage.overrideQuotaForOrigin", quota)
        full.open("").sees("storage is full or blocked")
        full.page.get_by_label("Read a copy").set_input_files(file)
        full.sees("so none of it was read")
        full.does_not_see("Resume round")
        assert full.stored_keys() == []
        full.tap("New game")
        full.sees("This browser cannot store your games")

    phone.page.get_by_label("Read a copy").set_input_files(file)
    phone.sees("Games added: 80,")
    phone.reload()
    phone.tap("Settings")
    with phone.page.expect_download() as download:
        phone.tap("Save a copy")
    assert len(json.loads(download.value.path().read_bytes())["games"]) == 81
