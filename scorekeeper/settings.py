"""Settings, read from SCOREKEEPER_* environment variables."""

import os
import secrets
from dataclasses import dataclass
from pathlib import Path

from platformdirs import user_data_path


@dataclass(frozen=True)
class Settings:
    data_dir: Path
    database_url: str | None = None

    @classmethod
    def from_environment(cls) -> "Settings":
        data_dir = os.environ.get("SCOREKEEPER_DATA_DIR") or user_data_path("scorekeeper", False)
        return cls(
            Path(data_dir).expanduser().absolute(),
            os.environ.get("SCOREKEEPER_DATABASE_URL") or None,
        )

    @property
    def database(self) -> str:
        return self.database_url or f"sqlite:///{self.data_dir / 'scorekeeper.sqlite3'}"

    def secret(self) -> str:
        path = self.data_dir / "secret"
        if not path.exists():
            self.data_dir.mkdir(parents=True, exist_ok=True, mode=0o700)
            path.write_text(secrets.token_hex(32))
        return path.read_text()
