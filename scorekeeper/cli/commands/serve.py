"""`scorekeeper serve`."""

import logging
import signal
import socket
import sys
import webbrowser
from contextlib import suppress
from threading import Thread
from urllib.parse import urlsplit

import click
import waitress
from flask import Flask

from ...actions.groups import home_group
from ...lan import lan_addresses
from ...settings import Settings
from ...store.database import db
from ...web import create_app
from ..address import (
    DEFAULT_PORT,
    EVERY_INTERFACE,
    allow_colours,
    listen,
    qr_text,
    remember_address,
    url_of,
)
from ..context import point_to_other_groups
from ..upkeep import get_ready, start_chores

MOST_CONNECTIONS = 500  # select() fails at 512 on Windows
# Browsers leave spare connections open, which count towards the limit. A proxy must close
# its own sooner, as deploy/Caddyfile does.
IDLE_SECONDS = 30
# For the database's connections, templates and uploads.
_OTHER_FILES = 96
_WANTED_FILES = 2048


@click.command("serve")
@click.option("--host", default=EVERY_INTERFACE, help="Listen on this address only.")
@click.option("--port", default=DEFAULT_PORT, type=click.IntRange(0, 65535), show_default=True)
@click.option("--no-browser", is_flag=True, help="Do not open the browser.")
def serve_command(host: str, port: int, no_browser: bool) -> None:
    """Serve the app, and print the home group's link and QR code."""
    settings = Settings.from_environment()
    with listen(host, port) as listener:
        app = create_app(settings)
        app.config["LISTENS_ON"] = listener.getsockname()[0]
        get_ready(app)
        port = listener.getsockname()[1]
        # On a full disk the games can still be read.
        with suppress(OSError):
            remember_address(settings, host, port)
        with app.app_context():
            link = f"{settings.public_url or url_of(host, port)}/g/{home_group().key}/"
            _announce(link, settings, _other_links(link, host, settings))
            point_to_other_groups()
        if not no_browser and _is_terminal():
            Thread(target=_open_browser, args=[link], daemon=True).start()
        start_chores(app)
        _serve(app, listener, settings)
    # Closing folds SQLite's log into the database file, which alone then holds every round.
    with app.app_context():
        db.engine.dispose()


def _other_links(link: str, host: str, settings: Settings) -> list[str]:
    if settings.public_url or host not in (EVERY_INTERFACE, "::"):
        return []
    parts = urlsplit(link)
    others = (each for each in lan_addresses() if each != parts.hostname)
    return [parts._replace(netloc=f"{each}:{parts.port}").geturl() for each in others]


def _announce(link: str, settings: Settings, others: list[str]) -> None:
    allow_colours()
    click.echo(qr_text(link, sys.stdout.encoding or "ascii"))
    if urlsplit(link).hostname in ("127.0.0.1", "::1", "localhost"):
        click.echo(f"\nOnly this computer can open\n\n  {link}\n")
    else:
        click.echo(f"\nScan the code with a phone on the same network, or open\n\n  {link}\n")
    if others:
        listed = "".join(f"  {each}\n" for each in others)
        click.echo(f"If a phone cannot open that, try this computer's other addresses:\n\n{listed}")
    click.echo(f"The data directory is {settings.data_dir}. Press Ctrl+C to stop.")


def _is_terminal() -> bool:
    return sys.stdout.isatty()


def _open_browser(link: str) -> None:
    with suppress(webbrowser.Error):
        browser = webbrowser.get()
        # A text browser, as on a server without a screen, would take over the terminal.
        if browser.name not in ("www-browser", "links", "elinks", "lynx", "w3m"):
            browser.open(link)


def _serve(app: Flask, listener: socket.socket, settings: Settings) -> None:
    # A queue is normal when a club's phones all ask at once.
    logging.getLogger("waitress.queue").setLevel(logging.ERROR)
    # Waitress finishes the requests in hand when it sees this exit.
    signal.signal(signal.SIGTERM, lambda *_: sys.exit(0))
    connections = connection_limit()
    if connections < MOST_CONNECTIONS:
        click.echo(
            f"The limit of open files allows {connections} connections at once. "
            "For more, raise it with `ulimit -n`.",
            err=True,
        )
    waitress.serve(
        app,
        sockets=[listener],
        threads=8,
        connection_limit=connections,
        asyncore_use_poll=True,
        channel_timeout=IDLE_SECONDS,
        cleanup_interval=10,
        # Far above the app's own limits, so that it is the app that explains a refusal.
        max_request_body_size=64 * 1024 * 1024,
        max_request_header_size=32 * 1024,
        clear_untrusted_proxy_headers=not settings.behind_proxy,
    )


def connection_limit() -> int:
    """How many connections fit into the open files that this process may have.

    It first raises that limit where it may, since macOS starts with 256.
    """
    if sys.platform == "win32":
        return MOST_CONNECTIONS
    import resource

    def allowed(limit: int) -> int:
        return _WANTED_FILES if limit == resource.RLIM_INFINITY else min(limit, _WANTED_FILES)

    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    if allowed(soft) < allowed(hard):
        with suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (allowed(hard), hard))
    files = allowed(resource.getrlimit(resource.RLIMIT_NOFILE)[0])
    return min(MOST_CONNECTIONS, max(files - _OTHER_FILES, files // 4))
