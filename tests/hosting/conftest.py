"""Real nginx in front of the app, set up from the example in deploy/."""

import os
import shutil
import socket
import subprocess
from contextlib import contextmanager

import pytest

from tests.support.chromium import PLAIN_HOST, launched
from tests.support.processes import CHECKOUT, free_port, wait_until

MAIN_CONFIGURATION = """
daemon off;
master_process off;
pid nginx.pid;
error_log error.log;
events {}
http {
    access_log access.log;
    client_body_temp_path body;
    proxy_temp_path proxy;
    fastcgi_temp_path fastcgi;
    uwsgi_temp_path uwsgi;
    scgi_temp_path scgi;
    include site.conf;
}
"""


@pytest.fixture(scope="module")
def browser():
    # The certificate is the test's own, and a service worker needs one that is accepted.
    with launched("--ignore-certificate-errors") as browser:
        yield browser


@pytest.fixture
def nginx(tmp_path):
    """`with nginx(server, prefix) as origin`. Its logs are in tmp_path/nginx."""
    folder = tmp_path / "nginx"
    folder.mkdir()
    certificate = ["req", "-x509", "-nodes", "-newkey", "rsa:2048", "-subj", f"/CN={PLAIN_HOST}"]
    files = ["-keyout", "privkey.pem", "-out", "fullchain.pem"]
    subprocess.run(["openssl", *certificate, *files], cwd=folder, check=True, capture_output=True)
    (folder / "nginx.conf").write_text(MAIN_CONFIGURATION)
    program = shutil.which("nginx", path=f"{os.environ['PATH']}:/usr/sbin")
    assert program, "These tests need nginx."

    @contextmanager
    def nginx(server, prefix):
        port = free_port()
        site = (CHECKOUT / "deploy" / "nginx.conf").read_text()
        for example, ours in {
            "listen 443": f"listen 127.0.0.1:{port}",
            "/etc/ssl/scorekeeper": str(folder),
            "127.0.0.1:8000": f"127.0.0.1:{server.port}",
            "location / ": f"location {prefix}/ ",
            'X-Forwarded-Prefix ""': f'X-Forwarded-Prefix "{prefix}"',
        }.items():
            assert example in site
            site = site.replace(example, ours)
        (folder / "site.conf").write_text(site)
        command = [program, "-p", folder, "-c", "nginx.conf", "-e", "error.log"]
        with subprocess.Popen(command) as process:
            try:
                wait_until(lambda: accepts_connections(port), "nginx")
                yield f"https://{PLAIN_HOST}:{port}"
            finally:
                process.terminate()

    return nginx


def accepts_connections(port):
    with socket.create_connection(("127.0.0.1", port)):
        return True
