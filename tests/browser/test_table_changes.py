"""Players and seats, the end and the note, as the phone app changes them."""

from playwright.sync_api import expect

from tests.support.api import board_path, totals


def choose(phone, name, change):
    phone.page.locator("summary", has_text=name).tap()
    phone.tap(change)


def chairs(phone):
    return phone.page.locator(".chair-label")


def with_joiner(api, **options):
    game = api.play(api.start(method="B-hand", **options))
    api.client.post(f"{api.games}/{game['id']}/players", json={"player": "Centre"})
    return api.get(game)


def test_every_change_of_the_table_can_be_undone(phone, api):
    phone.open(f"{board_path(with_joiner(api))}/table").sees("Centre")
    before = chairs(phone).all_text_contents()
    for name, change, said in (
        ("South", "Sit out", "South sits out"),
        ("West", "Leave", "West has left"),
        ("East", "Deal next", "East deals"),
        ("West", "Seat 1", "West is in seat 1"),
        ("Centre", "Remove from the game", "Centre was removed"),
    ):
        choose(phone, name, change)
        phone.sees(said)
        expect(chairs(phone)).not_to_have_text(before)
        phone.tap("Undo")
        expect(chairs(phone)).to_have_text(before)


def test_a_joiner_who_took_the_offered_start_follows_a_correction(phone, api):
    game = api.play(api.start(method="B-hand"))
    phone.open(f"{board_path(game)}/table").tap("Add a player")
    expect(phone.page.get_by_label("Starting total")).to_have_value("77")
    phone.page.get_by_label("Name").fill("north")
    phone.tap("Add to the game")
    phone.sees("North is in this game already.")
    phone.page.get_by_label("Name").fill("Centre")
    with phone.page.expect_response("**/players?*"):
        phone.tap("Add to the game")
    hands = {"East": 151, "South": 12, "West": 75}
    api.put(game, game["rounds"][0]["id"], version=1, out="North", hands=hands)
    expect(chairs(phone).last).to_contain_text("Centre 151")


def test_a_start_is_corrected_in_a_finished_game_with_undo(phone, api):
    game = with_joiner(api, rounds=2)
    api.play(game, "Centre", {"North": 60, "East": 60, "South": 60, "West": 60})
    phone.open(f"{board_path(game)}/table")
    choose(phone, "Centre", "Change the starting total of 77")
    phone.page.get_by_label("Starting total").fill("7")
    with phone.page.expect_response("**/start?*"):
        phone.tap("Save")
    assert api.get(game)["winners"] == ["Centre"]
    with phone.page.expect_response("**/start?*"):
        phone.tap("Undo")
    assert totals(api.get(game))["Centre"] == 77


def test_a_hand_of_a_half_entered_round_does_not_go_without_a_word(phone, api):
    phone.open(api.start()).tap("North went out", "7", "Next", "3")
    phone.page.go_back()
    phone.open_menu()
    phone.tap("Players and seats")
    phone.sees("the hand of whoever leaves or sits out will not count")
    choose(phone, "East", "Leave")
    phone.tap("Undo", "Done", "Continue", "Next", "9", "Save round")
    phone.sees_totals(19, 0, 0, 0)


def test_the_end_is_moved_and_a_reached_target_is_refused(phone, api):
    game = api.play(api.start())
    page = phone.open(f"{board_path(game)}/change-end").page
    page.get_by_role("textbox", name="Target").fill("100")
    phone.tap("Save")
    phone.sees("That target has been reached already.")
    page.get_by_label("Target").fill("1,000")
    with page.expect_response("**/end?*"):
        phone.tap("Save")
    phone.sees("New end: to 1000")
    assert api.get(game)["end"]["target"] == 1000


def test_a_note_is_saved_and_stays_text(phone, api):
    game = api.start(title="Campsite")
    page = phone.open(f"{board_path(game)}/details").page
    page.get_by_role("textbox", name="Note").fill("<b>Loser</b>\ndoes the dishes")
    with page.expect_response("**/details?*"):
        phone.tap("Save")
    saved = api.get(game)
    assert (saved["title"], saved["note"]) == ("Campsite", "<b>Loser</b>\ndoes the dishes")
