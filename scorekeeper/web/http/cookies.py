"""The groups whose links this browser has had, latest first, and its language, in cookies."""

import re
from datetime import timedelta

from flask import Response, after_this_request, g, request

from ...store.groups import Group, group_with_key
from ..i18n import language

COOKIE = "scorekeeper_groups"
# Which group each key stood for. The server forgets a key once it is replaced.
LINKS_COOKIE = "scorekeeper_links"
MOST_GROUPS = 12
MOST_LINKS = 24
LONGEST_COOKIE_LIFE = timedelta(days=400)  # browsers allow no more


def remember(group: Group, *, instead_of: str | None = None) -> None:
    """`instead_of` is a key that no longer works, and is to lead this browser to the group."""
    if (is_offline_copy() and "opened" not in request.args) or "table_token" in g:
        return
    keys = [group.key, *(key for key in _keys() if key not in (group.key, instead_of))]
    set_lasting_cookie(COOKIE, ".".join(keys[:MOST_GROUPS]))
    links = [*(f"{key}:{group.id}" for key in (group.key, instead_of) if key), *_links()]
    set_lasting_cookie(LINKS_COOKIE, ".".join(list(dict.fromkeys(links))[:MOST_LINKS]))


def remembered_groups() -> list[Group]:
    return [group for key in _keys() if (group := group_with_key(key))]


def successor_of(key: str) -> Group | None:
    """The group that a dead key leads to. Only a browser that has had its new link gets one."""
    links = _links()
    return next((group for group in remembered_groups() if f"{key}:{group.id}" in links), None)


def is_offline_copy() -> bool:
    """The service worker fetches a page to keep, which nobody is looking at.

    It adds `?opened` when a tab has just opened the stored app, since that is a visit.
    """
    return "X-Offline-Copy" in request.headers


def keep_language(code: str | None) -> None:
    """The phone app reads and writes this cookie too, to change the language offline."""
    if code in language.LANGUAGES:
        set_lasting_cookie(language.COOKIE, code, httponly=False)


def set_lasting_cookie(name: str, value: str, *, httponly: bool = True) -> None:
    @after_this_request
    def set_cookie(response: Response) -> Response:
        response.set_cookie(
            name,
            value,
            max_age=LONGEST_COOKIE_LIFE,
            path=f"{request.script_root}/",
            secure=request.is_secure,
            httponly=httponly,
            samesite="Lax",
        )
        return response


def _keys() -> list[str]:
    return re.findall(r"[0-9A-Za-z_-]+", request.cookies.get(COOKIE, ""))[:MOST_GROUPS]


def _links() -> list[str]:
    return re.findall(r"[0-9A-Za-z_-]+:[0-9A-Za-z_-]+", request.cookies.get(LINKS_COOKIE, ""))
