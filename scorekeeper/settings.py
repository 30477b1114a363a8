"""Settings, read from SCOREKEEPER_* environment variables. docs/hosting.md lists them."""

import os
import re
import secrets
import tempfile
from dataclasses import dataclass
from pathlib import Path

from platformdirs import user_data_path
from sqlalchemy import URL, make_url
from sqlalchemy.exc import ArgumentError

from .files import locked, written_whole

_ON, _OFF = ("1", "true", "yes", "on"), ("0", "false", "no", "off")


class SetupError(Exception):
    """Something that the host must put right. The message says how."""


@dataclass(frozen=True)
class Settings:
    data_dir: Path
    database_url: str | None = None
    public_url: str | None = None
    behind_proxy: bool = False
    invite_only: bool = False
    rate_limits: bool = True

    @classmethod
    def from_environment(cls) -> "Settings":
        data_dir = _text("DATA_DIR") or user_data_path("scorekeeper", False)
        return cls(
            Path(data_dir).expanduser().absolute(),
            database_url=_text("DATABASE_URL"),
            public_url=_web_address("PUBLIC_URL"),
            behind_proxy=switch("BEHIND_PROXY"),
            invite_only=switch("INVITE_ONLY"),
            rate_limits=switch("RATE_LIMITS", default=True),
        )

    @property
    def database(self) -> URL:
        if not self.database_url:
            return URL.create("sqlite", database=str(self.data_dir / "scorekeeper.sqlite3"))
        try:
            url = make_url(self.database_url)
        except (ArgumentError, ValueError):
            url = None
        if url and url.get_backend_name() in ("postgres", "postgresql"):
            return url.set(drivername="postgresql+psycopg")
        if url and url.drivername == "sqlite" and Path(url.database or "").is_absolute():
            return url
        raise SetupError(
            "SCOREKEEPER_DATABASE_URL must look like postgresql://user:password@host/database."
        )

    def prepare_data_dir(self) -> None:
        try:
            self.data_dir.mkdir(parents=True, exist_ok=True, mode=0o700)
            tempfile.TemporaryFile(dir=self.data_dir).close()
        except OSError as error:
            raise SetupError(
                f"Cannot write to the data directory {self.data_dir} ({error.strerror}). "
                "Set SCOREKEEPER_DATA_DIR to a folder that you may write to."
            ) from None

    def secret(self) -> str:
        """Signs the forms' cookie. Workers that start together all get the same one."""
        path = self.data_dir / "secret"
        with locked(self.data_dir / "secret.lock"):
            if not (path.exists() and path.stat().st_size):
                with written_whole(path) as draft:
                    draft.write_text(secrets.token_hex(32))
            return path.read_text()


def switch(name: str, *, default: bool = False) -> bool:
    value = _text(name)
    if value is None:
        return default
    if value.lower() not in _ON + _OFF:
        raise SetupError(f"SCOREKEEPER_{name} must be on or off, not {value!r}.")
    return value.lower() in _ON


def _web_address(name: str) -> str | None:
    value = _text(name)
    if value and not re.fullmatch(r"https?://[^\s/?#]+[^\s?#]*", value):
        raise SetupError(f"SCOREKEEPER_{name} must look like https://example.org/uno.")
    return value and value.rstrip("/")


def _text(name: str) -> str | None:
    return os.environ.get(f"SCOREKEEPER_{name}", "").strip() or None
