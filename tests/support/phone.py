"""A phone at the table: a browser page that counts its taps."""

import re
from contextlib import contextmanager

from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from tests.support.api import board_path

REFERENCE_CARDS = {
    "East": ["7", "Skip", "Wild"],
    "South": ["3", "9"],
    "West": ["Draw Two", "Wild Draw Four", "0", "5"],
}
DOUBLE_TAP_OVER_MS = 400

# The score sheet measures itself in the next frame, and is drawn anew after that.
_SET_TEXT_SIZE = """async (size) => {
  document.documentElement.style.fontSize = size;
  for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame);
}"""

# Text that is cut off or sticks out of the screen, outside the strips that are meant to scroll.
_CLIPPED = """() => {
  const scrolls = (node) => node && (/auto|scroll/.test(getComputedStyle(node).overflowX)
    || scrolls(node.parentElement));
  const bad = [...document.querySelectorAll("body *")].filter((node) => {
    if (!node.checkVisibility() || node.closest(".unseen, svg, select") || scrolls(node))
      return false;
    const box = node.getBoundingClientRect();
    const spills = node.matches("button, a, h1, h2, p, label") && node.clientWidth
      && getComputedStyle(node).textOverflow !== "ellipsis"
      && node.scrollWidth > node.clientWidth + 6;
    return spills || box.right > document.documentElement.clientWidth + 1 || box.left < -1;
  });
  return bad.map((node) => node.outerHTML.slice(0, 100));
}"""

# A word may break only if it is too long for a whole line of plain text, or at a soft hyphen.
_BROKEN_WORDS = r"""() => [...document.querySelectorAll("body *")]
  .filter((node) => node.checkVisibility() && !node.closest(".unseen, .address, code, textarea"))
  .flatMap((node) => [...node.childNodes].filter((each) => each instanceof Text))
  .flatMap((text) => [...text.data.matchAll(/(?<!\xad)[\p{L}\p{N}]+/gu)].filter((word) => {
    const range = new Range();
    range.setStart(text, word.index);
    range.setEnd(text, word.index + word[0].length);
    const parts = [...range.getClientRects()];
    const size = (node) => parseFloat(getComputedStyle(node).fontSize);
    const scale = Math.min(1, size(document.body) / size(text.parentElement));
    const width = scale * parts.reduce((sum, part) => sum + part.width, 0);
    return parts.some((part) => part.top > parts[0].top + 1) && width < 0.7 * innerWidth;
  }).map((word) => `${word} in ${text.parentElement.outerHTML.slice(0, 60)}`))"""

# A transaction waits for those before it, and the app begins its next one as its last one ends.
_STORED_KEYS = """async () => {
  const answer = (asked) => new Promise((done) => { asked.onsuccess = () => done(asked.result) });
  const database = await answer(indexedDB.open("scorekeeper"));
  let keys;
  for (let turn = 0; turn < 4; turn++) {
    const records = database.transaction("records", "readwrite").objectStore("records");
    keys = await answer(records.getAllKeys());
  }
  database.close();
  return keys.map((key) => key.slice(key.indexOf(":") + 1));
}"""


class Phone:
    def __init__(self, page, origin):
        self.page = page
        self.origin = origin
        self.taps = 0

    def open(self, where):
        """`where` is a path, or a game as the API gives it."""
        self.page.goto(self.origin + (where if isinstance(where, str) else board_path(where)))
        return self

    def stored_keys(self):
        """What is in IndexedDB, once the writes that are under way have ended."""
        return self.page.evaluate(_STORED_KEYS)

    def reload(self):
        """No hand is so quick that it reloads within the milliseconds of a write."""
        self.stored_keys()
        self.page.reload()

    def control(self, name):
        """The button or link of this name, which a score or a colon may follow."""
        pattern = re.compile(f"^{re.escape(name)}($|[,:])")
        page = self.page
        return page.get_by_role("button", name=pattern).or_(page.get_by_role("link", name=pattern))

    def tap(self, *names):
        for name in names:
            self.control(name).tap()
            self.taps += 1

    def type_names(self, *names):
        for seat, name in enumerate(names, 1):
            self.page.get_by_role("textbox", name=f"Player {seat}", exact=True).fill(name)

    def unfold(self, line):
        """Opens a line of a form, such as Scoring or End, unless it is open."""
        self.wait_for_the_app()
        summary = self.page.locator("summary", has_text=re.compile(f"^{line}"))
        if not summary.evaluate("summary => summary.parentElement.open"):
            summary.tap()

    def choose_method(self, name):
        self.unfold("Scoring")
        self.page.get_by_role("radio", name=name).check()

    def enter_reference_round(self):
        east, south, west = REFERENCE_CARDS.values()
        self.tap("North went out", *east, "Next", *south, "Next", *west, "Save round")

    def wait_for_the_app(self):
        """The app takes the place of the server's page once it has its sentences."""
        expect(self.page.locator("#page > .screen")).to_be_attached()

    def open_menu(self):
        self.page.locator("#menu-button").tap()

    def become(self, name):
        self.open_menu()
        self.tap("Which player am I?", name)

    @contextmanager
    def offline(self):
        self.wait_for_the_app()
        self.page.context.set_offline(True)
        yield
        self.page.context.set_offline(False)

    def pause(self):
        """Long enough for the next tap not to be the second of a double tap."""
        self.page.wait_for_timeout(DOUBLE_TAP_OVER_MS)

    def sees(self, text):
        expect(self.page.get_by_text(text).filter(visible=True).first).to_be_visible()

    def does_not_see(self, text):
        expect(self.page.get_by_text(text).filter(visible=True)).to_have_count(0)

    def sees_totals(self, *totals, unsent=False):
        """`unsent` says whether the server still lacks something of the game."""
        board = self.page.locator("#board-main")
        expect(board.locator(".total")).to_have_text(
            [str(total).replace("-", "−") for total in totals]
        )
        expect(self.page.locator("#board-main.unsent")).to_have_count(int(unsent))
        expect(board).to_be_visible()

    def sees_sum(self, points):
        """What the keypad says that the winner scores."""
        expect(self.page.locator("#entry-sum")).to_have_text(f"+{points}")

    def enlarge_text(self, size="200%"):
        self.page.evaluate(_SET_TEXT_SIZE, size)

    def clipped(self):
        return self.page.evaluate(_CLIPPED)

    def assert_nothing_clips(self):
        assert not (clipped := self.clipped()), f"{self.page.url}: {clipped}"

    def broken_words(self):
        return self.page.evaluate(_BROKEN_WORDS)

    def assert_accessible(self):
        expect(self.page.locator(".plain")).to_have_count(0)
        results = Axe().run(self.page)
        assert results.violations_count == 0, results.generate_report()
