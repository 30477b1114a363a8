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
    phone.tap("End game now")
    phone.sees("No rounds played")
    phone.sees_totals()
