from tests.support.api import player_id, totals
from tests.support.forms import soup, text


def page_of(link, game, name, what="edit"):
    return f"{link}players/{player_id(game, name)}/{what}"


def test_a_player_gets_a_new_name_and_colour(client, api, link):
    game = api.start()
    page = client.press(page_of(link, game, "North"), "Save", name="<i>Nord", colour="8")
    assert "<i>Nord 1 game" in text(page)
    assert api.get(game)["players"][0]["colour"] == 8


def test_a_name_that_is_taken_is_explained_and_stays_in_its_field(client, api, link):
    page = soup(client.press(page_of(link, api.start(), "North"), "Save", name="EAST"))
    assert "The name East is taken" in page.find(id="name-error").text
    assert page.find(id="name")["value"] == "EAST"


def test_a_retired_player_is_not_offered_until_that_is_undone(client, api, link):
    page = client.press(page_of(link, api.start(), "West"), "Retire")
    assert "Retired W West" in text(page)
    assert "West" not in text(client.get(f"{link}new"))
    client.press(page, "Undo")
    assert "West" in text(client.get(f"{link}new"))


def test_only_those_who_never_met_are_offered_for_a_merge(client, api, link):
    west, game = player_id(api.start(), "West"), api.start(["North", "East", "Wset"])
    page = client.get(page_of(link, game, "Wset", "merge"))
    assert [each.span.contents[0] for each in soup(page).select(".choice")] == ["West ", "South "]
    assert "That rules out East and North." in text(page)
    assert "Say which player" in text(client.press(page, "Merge for good"))
    refused = client.press(page, "Merge for good", into=player_id(game, "East"))
    assert "Wset and East both sat in one game" in text(refused)
    for _tap in range(2):
        assert "Merged into West" in text(client.press(page, "Merge for good", into=west))
    assert list(totals(api.get(game))) == ["North", "East", "West"]


def test_a_page_from_before_a_merge_does_not_rename_whoever_remains(client, api, link):
    west, game = player_id(api.start(), "West"), api.start(["North", "Wset"])
    stale = client.get(page_of(link, game, "Wset"))
    client.press(page_of(link, game, "Wset", "merge"), "Merge for good", into=west)
    client.press(stale, "Save")
    assert list(totals(api.get(game))) == ["North", "West"]


def test_an_unknown_player_is_not_found(client, link):
    assert client.get(f"{link}players/nobody/edit").status_code == 404
