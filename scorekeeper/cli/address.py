"""Where the server listens, and the address to print for it."""

import errno
import socket
from contextlib import suppress

import click

from ..files import written_whole
from ..lan import lan_address
from ..settings import Settings

EVERY_INTERFACE = "0.0.0.0"
DEFAULT_PORT = 8000


def listen(host: str, port: int) -> socket.socket:
    """Not left to waitress, which on Windows would share a port that is taken."""
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    both = host == "::" and socket.has_dualstack_ipv6()
    try:
        return socket.create_server((host, port), family=family, dualstack_ipv6=both)
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            advice = f"Port {port} is in use. Stop what runs there, or choose another with --port."
        elif error.errno == errno.EACCES:
            advice = f"You may not use port {port}. Choose one above 1023 with --port."
        else:
            advice = f"Cannot listen on {host}. Give --host one of this machine's addresses."
        raise click.ClickException(advice) from None


def remember_address(settings: Settings, host: str, port: int) -> None:
    with written_whole(settings.data_dir / "address") as draft:
        draft.write_text(f"{host} {port}", encoding="utf-8")


def base_url(settings: Settings) -> str:
    """The public address if there is one, else where the server last listened."""
    host, port = EVERY_INTERFACE, str(DEFAULT_PORT)
    with suppress(FileNotFoundError, ValueError):
        host, port = (settings.data_dir / "address").read_text(encoding="utf-8").split()
    return settings.public_url or url_of(host, port)


def url_of(host: str, port: int | str) -> str:
    if host in (EVERY_INTERFACE, "::"):
        # Asked each time: a laptop moves between networks.
        host = lan_address() or "localhost"
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"
