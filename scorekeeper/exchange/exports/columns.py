"""The CSV and XLSX exports: a score sheet for people, whose last column brings it back whole."""

from ..words import BY_LANGUAGE

_EXPORTS = {language: words["export"] for language, words in BY_LANGUAGE.items()}
# The columns before and after the players', by language.
BEFORE = {language: tuple(each["before"]) for language, each in _EXPORTS.items()}
AFTER = {language: tuple(each["after"]) for language, each in _EXPORTS.items()}
BONUSES = {language: each["bonuses"] for language, each in _EXPORTS.items()}  # if there are any
SEPARATORS = {language: each["separator"] for language, each in _EXPORTS.items()}
DATA = "Scorekeeper data"
WORKSHEET = "Scorekeeper"
