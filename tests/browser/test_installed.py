"""The service worker and the Wake Lock, which browsers allow on localhost as on HTTPS."""

from threading import Event

import pytest
from playwright.sync_api import expect
from werkzeug.exceptions import NotFound
from werkzeug.middleware.dispatcher import DispatcherMiddleware
from werkzeug.wrappers import Response

from scorekeeper.web.http.assets import assets
from tests.support.api import board_path, totals
from tests.support.installing import eventually, next_release, release_shown, stored, visit

# A browser without a screen grants no real lock.
FAKE_WAKE_LOCK = """
  window.locks = [];
  navigator.wakeLock.request = async () => {
    locks.push({ released: false, async release() { this.released = true; } });
    return locks.at(-1);
  };"""
USED_LAST = """async () => {
  return (await caches.match(`/lead?from=${encodeURIComponent(`${origin}/`)}`)).text();
}"""


@pytest.fixture
def phone(new_phone):
    return new_phone(host="localhost")


def serve(server, app):
    server.stop()
    server.app = app
    server.start()


def stored_links(phone):
    return [path for path in stored(phone) if "/g/" in path]


@pytest.mark.parametrize("prefix", ["", "/uno"])
def test_after_one_visit_every_address_opens_offline(app, phone, server, api, link, prefix):
    game = api.play(api.start())
    board = prefix + board_path(game)
    if prefix:
        serve(server, DispatcherMiddleware(NotFound(), {prefix: app}))
    visit(phone, board)
    assert stored_links(phone) == [prefix + link]
    assert not any("/api/" in path or "sentences/" in path for path in stored(phone))
    server.stop()

    phone.open(f"{prefix}{link}tournaments").sees("This page needs the server")
    phone.assert_accessible()
    phone.tap("To your games")
    expect(phone.page).to_have_url(f"{phone.origin}{prefix}{link}")
    phone.open(f"{prefix}{link}new").sees("Start game")
    phone.open(f"{board}/rules").sees("Skip")
    phone.open(board).enter_reference_round()
    phone.sees_totals(328, 0, 0, 0, unsent=True)

    server.start()
    phone.sees_totals(328, 0, 0, 0)
    assert totals(api.get(game))["North"] == 328


def test_a_hanging_server_is_not_even_asked_for_the_page(phone, server, api, link):
    game, asked, over = api.play(api.start()), [], Event()

    def hanging(environ, start_response):
        asked.append(environ["PATH_INFO"])
        over.wait(30)
        return Response("Gateway Timeout", 504)(environ, start_response)

    visit(phone, board_path(game))
    serve(server, hanging)
    try:
        phone.open(game).sees_totals(164, 0, 0, 0)
        phone.open(f"{link}new").sees("Start game")
        assert [path for path in asked if path.endswith(("new", ".css"))] == []
        assert board_path(game) not in asked
    finally:
        over.set()


@pytest.mark.parametrize("status", [200, 404, 502])
def test_a_strangers_answers_do_not_replace_the_app(phone, server, api, link, status):
    game, asked = api.play(api.start()), []

    def stranger(environ, start_response):
        asked.append(environ["PATH_INFO"])
        return Response("Log in to our Wi-Fi", status)(environ, start_response)

    visit(phone, board_path(game))
    serve(server, stranger)
    for visits in (1, 2):
        phone.open(game).sees_totals(164, 0, 0, 0)
        eventually(phone, lambda wanted=visits: asked.count(f"{link}app") >= wanted)
    phone.open(f"{link}tournaments").sees("needs the server" if status == 502 else "Log in")


def test_a_forms_message_is_shown_once_on_the_page_that_it_leads_to(phone, api, link):
    game = api.start(["North", "East"])
    visit(phone, board_path(game))
    phone.open(f"{board_path(game)}/rounds/new")
    phone.page.get_by_label("Who went out?").select_option(label="North")
    phone.page.get_by_role("textbox", name="East").fill("77")
    phone.tap("Save round")
    phone.sees_totals(77, 0)
    expect(phone.page.locator("#toast")).to_contain_text("Undo")
    phone.reload()
    phone.sees_totals(77, 0)
    expect(phone.page.locator("#toast")).to_be_empty()


def test_a_change_of_language_reaches_the_stored_app(phone, server, api, link):
    game = api.start()
    visit(phone, board_path(game))
    phone.open(link).tap("Settings", "Deutsch", "Zurück")
    phone.sees("Neues Spiel")
    eventually(phone, lambda: any(path.endswith("de.json") for path in stored(phone)))
    server.stop()
    phone.open(f"{link}new").sees("Spiel starten")
    phone.open(f"{link}tournaments").sees("Diese Seite braucht den Server")


def test_the_language_is_changed_offline_and_the_server_follows(phone, server, link):
    visit(phone, link)
    eventually(phone, lambda: any(path.endswith("pt-BR.json") for path in stored(phone)))
    server.stop()
    phone.open(f"{link}settings").tap("Português")
    phone.sees("Os outros ajustes precisam de conexão.")
    phone.assert_accessible()
    phone.open(link).sees("Nova partida")
    server.start()
    phone.open(f"{link}settings").sees("Nome do grupo")


def test_a_deleted_group_says_so_at_once_and_only_under_its_own_link(phone, new_phone, link):
    other = new_phone().open(link)
    visit(phone, link)
    phone.open("/new").type_names("North", "East")
    phone.tap("Start game")
    phone.sees("Who won the round?")
    phone.open(f"{link}settings").page.get_by_text("Delete this group").tap()
    phone.tap("Delete group for everyone")
    for each in (phone, other):
        each.sees("This group was deleted.")
        each.does_not_see("Paste a link")
    other.sees("New games stay on this phone only.")
    phone.tap("To the start", "Settings")
    phone.sees("Name of the group")
    phone.does_not_see("was deleted")


def test_a_replaced_link_leaves_the_cache(phone, client, api, link):
    game = api.start()
    visit(phone, board_path(game))
    client.press(f"{link}settings", "Replace the link")
    phone.open(game)
    eventually(phone, lambda: stored_links(phone) == [])
    phone.open(game).sees("There is nothing at this link")


def test_after_a_paste_the_old_link_leads_on_at_every_launch_also_offline(
    phone, server, client, link
):
    visit(phone, link)
    page = client.press(f"{link}settings", "Replace the link")
    new_link = page.request.path.removesuffix("settings")
    phone.open(link).sees("This link no longer works.")
    eventually(phone, lambda: stored_links(phone) == [])
    phone.open(link).tap("Paste a link")
    phone.page.get_by_label("The group’s link").fill(phone.origin + new_link)
    phone.tap("Open the link")
    phone.sees("New game")
    eventually(phone, lambda: stored_links(phone) == [new_link])
    with next_release(phone):
        server.stop()
        phone.open(link).sees("New game")
        expect(phone.page).to_have_url(phone.origin + new_link)


def test_the_bare_address_opens_the_group_used_last_even_if_that_was_offline(phone, server, link):
    visit(phone, link)
    phone.open("/new").type_names("North", "East")
    phone.tap("Start game")
    phone.sees_totals(0, 0)
    eventually(phone, lambda: len(stored_links(phone)) == 2)
    [other] = set(stored_links(phone)) - {link}
    server.stop()
    for used in (link, other):
        phone.open(used).sees("New game")
        eventually(phone, lambda wanted=used: phone.page.evaluate(USED_LAST).endswith(wanted))
        assert phone.open("/").page.url == phone.origin + used


def test_a_new_release_interrupts_no_round_and_drops_nothing_that_waits(phone, server, api):
    game = api.start()
    visit(phone, board_path(game))
    phone.page.context.route("**/api/**", lambda route: route.abort())
    phone.enter_reference_round()
    phone.pause()
    phone.tap("North went out", "7")
    first = assets().version

    with next_release(phone):
        assert release_shown(phone) == first
        phone.tap("Next", "3", "Next", "5", "Save round")
        phone.sees_totals(179, 0, 0, 0, unsent=True)
        server.stop()
        phone.open(game).sees_totals(179, 0, 0, 0, unsent=True)
        assert release_shown(phone) == assets().version
        server.start()
        phone.page.context.unroute_all()
        phone.sees_totals(179, 0, 0, 0)
    assert totals(api.get(game))["North"] == 179

    with next_release(phone, "third"):
        eventually(phone, lambda: not any(first in path for path in stored(phone)))


def test_the_pages_that_the_first_release_stored_give_way_to_the_app(phone, server, api, link):
    game = api.start()
    phone.open("/offline").page.evaluate(
        """async (paths) => {
          const cache = await caches.open(`scorekeeper ${location.origin}/ released`);
          for (const path of paths) await cache.put(path, new Response("An old page"));
          await navigator.serviceWorker.register("/service-worker.js");
        }""",
        [link, board_path(game), f"{board_path(game)}/parts", "/g/dead/"],
    )
    phone.page.wait_for_function("() => navigator.serviceWorker.controller")
    assert stored_links(phone) == [link]
    server.stop()
    phone.open(f"{link}new").sees("Start game")


def test_the_screen_stays_awake_while_the_game_runs(phone, api):
    def locks_are(*held):
        expression = "locks.map((lock) => !lock.released)"
        eventually(phone, lambda: phone.page.evaluate(expression) == list(held))

    game = api.start(target=100)
    phone.page.add_init_script(FAKE_WAKE_LOCK)
    phone.open(game)
    locks_are(True)
    phone.page.evaluate("""() => {
      locks[0].release();
      document.dispatchEvent(new Event("visibilitychange", { bubbles: true }));
    }""")
    locks_are(False, True)
    api.play(game)
    locks_are(False, False)

    phone.open(f"{board_path(game)}/invite").page.get_by_text("Watch link, for a TV").tap()
    phone.tap("Watch on this screen")
    phone.sees("Winner North")
    locks_are(True)
