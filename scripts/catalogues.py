"""Finds every sentence in the code, and merges them into the catalogues."""

import sys

from babel.messages import Catalog
from babel.messages.extract import DEFAULT_KEYWORDS, extract_from_dir
from babel.messages.pofile import read_po, write_po

from scorekeeper.folders import TRANSLATIONS
from scorekeeper.web.script_messages import SCRIPT_OPTIONS

ROOT = TRANSLATIONS.parents[1]
KEYWORDS = DEFAULT_KEYWORDS | dict.fromkeys(["Text", "Refusal", "Conflict", "Missing"])
SOURCES = {
    "scorekeeper": ("python", {}),
    "templates": ("jinja2", {"trimmed": "true", "silent": "false"}),
    "static/js": ("javascript", SCRIPT_OPTIONS),
}
ENDINGS = {"python": "**.py", "jinja2": "**.html", "javascript": "**.js"}


def sentences() -> Catalog:
    found = Catalog()
    for folder, (method, options) in SOURCES.items():
        pattern = ENDINGS[method]
        extracted = extract_from_dir(
            ROOT / folder, [(pattern, method)], {pattern: options}, KEYWORDS
        )
        for file, _line, message, _comments, context in extracted:
            found.add(message, locations=[(f"{folder}/{file}", 0)], context=context)
    return found


def update(language: str, template: Catalog) -> None:
    path = TRANSLATIONS / f"{language}.po"
    if path.exists():
        with path.open("rb") as file:
            catalogue = read_po(file)
    else:
        catalogue = Catalog(language, project="Scorekeeper", header_comment="", fuzzy=False)
    catalogue.update(template, no_fuzzy_matching=True, update_creation_date=False)
    path.parent.mkdir(exist_ok=True)
    with path.open("wb") as file:
        write_po(file, catalogue, width=0, ignore_obsolete=True, include_lineno=False)
    missing = sum(not message.string or "" in list(message.string) for message in catalogue)
    print(f"{path.name}: {missing} of {len(catalogue)} left to translate")


if __name__ == "__main__":
    template = sentences()
    for language in sorted({*sys.argv[1:], *(path.stem for path in TRANSLATIONS.glob("*.po"))}):
        update(language, template)
