import re
from datetime import UTC, datetime
from functools import cache

import pytest
from babel.messages import Message
from babel.messages.pofile import read_po
from flask import render_template_string

from scorekeeper.folders import TRANSLATIONS
from scorekeeper.rules.decks import DECKS
from scorekeeper.rules.game import Method
from scorekeeper.rules.hands import Hand
from scorekeeper.rules.typed_hands import read_hand
from scorekeeper.web.i18n.language import LANGUAGES, catalogue, gettext
from scorekeeper.web.pages.templating import date_as
from scripts.catalogues import ROOT, forms, sentences, with_french_spaces
from tests.support.api import board_path
from tests.support.forms import soup, text

COMPLETE = ("de", "es", "fr", "it", "pt_BR")  # any other may be partial
GERMAN = {"Accept-Language": "de-DE,de;q=0.9,en;q=0.8"}
CLASSIC = DECKS["classic"].sides["light"]
START_GAME = {
    "en": "Start game",
    "de": "Spiel starten",
    "es": "Empezar",
    "fr": "Commencer",
    "it": "Inizia partita",
    "pt-BR": "Começar",
}

every_language = pytest.mark.parametrize("language", LANGUAGES)


@cache
def read(language):
    with (TRANSLATIONS / f"{language}.po").open("rb") as file:
        return read_po(file, abort_invalid=True)


@pytest.fixture(params=[each for each in LANGUAGES if each != "en"])
def written(request):
    return read(request.param)


@pytest.fixture(scope="module")
def in_the_code():
    return {message.id for message in messages(sentences())}


def messages(written):
    return [message for message in written if message.id]


def placeholders(sentence):
    """With any stray per cent sign, which would break the formatting."""
    return set(re.findall(r"%%|%\(\w+\)s|%", sentence)) - {"%%"}


def language_of(response):
    return soup(response).html["lang"]


def test_a_catalogue_holds_exactly_the_sentences_of_the_code(written, in_the_code):
    in_the_catalogue = {message.id for message in messages(written)}
    assert in_the_catalogue == in_the_code, "Run: python -m scripts.catalogues"
    assert not written.obsolete


@every_language
def test_undo_cannot_be_taken_for_cancel_back_or_discard(language):
    def stem(sentence):
        return catalogue(language).gettext(sentence).casefold()[:5]

    assert stem("Undo") not in map(stem, ("Cancel round", "Back", "Discard"))


@pytest.mark.parametrize("language", COMPLETE)
def test_every_sentence_is_translated_in_each_plural_form_and_none_is_fuzzy(language):
    written = read(language)

    def is_done(message):
        wanted = written.num_plurals if message.pluralizable else 1
        given = [form for form in forms(message.string) if form.strip()]
        return len(given) == wanted and not message.fuzzy

    assert [message.id for message in messages(written) if not is_done(message)] == []


def test_a_translation_has_the_placeholders_of_its_sentence(written):
    differing = [
        form
        for message in messages(written)
        for form in forms(message.string)
        if form and placeholders(form) != placeholders(forms(message.id)[-1])
    ]
    assert differing == []


def test_a_translation_has_no_character_that_templates_would_take_for_markup(written):
    translations = [form for message in messages(written) for form in forms(message.string)]
    assert [form for form in translations if re.search('[<>"]', form)] == []


def test_french_has_its_elisions_and_its_no_break_spaces():
    unelided = re.compile(r"(?<![\w’-])([cdjlmnst]e|que|la) [aeiouàâéèêîôœ]", re.IGNORECASE)
    for message in messages(read("fr")):
        assert forms(message.string) == with_french_spaces(message), "Run: ./scripts/translate"
        assert not any(map(unelided.search, forms(message.string))), message.string


def test_french_spaces_are_put_in_but_not_into_a_time():
    spaced = with_french_spaces(Message("x", "Qui? À 20:15 ; «East»: oui !"))
    assert spaced == ["Qui\xa0? À 20:15\xa0; «\xa0East\xa0»\xa0: oui\xa0!"]


def test_no_screen_adds_a_colon_by_itself():
    files = [*(ROOT / "static/js/screens").rglob("*.ts"), *(ROOT / "templates").rglob("*.html")]
    bare_colon = re.compile(r'(\$\{[^`\n]*|\})\}: |, ": "')
    found = [file.name for file in files if bare_colon.search(file.read_text("utf-8"))]
    assert found == [], 'Use withColon, or _("%(label)s:") in a template'


@pytest.mark.parametrize(
    ("name", "said"),
    [("East", "d’East"), ("Yves", "d’Yves"), ("Yann", "de Yann"), ("Sud de Est", "de Sud de Est")],
)
def test_french_elides_before_a_name(app, name, said):
    with app.test_request_context(headers={"Accept-Language": "fr"}):
        in_a_template = render_template_string('{{ _("Team of %(name)s", name=name) }}', name=name)
        assert gettext("Team of %(name)s", name=name) == in_a_template == f"Équipe {said}"


@every_language
def test_the_name_of_every_card_reads_back_as_that_card(language):
    for side in (side for deck in DECKS.values() for side in deck.sides.values()):
        for code, card in side.items():
            name = card.kind.name.render(catalogue(language).gettext)
            assert read_hand(name, side) == Hand((code,)), name


@every_language
def test_a_and_b_are_labelled_with_their_name_and_then_their_letter(language):
    for method in (Method.A, Method.B_HAND, Method.B_SEAT):
        label = method.label.render(catalogue(language).gettext)
        assert re.fullmatch(rf"[^·]+ \({method.value[0]}\)", label)


@every_language
def test_the_examples_of_typed_hands_are_worth_what_they_say(client, api, language):
    path = f"{board_path(api.start())}/rounds/new"
    page = soup(client.get(path, headers={"Accept-Language": language}))
    examples = re.findall(r"[“„«]([^“”»]+)[“”»]", page.find(string=re.compile(r"\b77\b.*\.\s*$")))
    assert [read_hand(example, CLASSIC).points(CLASSIC) for example in examples] == [77, 77]


@pytest.mark.parametrize(
    ("accepted", "language"),
    [
        ("de", "de"),
        ("DE-at", "de"),
        ("tlh, de-CH;q=0.8, en;q=0.5", "de"),
        ("en;q=0.5, de;q=0.9", "de"),
        ("en-US, de;q=0.9", "en"),
        ("de;q=0", "en"),
        ("es-419", "es"),
        ("fr-CA", "fr"),
        ("it", "it"),
        ("pt", "pt-BR"),
        ("pt-br", "pt-BR"),
        ("pt-PT, en;q=0.5", "pt-BR"),
        ("tlh", "en"),
        ("", "en"),
    ],
)
def test_the_browser_decides_the_language(client, link, accepted, language):
    response = client.get(f"{link}new", headers={"Accept-Language": accepted})
    assert language_of(response) == language
    assert START_GAME[language] in text(response)
    assert "Accept-Language" in response.vary


def test_the_switch_overrides_the_browser_and_stays_on_the_page(client, link):
    client.environ_base["HTTP_ACCEPT_LANGUAGE"] = "de"
    english = client.press(f"{link}settings", "English")
    assert (english.request.path, language_of(english)) == (f"{link}settings", "en")
    client.environ_base["HTTP_ACCEPT_LANGUAGE"] = "en"
    client.press(english, "Deutsch")
    assert "Spiel starten" in text(client.get(f"{link}new"))


def test_the_switch_offers_each_language_by_its_own_name(client, link):
    offered = soup(client.get(f"{link}settings")).select(".languages button")
    names = {button["lang"]: button.text for button in offered}
    assert names.items() >= {("es", "Español"), ("fr", "Français"), ("pt-BR", "Português")}
    assert [each["lang"] for each in offered if each["aria-pressed"] == "true"] == ["en"]
    assert language_of(client.press(f"{link}settings", "Português")) == "pt-BR"


@every_language
def test_the_pages_with_dates_lists_and_numbers_open(client, api, link, language):
    game = api.play(api.start(teams=[["North", "South"], ["East", "West"]], rounds=1))
    for path in (board_path(game), f"{link}history", f"{link}leaderboard", f"{link}records"):
        page = client.get(path, headers={"Accept-Language": language})
        assert (page.status_code, language_of(page)) == (200, language.replace("_", "-"))


@pytest.fixture(params=["by the browser", "by the switch"])
def german(request, api, link):
    """The API's client, asking for German."""
    if request.param == "by the browser":
        api.client.environ_base["HTTP_ACCEPT_LANGUAGE"] = "de"
    else:
        api.client.environ_base["HTTP_ACCEPT_LANGUAGE"] = "en"
        api.client.press(f"{link}settings", "Deutsch")
    return api.client


def test_the_api_refuses_in_german_down_to_the_name_of_the_card(german, api):
    refusal = api.put(api.start(["North", "East"]), number=1, out="North", hands={"East": "retuor"})
    said = "East: „retuor“ ist keine Karte dieses Decks. Meinst du „Retour“?"
    assert refusal.json["error"] == said


def test_an_error_page_is_in_german(german):
    assert "Unter diesem Link gibt es nichts." in text(german.get("/nowhere"))


def test_the_board_is_sent_its_sentences_and_plurals_in_german(german, api):
    board = soup(german.get(board_path(api.start())))
    said = german.get(board.find("link", rel="preload")["href"]).json
    assert said["Save round"] == "Runde speichern"
    assert said["%(num)s point"] == {"other": "%(num)s\xa0Punkte", "one": "%(num)s\xa0Punkt"}


def test_a_result_has_german_plurals_lists_and_dates(german, api):
    teams = [["North", "South"], ["East", "West"]]
    page = german.get(board_path(api.play(api.start(teams=teams, rounds=1))))
    assert "Gewonnen haben North und South 152 Punkte · 1 Runde ·" in text(page)
    assert re.match(r"(Mo|Di|Mi|Do|Fr|Sa|So)\., \d+\. ", soup(page).time.string)


def test_a_date_is_written_as_in_german(app):
    with app.test_request_context(headers=GERMAN):
        assert date_as(datetime(2026, 3, 6, tzinfo=UTC), "yMMMEd") == "Fr., 6. März 2026"
