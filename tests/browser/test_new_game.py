import pytest
from playwright.sync_api import expect

from tests.support.api import PLAYERS
from tests.support.playing import PAIRED


def newest(api):
    return api.get(api.client.get(api.games).json["games"][0])


def started(phone, api):
    with phone.page.expect_response(lambda answer: answer.request.method == "PUT"):
        phone.tap("Start game")
    return newest(api)


def sees_end(phone, end):
    expect(phone.page.locator("summary", has_text="End")).to_have_text(f"End {end}")


def test_the_same_players_start_in_three_taps_with_no_scrolling(phone, api, link):
    api.play(api.start(teams=PAIRED, target=300), pile=300)
    phone.open(link)
    for name in ("New game", "Same players"):
        expect(phone.control(name)).to_be_in_viewport(ratio=1)
        phone.tap(name)
    phone.sees("Teams: North and South · East and West")
    for shown in (phone.control("Start game"), phone.page.get_by_label("Deck")):
        expect(shown).to_be_in_viewport(ratio=1)
    game = started(phone, api)
    assert [(each["name"], each["team"]) for each in game["players"]] == list(
        zip(PLAYERS, [1, 2, 1, 2], strict=True)
    )
    assert (game["end"]["target"], game["finished"], phone.taps) == (300, False, 3)


def test_whoever_takes_over_a_seat_does_not_inherit_its_team(phone, api, link):
    api.start(teams=PAIRED)
    phone.open(f"{link}new").tap("Same players")
    phone.type_names("Up", "Down")
    phone.tap("Remove South", "Remove West")
    phone.type_names("Up", "Down", "Left", "Right")
    assert [each["team"] for each in started(phone, api)["players"]] == [None] * 4


def test_the_end_follows_the_deck_and_the_method_until_it_is_typed(phone, api, link):
    api.start(["North", "East", "South"], target=300)
    page = phone.open(f"{link}new").page
    phone.tap("South", "North", "East")
    for deck, end in (("no-mercy", "to 1000"), ("express", "to 250"), ("flip", "to 300")):
        page.get_by_label("Deck").select_option(deck)
        sees_end(phone, end)
    phone.choose_method("Seat number (B)")
    sees_end(phone, "10 rounds")
    page.get_by_label("Count from the dealer’s left").check()
    sees_end(phone, "12 rounds")
    page.locator("summary", has_text="End").tap()
    page.get_by_label("Rounds").fill("2")
    page.get_by_label("Count from the dealer’s left").uncheck()
    game = started(phone, api)
    assert [each["name"] for each in game["players"]] == ["South", "North", "East"]
    assert (game["end"]["rounds"], game["end"]["target"], game["deck"]) == (2, None, "flip")


def test_knockout_teams_a_dealer_and_a_title_are_under_more_options(phone, api, link):
    page = phone.open(f"{link}new").page
    phone.type_names(*PLAYERS)
    phone.choose_method("Own hand (B)")
    page.get_by_text("More options").tap()
    page.get_by_label("Knockout").check()
    page.get_by_label("First dealer").select_option(label="East")
    for name in ("North", "West"):
        page.get_by_label(f"Team of {name}").select_option("3")
    page.get_by_label("Title").fill("Campsite")
    phone.assert_accessible()
    game = started(phone, api)
    assert [each["team"] for each in game["players"]] == [1, 2, 3, 1]
    assert (game["knockout"], game["dealer"], game["title"]) == (True, "East", "Campsite")


def test_a_mistake_is_shown_in_view_and_german_thousands_are_read(new_phone, api, link):
    phone = new_phone(locale="de-DE").open(f"{link}new")
    page = phone.page
    for seat, name in ((1, "Nord"), (3, "nord")):
        page.get_by_label(f"Spieler {seat}", exact=True).fill(name)
    page.locator("summary", has_text="Ende").tap()
    page.locator("#target").fill("1,5")
    page.locator("summary", has_text="Ende").tap()
    for field, mended in (("#players-2", "Süd"), ("#target", "1.000")):
        phone.tap("Spiel starten")
        expect(page.locator(field)).to_be_focused()
        error = page.get_by_role("alert").bounding_box()
        assert 0 < error["y"] < page.locator(".dock").bounding_box()["y"] - error["height"]
        page.locator(field).fill(mended)
    with page.expect_response(lambda answer: answer.request.method == "PUT"):
        phone.tap("Spiel starten")
    assert newest(api)["end"]["target"] == 1000


def test_an_error_stays_until_it_is_mended_in_whichever_field(phone, link):
    alert = phone.open(f"{link}new").page.get_by_role("alert")
    phone.type_names("North")
    phone.tap("Start game")
    phone.type_names("East")
    expect(alert).to_be_visible()
    phone.type_names("East", "east")
    expect(alert).to_have_count(0)
    phone.pause()
    phone.tap("Start game")
    expect(alert).to_be_visible()
    phone.type_names("North")
    expect(alert).to_have_count(0)


def test_typed_names_survive_back_and_a_change_of_language(phone, link):
    page = phone.open(link).page
    phone.tap("New game")
    phone.type_names("North", "East")
    page.go_back()
    phone.tap("Settings", "Deutsch", "Zurück", "Neues Spiel")
    expect(page.get_by_label("Spieler 2", exact=True)).to_have_value("East")


@pytest.mark.parametrize("scripts", [True, False])
def test_the_first_screen_says_what_the_app_is_and_starts_a_group(new_phone, scripts):
    phone = new_phone(java_script_enabled=scripts).open("/")
    phone.sees("Keeps the score of your UNO games.")
    for seat, name in ((1, "North"), (2, "East")):
        phone.page.get_by_role(
            "textbox" if scripts else "combobox", name=f"Player {seat}", exact=True
        ).fill(name)
    if scripts:
        phone.unfold("Language")
        phone.tap("Deutsch")
        expect(phone.page.get_by_role("textbox", name="Spieler 2")).to_have_value("East")
        phone.tap("English")
        expect(phone.page.get_by_role("textbox", name="Player 2")).to_have_value("East")
        phone.assert_accessible()
    phone.page.get_by_label("Deck").select_option("no-mercy")
    phone.tap("Start game")
    phone.sees("to 1000")
    assert "/games/" in phone.page.url


@pytest.mark.parametrize(("fold", "field"), [("End", "#target"), ("More options", "#dealer")])
def test_a_fold_opens_in_sight_and_not_under_the_start_button(phone, link, fold, field):
    phone.open(f"{link}new").page.locator("summary", has_text=fold).tap()
    phone.pause()
    box = phone.page.locator(field).bounding_box()
    assert 0 <= box["y"] <= phone.page.locator(".dock").bounding_box()["y"] - box["height"]


def test_a_double_tap_on_new_game_starts_nothing(phone, api, link):
    page = phone.open(f"{link}new").page
    phone.type_names("North", "East")
    phone.tap("Back")
    phone.control("New game").dblclick()
    phone.pause()
    expect(page.get_by_role("heading", name="New game")).to_be_visible()
