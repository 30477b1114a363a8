from tests.support.phone import REFERENCE_CARDS

ALL_CARDS = [card for cards in REFERENCE_CARDS.values() for card in cards]


def start(phone, link, method=None):
    phone.open(link).tap("New game")
    phone.page.get_by_role("textbox", name="Player 1", exact=True).tap()
    for name in ("North", "East", "South", "West"):
        phone.page.keyboard.type(name)
        phone.page.keyboard.press("Enter")
    if method:
        phone.choose_method(method)
    phone.assert_accessible()
    phone.tap("Start game")
    phone.sees("Who won the round?")
    phone.taps = 0


def test_winner_takes_all_from_names_to_rematch(phone, link):
    start(phone, link)
    assert not phone.page.evaluate("isSecureContext")
    phone.enter_reference_round()
    phone.sees_totals(164, 0, 0, 0)
    assert phone.taps == 13
    phone.assert_accessible()

    for taps, total in ((12, 328), (11, 492)):
        phone.taps = 0
        phone.tap("North went out", *(["One pile"] if taps == 12 else []), *ALL_CARDS, "Save round")
        phone.sees_totals(total, 0, 0, 0)
        assert phone.taps == taps

    phone.tap("North went out", "8", "Save round")
    phone.sees("Winner North")
    phone.sees_totals(500, 0, 0, 0)
    phone.assert_accessible()
    phone.tap("Rematch")
    phone.sees_totals(0, 0, 0, 0)
    phone.tap("All games")
    phone.sees("North won")
    phone.assert_accessible()


def test_own_hand_is_won_by_the_lowest_total(phone, link):
    start(phone, link, "Own hand (B)")
    phone.enter_reference_round()
    phone.sees_totals(0, 77, 12, 75)
    assert phone.taps == 13
    phone.tap("South went out", "Points", "2", "0", "Next", "4", "2", "3", "Next", "0")
    phone.assert_accessible()
    phone.tap("Save round")
    phone.sees("Winner South")
    phone.sees_totals(12, 20, 75, 500)


def test_seat_number_takes_two_taps_a_round(phone, link):
    start(phone, link, "Seat number (B)")
    for number in range(1, 10):
        phone.tap("North went out", "Save round")
        phone.sees_totals(0, 2 * number, 3 * number, 4 * number)
    phone.tap("East went out")
    phone.assert_accessible()
    phone.tap("Save round")
    phone.sees("Winner North")
    phone.sees_totals(1, 18, 30, 40)
    assert phone.taps == 20
