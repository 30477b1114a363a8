"""Real Caddy in front of the app, with deploy/Caddyfile and its own authority."""

import os
import re
import shutil
import subprocess
from contextlib import closing, contextmanager

import pytest
from playwright.sync_api import Error, sync_playwright

from scorekeeper.cli.commands.serve import IDLE_SECONDS
from tests.support.chromium import CHROMIUM_ARGUMENTS, PLAIN_HOST
from tests.support.phone import Phone
from tests.support.processes import CHECKOUT, HttpClient, free_port, serving, wait_until


class Caddy:
    def __init__(self, folder, server):
        http, https = free_port(), free_port()
        self.folder, self.plain = folder, HttpClient(http)
        self.origin = f"https://{PLAIN_HOST}:{https}"
        text = (CHECKOUT / "deploy" / "Caddyfile").read_text()
        for example, ours in {
            "admin off": f"admin off\nhttp_port {http}\nhttps_port {https}\ndefault_bind 127.0.0.1",
            "app:8000": f"127.0.0.1:{server.port}",
            "/data/caddy": str(folder / "caddy"),
        }.items():
            assert example in text
            text = text.replace(example, ours)
        (folder / "Caddyfile").write_text(text)
        variables = {"SCOREKEEPER_NAME": PLAIN_HOST, "SCOREKEEPER_CERTIFICATES": "local_certs"}
        variables |= dict.fromkeys(("XDG_DATA_HOME", "XDG_CONFIG_HOME"), str(folder))
        with (folder / "log").open("w") as log:
            self.process = subprocess.Popen(
                ["caddy", "run"], cwd=folder, env=os.environ | variables, stderr=log
            )

    def get(self, path):
        return self.plain.get(path, {"Host": PLAIN_HOST})

    def close(self):
        self.process.kill()
        self.process.wait()


@contextmanager
def phone_at(origin, home):
    """A browser with a home folder of its own, where it looks for trusted authorities."""
    with sync_playwright() as playwright:
        context = playwright.chromium.launch_persistent_context(
            home / "profile",
            executable_path=os.environ.get("CHROMIUM") or shutil.which("chromium"),
            args=CHROMIUM_ARGUMENTS,
            env=os.environ | {"HOME": str(home)},
            viewport={"width": 360, "height": 640},
            has_touch=True,
            locale="en-GB",
        )
        with closing(context):
            yield Phone(context.new_page(), origin)


def trust(certificate, home):
    (store := home / ".pki" / "nssdb").mkdir(parents=True)
    certutil = ["certutil", "-d", f"sql:{store}"]
    subprocess.run([*certutil, "-N", "--empty-password"], check=True)
    subprocess.run([*certutil, "-Aan", "Caddy", "-t", "C,,"], input=certificate, check=True)


def test_caddy_closes_an_idle_connection_before_the_app_does():
    command = ["caddy", "adapt", "--config", CHECKOUT / "deploy" / "Caddyfile"]
    variables = os.environ | {"SCOREKEEPER_NAME": PLAIN_HOST}
    understood = subprocess.check_output(command, env=variables, text=True)
    (nanoseconds,) = re.findall(r'"keep_alive":\{"idle_timeout":(\d+)', understood)
    assert 0 < int(nanoseconds) / 1e9 < IDLE_SECONDS


def test_a_phone_that_trusts_caddy_installs_the_app_and_plays_without_the_server(tmp_path):
    with (
        serving(tmp_path / "data", behind_proxy="on") as server,
        closing(Caddy(tmp_path, server)) as caddy,
    ):
        link = server.link
        wait_until(lambda: "certificate obtained" in (tmp_path / "log").read_text(), "Caddy")
        assert caddy.get(link).headers["Location"] == f"https://{PLAIN_HOST}{link}"
        assert caddy.get("/root.key").status_code == 308
        with (
            phone_at(caddy.origin, tmp_path / "stranger") as stranger,
            pytest.raises(Error, match="CERT_AUTHORITY_INVALID"),
        ):
            stranger.open(link)

        trust(caddy.get("/root.crt").text.encode(), tmp_path / "home")
        with phone_at(caddy.origin, tmp_path / "home") as phone:
            page = phone.open(link).page
            wait_until(lambda: page.evaluate("!!navigator.serviceWorker.controller"), "the worker")
            devtools = page.context.new_cdp_session(page)
            assert devtools.send("Page.getInstallabilityErrors")["installabilityErrors"] == []
            forged = (
                "(url) => fetch(url, {headers: {'X-Forwarded-Prefix': '/x'}}).then(a => a.text())"
            )
            assert "/x/" not in page.evaluate(forged, f"{link}settings")

            server.kill()
            assert (
                page.evaluate("(url) => fetch(url).then(a => a.status)", f"{link}api/group") == 502
            )
            caddy.close()
            phone.open(link).tap("New game")
            for seat, name in enumerate(("North", "East", "South", "West"), 1):
                page.get_by_label(f"Player {seat}", exact=True).fill(name)
            phone.tap("Start game")
            phone.enter_reference_round()
            page.reload()
            phone.sees_totals(164, 0, 0, 0, unsent=True)
    assert link.split("/")[2] not in (tmp_path / "log").read_text()
