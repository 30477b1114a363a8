"""The reader's language. Catalogues are read from their .po files, so nothing needs building."""

import re
from collections.abc import Mapping
from contextlib import suppress
from functools import cache
from gettext import GNUTranslations, NullTranslations
from io import BytesIO
from typing import Any

from babel import Locale
from babel.dates import format_date
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po
from flask import Flask, Response, g, request
from markupsafe import Markup

from ...folders import TRANSLATIONS
from ...rules.messages import Text, figure

COOKIE = "scorekeeper_language"
# As gettext and Babel write them: "de", "pt_BR".
LANGUAGES = ("en", *sorted(path.stem for path in TRANSLATIONS.glob("*.po")))
_ELIDABLE = re.compile(r"\b([Dd]|[Qq]u)e (?=%\((\w+)\)s)")
_VOWEL = re.compile("[aeiouàâäæéèêëîïôöœùûü]|y[^aeiouéè]", re.IGNORECASE)


class Sentence(str):
    """A translation to be filled with `%`. In French, "de East" then becomes "d’East"."""

    def __mod__(self, values: Any) -> str:
        return str(self.fitted_to(values) % values)

    def as_markup(self, values: Mapping[str, object]) -> Markup:
        """The values are escaped. A test keeps markup out of the catalogues."""
        return Markup(self.fitted_to(values)) % values

    def fitted_to(self, values: Mapping[str, object]) -> str:
        def elided(found: re.Match[str]) -> str:
            return f"{found[1]}’" if _VOWEL.match(str(values[found[2]])) else found[0]

        text = str(self)
        return _ELIDABLE.sub(elided, text) if current_language() == "fr" else text


def init_app(app: Flask) -> None:
    app.add_template_global(_gettext_as_markup, "_")
    app.add_template_global(_ngettext_as_markup, "ngettext")
    app.add_template_filter(say)
    app.add_template_global(current_language)
    app.add_template_global(language_names)
    app.add_template_global(language_tag)
    app.after_request(_vary_by_language)


def current_language() -> str:
    language: str | None = g.get("language")
    if language is None:
        chosen = request.cookies.get(COOKIE)
        wanted = map(_nearest_language, _accepted())
        language = g.language = next(
            (each for each in (chosen, *wanted) if each in LANGUAGES), "en"
        )
    return language


def language_tag(language: str) -> str:
    """As browsers write it: "pt-BR"."""
    return language.replace("_", "-")


@cache
def language_names() -> dict[str, str]:
    """Each one's own name, by its tag."""
    return {language_tag(each): _own_name(each) for each in LANGUAGES}


def _own_name(language: str) -> str:
    """With its region only if that tells it from another."""
    locale = Locale.parse(language)
    is_alone = len(_variants_of(language)) == 1
    name = (locale.language_name if is_alone else locale.display_name) or language
    return name[0].upper() + name[1:]


def _nearest_language(tag: str) -> str | None:
    """Another region's Portuguese serves a reader better than English does."""
    wanted = tag.lower().replace("-", "_")
    return min(_variants_of(wanted), key=lambda each: each.lower() != wanted, default=None)


def _variants_of(language: str) -> list[str]:
    return [each for each in LANGUAGES if each.split("_")[0] == language.split("_")[0]]


def _accepted() -> list[str]:
    return [tag for tag, quality in request.accept_languages if quality]


@cache
def catalogue(language: str) -> NullTranslations:
    with suppress(FileNotFoundError), (TRANSLATIONS / f"{language}.po").open("rb") as source:
        compiled = BytesIO()
        write_mo(compiled, read_po(source))
        compiled.seek(0)
        return GNUTranslations(compiled)
    return NullTranslations()


def say(text: Text) -> str:
    return text.render(translate, lambda day: format_date(day, "long", current_language()))


def gettext(template: str, /, **values: object) -> str:
    return translate(template) % values


def ngettext(singular: str, plural: str, num: int, /, **values: object) -> str:
    return _translate_plural(singular, plural, num) % {"num": figure(num), **values}


def translate(template: str) -> Sentence:
    return Sentence(catalogue(current_language()).gettext(template))


def _translate_plural(singular: str, plural: str, num: int) -> Sentence:
    return Sentence(catalogue(current_language()).ngettext(singular, plural, abs(num)))


def _gettext_as_markup(template: str, /, **values: object) -> Markup:
    return translate(template).as_markup(values)


def _ngettext_as_markup(singular: str, plural: str, num: int, /, **values: object) -> Markup:
    return _translate_plural(singular, plural, num).as_markup({"num": figure(num), **values})


def _vary_by_language(response: Response) -> Response:
    if "language" in g:
        response.vary.add("Accept-Language")
    return response
