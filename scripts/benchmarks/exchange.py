"""Import and export at ten times the size, without the interpreter's own start."""

import time
import tracemalloc
from collections.abc import Callable, Iterator
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from click.testing import CliRunner

from scorekeeper.cli import main

from . import Figure
from .server import PLAYERS

SMALL = 2000
FORMATS = ("json", "csv", "xlsx")

Meter = Callable[[Path, list[str]], float]


def measure() -> Iterator[Figure]:
    _round_trip(100, _seconds)  # imports the modules
    for what, meter, unit in (("time", _seconds, "s"), ("memory", _megabytes, "MB")):
        small, large = _round_trip(SMALL, meter), _round_trip(10 * SMALL, meter)
        for work in small:
            detail = f"{large[work]:.2f} {unit} against {small[work]:.2f} {unit}"
            name = f"{work}, {10 * SMALL:,} rounds / {SMALL:,}: {what}"
            yield Figure(name, large[work] / small[work], 12, "×", detail)


def _round_trip(rounds: int, meter: Meter) -> dict[str, float]:
    with TemporaryDirectory() as name:
        folder = Path(name)
        (folder / "sheet.csv").write_text(_sheet(rounds))
        importing = ["import", str(folder / "sheet.csv"), "--method", "A"]
        costs = {"Import sheet": meter(folder / "data", importing)}
        for ending in FORMATS:
            file = str(folder / f"export.{ending}")
            costs[f"Export {ending}"] = meter(folder / "data", ["export", file])
            costs[f"Import {ending}"] = meter(folder / ending, ["import", file])
    return costs


def _sheet(rounds: int) -> str:
    random, rows = Random(1), [PLAYERS]
    for _ in range(rounds):
        rows.append(random.sample(["0", *(str(random.randint(1, 80)) for _ in range(3))], 4))
    return "\n".join(map(",".join, rows))


def _run(data_dir: Path, arguments: list[str]) -> None:
    settings = {"SCOREKEEPER_DATA_DIR": str(data_dir), "SCOREKEEPER_DATABASE_URL": None}
    result = CliRunner().invoke(main, arguments, env=settings, catch_exceptions=False)
    if result.exit_code:
        raise RuntimeError(result.output)


def _seconds(data_dir: Path, arguments: list[str]) -> float:
    _run(data_dir, ["groups"])  # migrates
    start = time.perf_counter()
    _run(data_dir, arguments)
    return time.perf_counter() - start


def _megabytes(data_dir: Path, arguments: list[str]) -> float:
    _run(data_dir, ["groups"])
    tracemalloc.start()
    _run(data_dir, arguments)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return peak / 1e6
