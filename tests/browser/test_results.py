from playwright.sync_api import expect


def test_a_tie_names_no_one_as_having_won_from_behind(phone, api):
    game = api.play(api.start(rounds=2), "North", pile=30)
    phone.open(api.play(game, "East", pile=30)).sees("North and East")
    phone.does_not_see("Came back")
    phone.tap("Share")
    text = phone.page.get_by_label("As text").input_value()
    assert "1. East 30" in text
    assert "behind" not in text


def test_a_game_without_rounds_gives_no_places(phone, api):
    phone.open(api.start()).open_menu()
    phone.tap("End game now", "End without a winner")
    phone.sees("No rounds played")
    phone.sees_totals()


def test_one_more_round_can_be_undone(phone, api):
    game = api.play(api.start(["North", "East"], rounds=2), "North", pile=30)
    phone.open(api.play(game, "East", pile=30)).tap("One more round")
    phone.sees("The next round is the last")
    phone.tap("Undo")
    phone.sees("Tie North and East")
    phone.tap("One more round", "East went out", "1", "Save round")
    phone.sees("Winner East")
    phone.sees("Came back from 30 behind")


def test_no_tie_is_offered_once_a_correction_has_removed_it(phone, api):
    game = api.play(api.start(["North", "East"], rounds=2), "North", pile="7")
    phone.open(api.play(game, "East", pile="7")).tap("One more round")
    phone.sees("Keep the tie")
    phone.tap("Edit round 1", "1", "Save round")
    phone.sees_totals(8, 7)
    phone.does_not_see("Keep the tie")
    phone.tap("Skip the extra round")
    phone.sees("Winner North")
    phone.tap("Undo")
    phone.sees("The next round is the last")


def test_the_rounds_show_running_totals_and_lead_to_a_joiners_start(phone, api):
    game = api.play(api.start(["North", "East"], method="B-hand", rounds=2), hands={"East": 15})
    api.client.post(f"{api.games}/{game['id']}/players", json={"player": "South"})
    phone.open(api.play(game, hands={"East": 5, "South": 1}))
    rows = ["2 0 ★ 20 +5 16 +1", "South joins with 15 points", "1 0 ★ 15 +15 –"]
    expect(phone.page.locator("#rounds tbody tr")).to_have_text(rows, use_inner_text=True)
    phone.tap("Edit the starting total of South")
    expect(phone.page.get_by_label("Starting total")).to_have_value("15")


def test_only_a_win_that_was_seen_is_celebrated_and_never_against_reduced_motion(phone, api):
    confetti = phone.page.locator(".confetti")
    phone.open(api.start(["North", "East"], rounds=1)).tap("North went out", "7", "Save round")
    expect(confetti).to_be_visible()
    phone.page.emulate_media(reduced_motion="reduce")
    expect(confetti).to_be_hidden()
    assert phone.page.evaluate("document.getAnimations().length") == 0
    phone.sees_totals(7, 0)
    phone.reload()
    phone.sees("Winner North")
    expect(confetti).to_have_count(0)


def test_a_phone_that_comes_late_knows_the_night_and_the_season(phone, api, link):
    days = {"from": "2020-01-01", "to": "2099-12-31"}
    api.client.post(f"{link}api/seasons", json={"name": "Century", **days})
    for out in ("East", "North", "East"):
        game = api.play(api.start(rounds=1), out, pile=5)
    phone.open(game).sees("Game 3 Wins tonight: East 2, North 1")
    phone.sees("Century")


def test_back_from_a_rematch_stays_on_the_result(phone, api):
    phone.open(api.play(api.start(rounds=1))).tap("Rematch")
    phone.sees_totals(0, 0, 0, 0)
    phone.page.go_back()
    for _ in range(2):
        phone.page.wait_for_event("response", lambda reply: "/revision" in reply.url)
    phone.sees("Winner North")
