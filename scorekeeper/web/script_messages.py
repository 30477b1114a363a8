"""The translations that the browser's scripts need, found by reading the scripts."""

from functools import cache

from babel import Locale
from babel.messages.extract import extract_from_dir
from flask import request

from ..folders import STATIC
from .language import catalogue, current_language

SCRIPT_OPTIONS = {"parse_template_string": "true", "jsx": ""}

# The board has a budget of bytes, and other pages have no use for its many sentences.
_BOARDS_OWN = ("board/", "entry/")

# A plural message has one form for each of the language's CLDR plural categories.
Messages = dict[str, str | dict[str, str]]


def script_messages() -> Messages:
    language = current_language()
    return {} if language == "en" else _translated(language, request.endpoint == "board.show")


@cache
def _translated(language: str, for_board: bool) -> Messages:
    translations = catalogue(language)
    plural_form = Locale.parse(language).plural_form
    examples = {plural_form(count): count for count in range(120)}
    options = {"**.js": SCRIPT_OPTIONS}
    messages: Messages = {}
    for file, _, message, *_ in extract_from_dir(STATIC / "js", [("**.js", "javascript")], options):
        if not file.startswith("install/") and file.startswith(_BOARDS_OWN) != for_board:
            continue
        if isinstance(message, str):
            messages[message] = translations.gettext(message)
        else:
            messages[message[0]] = {
                category: translations.ngettext(message[0], message[1], count)
                for category, count in examples.items()
            }
    return messages
