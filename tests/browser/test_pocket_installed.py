"""The pocket edition's files on a static host."""

import pytest

from tests.support.installing import eventually, next_release, release_shown, stored, visit
from tests.support.pocket import FOLDER, pocket_host, write_pocket


@pytest.fixture
def host(tmp_path):
    with pocket_host(tmp_path / "site") as host:
        yield host


@pytest.fixture
def pocket_phone(new_phone, host):
    def pocket_phone(**options):
        phone = new_phone(**options)
        phone.origin = f"http://localhost:{host.port}"
        return phone

    return pocket_phone


def languages_in(urls):
    return {url.rpartition("/")[2].split(".")[0] for url in urls if "/sentences/" in url}


def test_after_one_visit_it_opens_offline_in_its_own_language_and_english(pocket_phone, host):
    phone, asked = pocket_phone(locale="de-AT"), []
    phone.page.context.on("request", lambda request: asked.append(request.url))
    visit(phone, FOLDER)
    eventually(phone, lambda: languages_in(stored(phone)))
    assert languages_in(stored(phone)) == languages_in(asked) == {"de"}
    session = phone.page.context.new_cdp_session(phone.page)
    assert session.send("Page.getAppManifest")["errors"] == []
    host.stop()

    phone.open(f"{FOLDER}index.html#/new").sees("Spiel starten")
    phone.open(FOLDER).tap("Einstellungen", "Italiano")
    phone.sees("Verbindung")
    phone.tap("English", "Back")
    phone.sees("New game")
    phone.open(f"{FOLDER}?from=elsewhere#/new").sees("Start game")
    assert [url for url in asked if not url.startswith(phone.origin + FOLDER)] == []


def test_a_new_release_keeps_every_language(pocket_phone, host, tmp_path):
    phone, folder = pocket_phone(locale="pt-PT"), tmp_path / "site" / FOLDER.strip("/")
    visit(phone, FOLDER)
    phone.tap("Ajustes", "Français")
    phone.sees("Réglages")
    phone.stored_keys()
    with next_release(phone, publish=lambda: write_pocket(folder)):
        host.stop()
        phone.open(FOLDER).tap("Réglages", "Italiano")
        phone.sees("Impostazioni")
        assert release_shown(phone) == "next"


def test_a_new_release_takes_over_and_leaves_the_hosts_other_pages_alone(
    pocket_phone, host, tmp_path
):
    phone, folder = pocket_phone(), tmp_path / "site" / FOLDER.strip("/")
    (folder / "about.html").write_text("About our club")
    visit(phone, FOLDER)
    with next_release(phone, publish=lambda: write_pocket(folder)):
        phone.open(f"{FOLDER}about.html").sees("About our club")
        host.stop()
        phone.open(FOLDER).sees("New game")
        assert release_shown(phone) == "next"
