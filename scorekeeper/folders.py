"""Folders that lie inside the package when installed, and beside it in a checkout."""

from pathlib import Path

_PACKAGE = Path(__file__).parent
_ROOT = _PACKAGE if (_PACKAGE / "templates").is_dir() else _PACKAGE.parent

MIGRATIONS = _ROOT / "migrations"
STATIC = _ROOT / "static"
TEMPLATES = _ROOT / "templates"
TRANSLATIONS = _PACKAGE / "translations"
