import pytest
from playwright.sync_api import expect

from tests.support.api import board_path
from tests.support.sharing import HOME_NETWORK, fake_adapters


def pasted(phone, link):
    field = phone.open(f"{link}settings").page.get_by_label("Name of the group")
    field.press("ControlOrMeta+V")
    return field


@pytest.mark.parametrize(
    ("host", "offered"), [("uno.test", "uno.test"), ("localhost", "192.168.1.20")]
)
def test_the_invitation_is_copied_with_or_without_a_clipboard_api(
    new_phone, server, api, link, monkeypatch, host, offered
):
    fake_adapters(monkeypatch, HOME_NETWORK)
    board = board_path(api.start())
    phone = new_phone(host=host).open(f"{board}/invite")
    phone.tap("Copy link")
    phone.sees("Copied")
    expect(pasted(phone, link)).to_have_value(f"http://{offered}:{server.port}{board}#join")


def test_share_hands_over_the_link_and_this_phone_can_join(phone, api):
    board = board_path(api.start())
    phone.page.add_init_script("navigator.share = async (data) => { window.shared = data; }")
    phone.open(f"{board}/invite").tap("Share")
    assert phone.page.evaluate("shared") == {"url": f"{phone.origin}{board}#join"}
    phone.tap("Join with this phone")
    phone.sees("Which player are you?")


def test_invite_and_settings_are_accessible_and_never_clip(phone, api, link):
    for path in (f"{board_path(api.start())}/invite", f"{link}settings"):
        for summary in phone.open(path).page.locator("summary").all():
            summary.tap()
        phone.assert_accessible()
        phone.enlarge_text()
        phone.assert_nothing_clips()
