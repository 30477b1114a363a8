"""The app as a real process on loopback, and a client that talks to it over HTTP."""

import json
import os
import re
import signal
import socket
import subprocess
import sys
import time
from contextlib import closing, contextmanager, suppress
from dataclasses import dataclass
from http.client import HTTPConnection, HTTPMessage
from pathlib import Path

CHECKOUT = Path(__file__).parents[2]
MODULE = [sys.executable, "-m", "scorekeeper"]


def environment(data_dir, **settings):
    """The test's own settings alone, whatever the shell has."""
    ours = ("SCOREKEEPER_", "PYTHONPATH")
    inherited = {name: value for name, value in os.environ.items() if not name.startswith(ours)}
    chosen = {"data_dir": data_dir, **settings}
    return inherited | {f"SCOREKEEPER_{k.upper()}": str(v) for k, v in chosen.items() if v}


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


def wait_until(condition, what, seconds=90):
    deadline = time.monotonic() + seconds
    while time.monotonic() < deadline:
        with suppress(OSError):
            if result := condition():
                return result
        time.sleep(0.05)
    raise AssertionError(f"Gave up waiting for {what}.")


@dataclass
class Answer:
    status_code: int
    headers: HTTPMessage
    text: str

    @property
    def json(self):
        return json.loads(self.text)


class HttpClient:
    """As much of Flask's test client as `Api` uses."""

    def __init__(self, port):
        self.port = port

    def open(self, method, path, body=None, headers=None):
        sent = {} if body is None else {"Content-Type": "application/json"}
        with closing(HTTPConnection("127.0.0.1", self.port, timeout=60)) as connection:
            content = None if body is None else json.dumps(body)
            connection.request(method, path, content, sent | (headers or {}))
            response = connection.getresponse()
            text = response.read().decode(errors="replace")
            return Answer(response.status, response.headers, text)

    def get(self, path, headers=None):
        return self.open("GET", path, headers=headers)

    def post(self, path, json):
        return self.open("POST", path, json)

    def put(self, path, json):
        return self.open("PUT", path, json)


class ServerProcess:
    """`scorekeeper serve`, or gunicorn if `workers` is given. It keeps its port across restarts."""

    def __init__(self, data_dir, *, program=MODULE, workers=None, variables=None, **settings):
        self.port = free_port()
        self.program = program
        self.command = [*program, "serve", "--host", "127.0.0.1", "--port", str(self.port)]
        if workers:
            self.command = [sys.executable, "-m", "gunicorn", "scorekeeper.wsgi:app"]
            self.command += [f"--bind=127.0.0.1:{self.port}", f"--workers={workers}"]
            self.command += ["--threads=4", "--access-logfile=-", "--no-control-socket"]
        data_dir.mkdir(exist_ok=True)
        self.log = data_dir / "output.log"
        self.options = {
            "env": environment(data_dir, **settings) | (variables or {}),
            "cwd": CHECKOUT if program is MODULE else data_dir,
        }

    def start(self):
        with self.log.open("ab") as log:
            self.process = subprocess.Popen(
                self.command, stdout=log, stderr=log, start_new_session=True, **self.options
            )
        wait_until(self._is_healthy, "the server")

    def _is_healthy(self):
        assert self.process.poll() is None, self.output
        return self.client().get("/health").status_code == 200

    def kill(self):
        """kill -9, workers included."""
        if self.process.poll() is None:
            if hasattr(os, "killpg"):
                os.killpg(self.process.pid, signal.SIGKILL)
            else:
                self.process.kill()
        self.process.wait()

    def client(self):
        return HttpClient(self.port)

    def run(self, *arguments):
        """Another command on the same data."""
        command = [*self.program, *map(str, arguments)]
        return subprocess.run(command, capture_output=True, text=True, **self.options)

    @property
    def output(self):
        return self.log.read_text(encoding="utf-8", errors="replace")

    @property
    def link(self):
        """The home group's, as a path."""
        pattern = re.compile(r"/g/\w+/")
        return (pattern.search(self.output) or pattern.search(self.run("groups").stdout))[0]


@contextmanager
def serving(data_dir, **options):
    server = ServerProcess(data_dir, **options)
    try:
        server.start()
        yield server
    finally:
        server.kill()
