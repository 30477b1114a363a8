"""Finds every sentence in the code, and merges them into the catalogues."""

import ast
import re
import sys
from collections.abc import Iterator, Sequence
from pathlib import Path

from babel.messages import Catalog, Message
from babel.messages.extract import extract_from_dir
from babel.messages.pofile import read_po, write_po

from scorekeeper.folders import TRANSLATIONS
from scorekeeper.rules import data

ROOT = TRANSLATIONS.parents[1]
# How many of a call's first arguments are sentences. `__init__` is a Refusal's subclass.
CALLS = dict.fromkeys(["Text", "Refusal", "Conflict", "Missing", "__init__", "gettext"], 1)
CALLS["ngettext"] = 2
TEMPLATE_OPTIONS = {"**.html": {"trimmed": "true", "silent": "false"}}
_STRING = r""""(?:[^"\\]|\\.)*"|'(?:[^'\\]|\\.)*'"""
_FRENCH_SPACE = re.compile(r"(?<=[^\s?!])\s?(?=[:;?!]+(\s|$))|(?<=\S)\s?(?=»)|(?<=«)\s?")
_TYPESCRIPT_CALL = re.compile(rf"\b_\(\s*({_STRING})|\bngettext\(\s*({_STRING}),\s*({_STRING})")


def sentences() -> Catalog:
    found = Catalog()
    for path in sorted((ROOT / "scorekeeper").rglob("*.py")):
        for sentence in _in_python(path):
            found.add(sentence, locations=[(path.relative_to(ROOT).as_posix(), 0)])
    for sentence in data.sentences():
        found.add(sentence, locations=[("scorekeeper/rules/data", 0)])
    in_templates = extract_from_dir(ROOT / "templates", [("**.html", "jinja2")], TEMPLATE_OPTIONS)
    for file, _line, message, _comments, _context in in_templates:
        found.add(message, locations=[(f"templates/{file}", 0)])
    for path in sorted((ROOT / "static/js").rglob("*.ts")):
        for sentence in in_typescript(path.read_text("utf-8")):
            found.add(sentence, locations=[(path.relative_to(ROOT).as_posix(), 0)])
    return found


def in_typescript(source: str) -> Iterator[str | tuple[str, ...]]:
    """Babel's own reader misses a call inside another, and knows no types."""
    for call in _TYPESCRIPT_CALL.finditer(source):
        texts = tuple(ast.literal_eval(text) for text in call.groups() if text)
        yield texts if len(texts) > 1 else texts[0]


def _in_python(path: Path) -> Iterator[str | tuple[str, ...]]:
    """Babel's own reader misses `super().__init__(…)`, and warns of every f-string argument."""
    for node in ast.walk(ast.parse(path.read_text("utf-8"))):
        if isinstance(node, ast.Call):
            count = CALLS.get(ast.unparse(node.func).rpartition(".")[2], 0)
            if texts := [str(a.value) for a in node.args[:count] if isinstance(a, ast.Constant)]:
                yield texts[0] if count == 1 else tuple(texts)


def forms(text: str | Sequence[str] | None) -> list[str]:
    """A sentence alone, or its singular and plurals."""
    return [text] if isinstance(text, str) else list(text or [""])


def with_french_spaces(message: Message) -> list[str]:
    """A no-break space before : ; ? ! and inside « », but not in 20:15 or in a name."""
    if message.id in ("", "Teams!"):
        return forms(message.string)
    return [_FRENCH_SPACE.sub("\N{NO-BREAK SPACE}", form) for form in forms(message.string)]


def update(language: str, template: Catalog) -> None:
    path = TRANSLATIONS / f"{language}.po"
    if path.exists():
        with path.open("rb") as file:
            catalogue = read_po(file)
    else:
        catalogue = Catalog(language, project="Scorekeeper", header_comment="", fuzzy=False)
        catalogue.version = catalogue.last_translator = catalogue.language_team = ""
        catalogue.msgid_bugs_address = ""
        catalogue.revision_date = catalogue.creation_date
    catalogue.update(template, no_fuzzy_matching=True, update_creation_date=False)
    if language == "fr":
        for message in catalogue:
            spaced = with_french_spaces(message)
            message.string = tuple(spaced) if message.pluralizable else spaced[0]
    path.parent.mkdir(exist_ok=True)
    with path.open("wb") as file:
        write_po(file, catalogue, width=0, ignore_obsolete=True, include_lineno=False)
    missing = sum(not all(forms(message.string)) for message in catalogue)
    print(f"{path.name}: {missing} of {len(catalogue)} left to translate")


if __name__ == "__main__":
    template = sentences()
    for language in sorted({*sys.argv[1:], *(path.stem for path in TRANSLATIONS.glob("*.po"))}):
        update(language, template)
