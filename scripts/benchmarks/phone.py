"""What a phone sees: bytes, the time from a tap to paint, and how soon another's round shows."""

import os
import time
from collections.abc import Iterator
from random import Random
from statistics import median

from playwright.sync_api import Page, ViewportSize, sync_playwright

from . import Figure, p95
from .server import Client, serving

HOST = "uno.test"  # not localhost, which browsers treat as secure
ARGUMENTS = [f"--host-resolver-rules=MAP {HOST} 127.0.0.1, MAP * ~NOTFOUND", "--no-proxy-server"]
SCREEN = ViewportSize(width=360, height=640)
REFERENCE_CARDS = (["7", "skip", "wild"], ["3", "9"], ["draw-two", "wild-draw-four", "0", "5"])
LARGEST_HAND = 25
TAPS = 3 * LARGEST_HAND
LIVE_ROUNDS = 40

# A task queued from an animation frame runs once that frame has been painted.
TIME_TAPS = """() => {
  window.paints = [];
  addEventListener("touchend", (tap) => requestAnimationFrame(() =>
    setTimeout(() => paints.push(performance.now() - tap.timeStamp))), true);
}"""
# What is left when the app does nothing is the browser's own share.
IGNORE_TAPS = """() => ["touchend", "keydown"].forEach((type) => addEventListener(type, (event) => {
  event.preventDefault();
  event.stopPropagation();
}, { capture: true, passive: false }))"""


def measure() -> Iterator[Figure]:
    with serving(0) as server, sync_playwright() as playwright:
        path = os.environ.get("CHROMIUM")
        browser = playwright.chromium.launch(executable_path=path, args=ARGUMENTS)
        client = Client(server)
        for language in ("de", "en"):
            page = browser.new_page(viewport=SCREEN, has_touch=True, locale=language)
            game = client.start_game()
            yield from _bytes(
                page, f"http://{HOST}:{server.port}{server.link}games/{game}", language
            )
            if language != "en":
                page.close()
        yield _live(page, client, game)
        yield _taps(page)
        browser.close()


def _bytes(page: Page, board: str, language: str) -> Iterator[Figure]:
    urls: dict[str, str] = {}
    sizes: list[tuple[str, int]] = []
    session = page.context.new_cdp_session(page)
    session.send("Network.enable")
    session.on(
        "Network.requestWillBeSent", lambda e: urls.update({e["requestId"]: e["request"]["url"]})
    )
    session.on(
        "Network.loadingFinished",
        lambda e: sizes.append((urls[e["requestId"]], e["encodedDataLength"])),
    )
    page.goto(board)
    page.locator(".seat").first.tap()
    for cards in REFERENCE_CARDS:
        for card in cards:
            page.locator(f'[data-card="{card}"]').tap()
        page.locator("#entry-main").tap()
    page.locator("#edit-1").wait_for()
    total = sum(size for _, size in sizes)
    yield Figure(
        f"Cold board and a round ({language})",
        total,
        35_000,
        " bytes",
        "headers and polls included",
    )
    sizes.clear()
    page.goto("about:blank")
    page.goto(board)
    again = sum(size for url, size in sizes if "/static/" in url)
    yield Figure(f"Static files on the second visit ({language})", again, 0, " bytes")
    session.detach()


def _live(page: Page, client: Client, game: str) -> Figure:
    random, delays = Random(1), []
    for number in range(2, LIVE_ROUNDS + 2):
        page.wait_for_timeout(random.uniform(0, 800))
        start = time.perf_counter()
        client.save_round(game, number)
        page.wait_for_function("id => document.getElementById(id)", arg=f"edit-{number}")
        delays.append(time.perf_counter() - start)
    return Figure("Another phone's round on the board (p95)", p95(delays), 1.2, " s")


def _taps(page: Page) -> Figure:
    page.locator(".seat").first.tap()
    # By position: finding a key by its selector would run the driver's own scripts in each tap.
    boxes = filter(None, (key.bounding_box() for key in page.locator("[data-card]").all()))
    spots = [(box["x"] + 20, box["y"] + 20) for box in boxes]
    page.wait_for_timeout(500)
    page.context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": 4})
    page.evaluate(TIME_TAPS)

    def time_taps() -> list[float]:
        for tap in range(TAPS):
            if tap and tap % LARGEST_HAND == 0:
                page.keyboard.press("Enter")
            page.touchscreen.tap(*spots[tap % len(spots)])
            page.wait_for_timeout(100)
        return list(page.evaluate("paints.splice(0)"))

    with_app = time_taps()
    page.evaluate(IGNORE_TAPS)
    detail = f"median {median(with_app):.0f} ms; p95 of an ignored tap {p95(time_taps()):.0f} ms"
    return Figure("Tap to paint, CPU throttled 4× (p95)", p95(with_app), 50, " ms", detail)
