"""What the scripts decide to run. Nothing is installed here; CI starts from a real empty .venv."""

import shutil
import sys
from importlib import import_module

import pytest

from tests.support.processes import CHECKOUT


@pytest.fixture
def checkout(tmp_path, monkeypatch):
    for folder in ("scripts", "requirements"):
        shutil.copytree(CHECKOUT / folder, tmp_path / folder)
    shutil.copy(CHECKOUT / "pyproject.toml", tmp_path)
    monkeypatch.syspath_prepend(tmp_path / "scripts")
    yield tmp_path
    for name in ("environment", "chromium"):
        sys.modules.pop(name, None)


@pytest.fixture
def ran(checkout, monkeypatch):
    """Each command that the scripts run, noted in place of running it."""
    environment, commands = import_module("environment"), []

    def succeeds(*command, **_options):
        commands.append(" ".join(map(str, command)))
        if "venv" in command:
            environment.PYTHON.parent.mkdir(parents=True, exist_ok=True)
            environment.PYTHON.touch()
        return True

    monkeypatch.setattr(environment, "succeeds", succeeds)
    return commands


def test_it_installs_once_and_again_when_the_pins_change(checkout, ran):
    def installs_so_far():
        import_module("environment").prepare("app")
        return sum("pip install" in command for command in ran)

    assert [installs_so_far(), installs_so_far()] == [1, 1]
    (checkout / "requirements" / "app.txt").write_text("flask==3.1.0\n")
    assert [installs_so_far(), installs_so_far()] == [2, 2]


def test_an_installation_that_failed_is_tried_again(ran, monkeypatch):
    environment = import_module("environment")
    noting = environment.succeeds
    with monkeypatch.context() as offline:
        offline.setattr(environment, "succeeds", lambda *c, **o: "pip" not in c and noting(*c))
        with pytest.raises(SystemExit, match="installation failed"):
            environment.prepare("app")
    environment.prepare("app")
    assert "pip install" in ran[-1]


@pytest.mark.parametrize(
    ("programs", "user", "installs"),
    [
        (["chromium", "apt-get"], 0, []),
        (["apt-get"], 0, ["apt-get", "apt-get"]),
        (["apt-get"], 1000, ["playwright"]),
        ([], 0, ["playwright"]),
    ],
)
def test_chromium_is_found_or_installed(ran, monkeypatch, programs, user, installs):
    def which(name):
        from_debian = name == "chromium" and any("apt-get install" in each for each in ran)
        return f"/bin/{name}" if name in programs or from_debian else None

    monkeypatch.delenv("CHROMIUM", raising=False)
    monkeypatch.setattr("shutil.which", which)
    monkeypatch.setattr("os.geteuid", lambda: user, raising=False)
    path = import_module("chromium").find_or_install()
    assert [each.partition(" install ")[0].split()[-1] for each in ran if " install " in each] == (
        installs
    )
    assert path == ("" if installs == ["playwright"] else "/bin/chromium")
