"""What makes the app installable and lets it open offline, with a server or without one."""

import json
from collections.abc import Callable, Iterable
from typing import Any

from .http.assets import asset_path, assets, catalogues_of, files_of
from .i18n.language import LANGUAGES, language_tag

FIRST_STYLES = ("css/base.css", "css/board.css")
LATER_STYLES = ("css/fields.css", "css/chart.css", "css/screens.css")
ICONS = (
    ("img/icon-192.png", 192, "any"),
    ("img/icon-512.png", 512, "any"),
    ("img/icon-maskable.png", 512, "maskable"),
)
_NIGHT = "#17132e"


def app_files() -> list[str]:
    """All that the phone app needs in English."""
    return [*FIRST_STYLES, *LATER_STYLES, "img/icon.svg", *files_of("main")]


def later_script() -> str:
    """What static/js/screens/later.ts has become."""
    return next(name for name in files_of("main") if name.startswith("dist/later-"))


def worker_script(files: Iterable[str], offline_page: str | None) -> str:
    """See static/js/worker/release.ts. Browsers install it anew whenever its text changes."""
    release = {
        "version": assets().version,
        "files": [asset_path(name) for name in files],
        "sentences": {
            language_tag(each): [*map(asset_path, catalogues_of(each))] for each in LANGUAGES
        },
        "offlinePage": offline_page,
    }
    return f"self.release = {json.dumps(release)};\n{assets().files['dist/worker.js'].decode()}"


def manifest_for(name: str, link: str, url_of: Callable[[str], str]) -> dict[str, Any]:
    return {
        "name": name,
        "start_url": link,
        # Android tells installed apps apart by this, so no two groups may share it.
        "scope": link,
        "display": "standalone",
        "background_color": _NIGHT,
        "theme_color": _NIGHT,
        "icons": [
            {"src": url_of(icon), "sizes": f"{size}x{size}", "type": "image/png", "purpose": use}
            for icon, size, use in ICONS
        ],
    }
