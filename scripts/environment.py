"""Keeps .venv in step with the pinned requirements. Needs only the standard library."""

import hashlib
import os
import shutil
import subprocess
import sys
from pathlib import Path
from typing import Any, NoReturn

ROOT = Path(__file__).resolve().parent.parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")


def prepare(name: str) -> None:
    """Install requirements/NAME.txt and the app, unless nothing has changed since last time."""
    pins = ROOT / "requirements" / f"{name}.txt"
    wanted = hashlib.sha256(pins.read_bytes() + (ROOT / "pyproject.toml").read_bytes()).hexdigest()
    stamp = VENV / f"installed-{name}"
    if not _is_usable():
        _create()
    if stamp.exists() and stamp.read_text() == wanted:
        return
    print("Installing into .venv. This is needed once, and takes a minute.", file=sys.stderr)
    pip = [str(PYTHON), "-m", "pip", "install", "--quiet", "--disable-pip-version-check"]
    if not succeeds(*pip, "--requirement", pins, "--editable", ROOT):
        sys.exit("The installation failed. Check the internet connection, and try again.")
    stamp.write_text(wanted)


def succeeds(*command: "str | Path", **options: Any) -> bool:
    try:
        return subprocess.run(command, **options).returncode == 0
    except KeyboardInterrupt:
        sys.exit("Stopped. Run it again to go on.")


def hand_over(*arguments: str) -> NoReturn:
    """Become the environment's Python, so that signals and the exit status are its own."""
    command = [str(PYTHON), *arguments]
    if os.name != "nt":
        os.execv(command[0], command)
    try:
        sys.exit(subprocess.call(command))
    except KeyboardInterrupt:
        sys.exit(0)


def _is_usable() -> bool:
    """An environment breaks when the checkout moves or its Python is removed."""
    place = VENV / "made-for"
    return PYTHON.exists() and place.exists() and place.read_bytes() == os.fsencode(ROOT)


def _create() -> None:
    if not succeeds(_recent_python(), "-m", "venv", "--clear", VENV):
        sys.exit("Python could not make .venv. On Debian or Ubuntu, install python3-venv.")
    (VENV / "made-for").write_bytes(os.fsencode(ROOT))


def _recent_python() -> str:
    """`python3` may be the system's old one, with a newer one installed beside it."""
    others = (shutil.which(f"python3.{minor}") for minor in range(11, 20))
    check = "import sys; sys.exit(sys.version_info < (3, 11))"
    for python in filter(None, (sys.executable, *others)):
        if succeeds(python, "-c", check, stderr=subprocess.DEVNULL):
            return python
    sys.exit("Scorekeeper needs Python 3.11 or newer. Install it, and try again.")
