"""No word is broken across lines, on any screen that a link leads to."""

import re
from datetime import date

import pytest

from scorekeeper.actions.groups import home_group
from scorekeeper.actions.seasons import SeasonPlan, add_season
from tests.support.api import board_path

NAMES = ["Northumberland Smith", "East Easterbrook", "Southampton South", "West Westmoreland"]
NAMES.append("W" * 30)
TITLE = "The championship of the campsite"
_UNFOLD = 'document.querySelectorAll("details.fold").forEach((each) => { each.open = true })'
_LINKS = '[...document.querySelectorAll("a[href]")].map((each) => each.pathname)'


def kind_of(path):
    """One game, player or deck stands for all."""
    return re.sub(r"(?<=/)[\w-]*\d[\w-]*|(?<=card-values/)[\w-]+", "*", path)


@pytest.mark.parametrize(("locale", "text_size"), [("de-DE", "100%"), ("pt-BR", "200%")])
def test_no_word_breaks_and_nothing_clips(new_phone, app, api, link, locale, text_size):
    hands = dict.fromkeys(NAMES[1:], "7 Skip")
    running = api.play(api.start(NAMES), NAMES[0], hands)
    finished = [api.play(api.start(NAMES, rounds=1, title=TITLE), NAMES[0], hands) for _ in NAMES]
    with app.app_context():
        add_season(home_group(), SeasonPlan("Championship", date(2020, 1, 1), date(2099, 1, 1)))
    phone, faults = new_phone(locale=locale), {}
    page = phone.page

    def look(where):
        page.evaluate(_UNFOLD)
        phone.enlarge_text(text_size)
        faults[where] = phone.broken_words() + phone.clipped()
        assert page.evaluate("innerWidth") == 360, where

    waiting, seen = [link, board_path(finished[0]), board_path(running)], set()
    while waiting:
        path = waiting.pop()
        page.goto(phone.origin + path)
        page.wait_for_selector("#page:not(.plain) main > :not([role=status])", state="attached")
        look(path.removeprefix(link))
        for found in page.evaluate(_LINKS):
            if found.startswith(link) and "." not in found and kind_of(found) not in seen:
                seen.add(kind_of(found))
                waiting.append(found)
    phone.open(running).page.locator("button.seat").nth(3).tap()
    look("keypad")
    assert len(seen) > 25
    assert {where: found for where, found in faults.items() if found} == {}
