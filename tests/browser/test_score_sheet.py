"""The score sheet on a phone, and the board on a tablet."""

import pytest
from playwright.sync_api import expect

NAMES = [f"Northwest by West-Southwest {number:02}" for number in range(16)]
SPILT_CELLS = """() => [...document.querySelectorAll(".rounds :is(td, thead bdi)")]
  .filter((cell) => cell.scrollWidth > cell.clientWidth
    || cell.getBoundingClientRect().right > innerWidth).map((cell) => cell.textContent)"""
SHARE_OF_TILES = """(tiles) => tiles.map((tile) => tile.getBoundingClientRect())
  .reduce((sum, box) => sum + box.width * box.height, 0) / innerWidth / innerHeight"""


def plus_and_minus(api, count):
    """The last player wins 1111 from each of the others."""
    *losers, winner = NAMES[:count]
    game = api.start(NAMES[:count], method="zero-sum")
    return api.play(game, winner, dict.fromkeys(losers, 1111))


def totals_in_sight(phone):
    assert phone.page.evaluate(SPILT_CELLS) == []
    cells = phone.page.locator(".round td:not(:last-child)").all_inner_texts()
    return [cell.split()[0] for cell in cells]


def test_six_long_totals_fit_a_phone_and_any_of_them_opens_the_round(phone, api):
    phone.open(plus_and_minus(api, 6)).wait_for_the_app()
    assert totals_in_sight(phone) == [*["−1111"] * 5, "5555"]
    expect(phone.control("More players")).to_have_count(0)
    phone.assert_accessible()
    phone.page.locator(".round .won").tap()
    for name in NAMES[:5]:
        expect(phone.page.get_by_role("button", name=f"{name} 1111")).to_be_in_viewport(ratio=1)


def test_five_long_names_have_even_tiles_above_the_newest_round(phone, api):
    names = ["Northumberland", "East-by-Northeast", "Southwesterly Breeze", "Westerlies", "Lee"]
    phone.open(api.play(api.start(names), names[2], pile=145)).wait_for_the_app()
    expect(phone.control("Edit round 1")).to_be_in_viewport(ratio=1)
    tiles, totals = (
        [each.bounding_box() for each in phone.page.locator(part).all()[:4]]
        for part in (".seat", ".seat .total")
    )
    assert len({box["width"] for box in tiles}) == 1
    assert len({box["y"] for box in totals}) == 2
    assert phone.broken_words() == []


def test_players_who_do_not_fit_are_on_further_pages(phone, api):
    phone.open(plus_and_minus(api, 9)).sees("Players 1–5 of 9")
    seen = totals_in_sight(phone)
    phone.tap("More players")
    assert seen + totals_in_sight(phone) == [*["−1111"] * 8, "8888"]
    phone.enlarge_text()
    phone.sees("Players 3–4 of 9")
    phone.tap("Previous players", "Previous players")
    assert totals_in_sight(phone) == ["8888"]


@pytest.mark.parametrize("count", [2, 5, 16])
def test_the_tiles_fill_a_tablet_in_either_view(new_phone, api, count):
    tablet = new_phone((1024, 768)).open(plus_and_minus(api, count))
    tablet.wait_for_the_app()
    tiles = tablet.page.locator(".seat")
    for _view in ("rows", "table"):
        assert tiles.evaluate_all(SHARE_OF_TILES) > 0.45
        for part in (tiles.first, tiles.last, tablet.control("Edit round 1")):
            expect(part).to_be_in_viewport(ratio=0.99)
        tablet.assert_nothing_clips()
        tablet.tap("Table view")


def test_the_table_view_seats_players_clockwise_and_is_remembered(new_phone, api):
    tablet = new_phone((1024, 768)).open(api.start())
    tablet.tap("Table view")
    tablet.reload()
    tablet.assert_accessible()
    edges = {"North": (512, 700), "East": (60, 400), "South": (512, 100), "West": (960, 400)}
    for turns, (name, spot) in enumerate(edges.items()):
        turned = tablet.control(f"{name} went out").evaluate(
            "({ parentNode }) => { const { a, b } = new DOMMatrix(getComputedStyle(parentNode)"
            ".transform); return Math.round(Math.atan2(b, a) * 2 / Math.PI) }"
        )
        assert turned % 4 == turns
        tablet.page.touchscreen.tap(*spot)
        expect(tablet.page.locator("#entry-title")).to_contain_text(f"{name} went out")
        tablet.tap("Back")
        tablet.pause()
