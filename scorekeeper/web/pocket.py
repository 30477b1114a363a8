"""The pocket edition: the phone app as static files, for a host that runs nothing."""

import json

from jinja2 import Environment, FileSystemLoader

from ..folders import TEMPLATES
from .http.assets import CATALOGUES, app_chunks, asset_content, asset_path, assets
from .i18n.language import language_names
from .offline import ICONS, STYLES, app_files, manifest_for, worker_script

_WORKER = "service-worker.js"


def pocket_files() -> dict[str, bytes]:
    """By their paths in the folder. What names the others comes last."""
    icons = ["img/icon-apple.png", *(name for name, *_ in ICONS)]
    return {
        **{asset_path(name): asset_content(name) for name in (*app_files(), *CATALOGUES, *icons)},
        "manifest.webmanifest": json.dumps(manifest_for("Scorekeeper", "./", asset_path)).encode(),
        "index.html": _document().encode(),
        _WORKER: worker_script(offline_page=None).encode(),
    }


def is_pocket_document(content: bytes) -> bool:
    return b'<meta name="generator" content="scorekeeper pocket">' in content


def _document() -> str:
    boot = {
        "edition": "pocket",
        "root": "./",
        "api": None,
        "group": {"id": "pocket", "name": ""},
        "offers": ["home", "table", "rematch", "delete"],
        "languages": language_names(),
        "csrf": "",
        "worker": _WORKER,
        "release": assets().version,
        "data": {},
        "flash": None,
    }
    templates = Environment(loader=FileSystemLoader(TEMPLATES), autoescape=True, trim_blocks=True)
    templates.policies["json.dumps_kwargs"] = {}  # The languages keep their order.
    templates.globals.update(asset_url=asset_path, app_chunks=app_chunks)
    return templates.get_template("pocket.html").render(boot=boot, styles=STYLES)
