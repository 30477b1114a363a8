import pytest
import segno
from bs4 import BeautifulSoup

from tests.support.api import board_path
from tests.support.forms import soup, text
from tests.support.sharing import HOME_NETWORK, NO_NETWORK, fake_adapters, offered_link, watch_path


@pytest.fixture
def board(api, monkeypatch):
    fake_adapters(monkeypatch, HOME_NETWORK)
    return board_path(api.start())


@pytest.mark.parametrize(
    ("browsing", "offered"),
    [
        ("http://localhost:8000", "http://192.168.1.20:8000"),
        ("http://localhost", "http://192.168.1.20"),
        ("http://127.0.0.1:9000", "http://192.168.1.20:9000"),
        ("http://[::1]:8000", "http://192.168.1.20:8000"),
        ("http://0.0.0.0:8000", "http://192.168.1.20:8000"),
        ("http://uno.localhost:8000/uno", "http://192.168.1.20:8000/uno"),
        ("http://10.0.0.5:8000", "http://10.0.0.5:8000"),
        ("https://club.test/games/uno", "https://club.test/games/uno"),
    ],
)
def test_the_link_is_one_that_another_phone_can_open(client, board, browsing, offered):
    page = client.get(f"{board}/invite", base_url=browsing)
    assert offered_link(page, "join") == f"{offered}{board}#join"
    assert offered_link(page, "watch").startswith(f"{offered}/w/")


def test_behind_a_proxy_the_link_is_the_one_that_the_proxy_serves(new_app, board):
    forwarded = {"Proto": "https", "Host": "club.test", "Prefix": "/uno"}
    headers = {f"X-Forwarded-{name}": value for name, value in forwarded.items()}
    page = new_app(behind_proxy=True).test_client().get(f"{board}/invite", headers=headers)
    assert offered_link(page, "join") == f"https://club.test/uno{board}#join"


@pytest.mark.parametrize("browsing", ["http://localhost:8000", "https://club.test/uno"])
def test_a_public_address_comes_first(new_app, board, browsing):
    client = new_app(public_url="https://club.test/uno").test_client()
    page = client.get(f"{board}/invite", base_url=browsing)
    assert offered_link(page, "join") == f"https://club.test/uno{board}#join"


def test_the_code_is_a_full_qr_code_of_the_link(client, board):
    page = client.get(f"{board}/invite")
    code = segno.make_qr(f"http://192.168.1.20{board}#join", error="m")
    modules = BeautifulSoup(code.svg_inline(), "html.parser").path["d"]
    assert soup(page).select("#join-link svg path")[-1]["d"] == modules


def test_with_no_network_it_says_so_and_shows_no_code(client, board, monkeypatch):
    fake_adapters(monkeypatch, NO_NETWORK)
    page = client.get(f"{board}/invite")
    assert "This computer is on no network" in text(page)
    assert soup(page).select(".qr") == []


def test_this_phone_joins_under_the_address_it_already_uses(client, board):
    page = client.get(f"{board}/invite", base_url="http://localhost/uno")
    assert soup(page).find("a", string="Join with this phone")["href"] == f"/uno{board}#join"


def test_the_watch_link_is_for_this_game(client, link, board):
    game_id = board.rpartition("/")[2]
    offered = offered_link(client.get(f"{board}/invite"), "watch")
    assert offered == f"http://192.168.1.20{watch_path(client, link)}games/{game_id}"


def test_nobody_is_invited_to_a_deleted_game(client, board):
    client.press(board, "Delete game")
    assert client.get(f"{board}/invite").status_code == 404
