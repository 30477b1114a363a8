"""A Chromium for the browser tests."""

import os
import shutil
import sys

from environment import PYTHON, succeeds

NAMES = ("chromium", "chromium-browser", "google-chrome")


def find_or_install() -> str:
    """Its path, or "" for Playwright's own."""
    if found := os.environ.get("CHROMIUM") or _on_path() or _from_debian():
        return found
    # Does nothing when the browser is there already.
    if succeeds(PYTHON, "-m", "playwright", "install", "chromium"):
        return ""
    sys.exit("Chromium could not be installed. Install it, or set CHROMIUM to its path.")


def _on_path() -> str:
    return next(filter(None, map(shutil.which, NAMES)), "")


def _from_debian() -> str:
    if shutil.which("apt-get") and os.geteuid() == 0:
        unattended = {**os.environ, "DEBIAN_FRONTEND": "noninteractive"}
        succeeds("apt-get", "update", "-qq")
        succeeds("apt-get", "install", "-qq", "chromium", "fonts-dejavu-core", env=unattended)
        # Apart, since the tests only run quicker with it and not every release has it.
        succeeds("apt-get", "install", "-qq", "chromium-headless-shell", env=unattended)
    return _on_path()
