import re

from playwright.sync_api import expect


def test_a_whole_game_is_played_in_german_with_a_late_joiner(new_phone, link):
    phone = new_phone(locale="de-DE").open(f"{link}new")
    for seat, name in enumerate(["Nord", "Ost", "Süd"], 1):
        phone.page.get_by_label(f"Spieler {seat}", exact=True).fill(name)
    phone.unfold("Zählweise")
    phone.page.get_by_label("Eigene Karten (B)").check()
    phone.tap("Spiel starten", "Nord ist fertig", "7", "Aussetzen", "Farbenwahl", "Weiter", "1")
    phone.sees("Süd · 1 Punkt")
    phone.tap("Runde speichern")
    phone.sees("Runde 1 gespeichert")
    phone.sees_totals(0, 77, 1)

    phone.open_menu()
    phone.tap("Spieler und Plätze", "Spieler hinzufügen")
    expect(phone.page.get_by_label("Startpunkte")).to_have_value("77")
    phone.page.get_by_label("Name").fill("West")
    phone.tap("Ins Spiel holen")
    phone.sees("West spielt jetzt mit")
    phone.tap("Zum Spiel")
    phone.sees_totals(0, 77, 1, 77)

    phone.tap("West ist fertig", "Zieh-Vier-Farbenwahl", "Weiter", "Punkte", "4", "2", "3")
    phone.sees("Ost · 423 Punkte")
    phone.tap("Weiter", "9", "Runde speichern")
    phone.sees("Gewonnen hat Süd")
    phone.sees("10 Punkte · 2 Runden · Eigene Karten")
    phone.sees_totals(10, 50, 77, 500)
    expect(phone.page.locator("time")).to_have_text(re.compile(r"^\w\w\., \d+\. \D+, \d+:\d\d$"))


def test_the_switch_turns_the_keypad_of_an_english_phone_german(phone, api, link):
    game = api.start(["North", "East"])
    phone.open(link).tap("Settings", "Deutsch")
    phone.sees("Unsere Spiele")
    phone.open(game).tap("North ist fertig", "Runde speichern")
    phone.sees("Die Karten von East fehlen.")
