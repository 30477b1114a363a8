import pytest
from sqlalchemy import select, update

from scorekeeper.actions.errors import Missing
from scorekeeper.actions.groups import replace_links
from scorekeeper.store.database import db, transaction
from scorekeeper.store.groups import Group
from scorekeeper.web.http.cookies import COOKIE
from tests.support.api import board_path
from tests.support.forms import soup, text
from tests.support.sharing import HOME_NETWORK, fake_adapters, key_of, offered_link, watch_path


@pytest.fixture
def settings(link, monkeypatch):
    fake_adapters(monkeypatch, HOME_NETWORK)
    return f"{link}settings"


def test_a_name_shows_as_text_and_can_be_taken_back(client, link, settings):
    client.press(settings, "Save name", name="  <b>Friday</b> ")
    assert soup(client.get(link)).h1.text == "<b>Friday</b>"
    client.press(settings, "Save name", name="")
    assert soup(client.get(link)).h1.text == "Our games"


@pytest.mark.parametrize(("name", "cause"), [("x" * 41, "at most 40"), ("a\0b", "cannot be shown")])
def test_a_refused_name_stays_in_its_field(client, settings, name, cause):
    page = client.press(settings, "Save name", name=name)
    assert page.status_code == 422
    assert cause in soup(page).find(id="name-error").text
    assert soup(page).find(id="name")["value"] == name


def test_a_new_link_ends_both_old_ones_and_keeps_the_games(app, client, api, link, settings):
    game, old_watch = api.start(), watch_path(client, link)
    page = client.press(settings, "Replace the link")
    new_link = offered_link(page, "group").removeprefix("http://192.168.1.20")
    polls = (f"{api.games}/{game['id']}/revision", f"{old_watch}api/revision")
    for old in (link, board_path(game), api.games, old_watch, *polls):
        assert app.test_client().get(old).status_code == 404
    assert client.get(link).location == new_link
    assert client.get_cookie(COOKIE).value == key_of(new_link)
    assert client.get("/").location == new_link
    assert "Resume round 1" in text(client.get(new_link))
    assert "North" in text(client.get(watch_path(client, new_link)))


def test_another_browser_does_not_learn_the_new_link(app, client, link, settings):
    guest = app.test_client()
    guest.get(link)
    client.press(settings, "Replace the link")
    assert "Start game" in text(guest.get("/"))


def test_a_key_that_was_replaced_while_waiting_cannot_replace_the_new_one(group):
    with db.engine.begin() as elsewhere:
        elsewhere.execute(update(Group).values(key="replaced"))
    with pytest.raises(Missing):
        replace_links(group)
    assert group.key == "replaced"


def test_every_link_on_the_page_opens(client, settings):
    paths = [each["href"] for each in soup(client.get(settings)).select("main a")]
    assert {client.get(path).status_code for path in paths} == {200}


def test_only_the_groups_that_this_phone_knows_are_listed(app, client, settings):
    names = {"players-0": "East", "players-1": "West"}
    second = client.press("/new", "Start game", names).request.path.partition("games/")[0]
    rows = soup(client.get(settings)).select("a.row:has(small)")
    assert [(row["href"], row.small.text) for row in rows] == [(second, "East and West")]
    assert key_of(second) not in app.test_client().get(settings).text


def test_a_deleted_group_is_gone_until_the_host_brings_it_back(app, client, api, link, settings):
    api.start()
    watch = watch_path(client, link)
    assert f"scorekeeper undelete {link.split('/')[2]}" in text(client.get(settings))
    assert "Group deleted" in text(client.press(settings, "Delete group for everyone"))
    for gone in (link, api.games, watch, f"{watch}api/revision"):
        assert client.get(gone).status_code == 404
    assert client.get(api.games).json["code"] == "group_deleted"
    assert "code" not in client.get("/g/unknown/api/games").json
    with app.app_context(), transaction():
        group = db.session.scalars(select(Group)).one()
        assert group.is_home is None
        group.deleted_at = None
    assert "Resume round 1" in text(client.get("/", follow_redirects=True))


@pytest.mark.parametrize("label", ["Save name", "Replace the link", "Delete group for everyone"])
def test_nothing_changes_without_the_forms_token(client, link, settings, label):
    assert client.press(settings, label, name="Friday", csrf_token=None).status_code == 400
    assert soup(client.get(link)).h1.text == "Our games"
