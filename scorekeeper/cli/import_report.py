"""What `scorekeeper import` prints: lines for people, or JSON for scripts."""

import json
from collections.abc import Iterator

from ..exchange.importing.results import Results
from ..exchange.importing.steps import Fate, ImportPlan, Step
from ..exchange.importing.undo import Undone
from ..exchange.model import whole_games
from ..rules.messages import figure
from ..store.snapshot import Snapshot
from ..web.api.game_json import game_json

GAMES_LISTED = 20


def json_report(plan: ImportPlan, link: str) -> str:
    steps = [step for step in plan.steps if step.fate is not Fate.DELETED]
    steps = [step for step in steps if step.game_id or step.changes_something]
    games = (
        json.dumps(game_json(snapshot, f"{link}games/{step.game_id}") | {"import": step.fate})
        for step, snapshot in _snapshots(plan, steps)
    )
    return '{"games": [' + ", ".join(games) + "]}"


def report_lines(plan: ImportPlan, dry_run: bool) -> Iterator[str]:
    if reading := plan.contents.reading:
        method = plan.contents.games[0].setup.method
        yield f"Read the cells as {str(reading.label).lower()}, under method {method}."
    changed = plan.changes
    for step, snapshot in _snapshots(plan, changed[:GAMES_LISTED]):
        yield f"  {_described(step, snapshot)}"
    if more := len(changed[GAMES_LISTED:]):
        yield f"  … and {more} more"
    rounds = _counted(sum(step.round_count for step in changed), "round")
    verb = "Would import" if dry_run else "Imported"
    yield f"{verb} {rounds} in {_counted(len(changed), 'game')}." if changed else "Nothing new."
    if known := plan.count(Fate.KNOWN):
        yield f"Here already: {_counted(known, 'game')}."
    if skipped := plan.count(Fate.SKIPPED):
        yield f"Changed in the file, and skipped: {_counted(skipped, 'game')}."
    if deleted := plan.count(Fate.DELETED):
        yield f"Deleted here and left so: {_counted(deleted, 'game')}. See --restore-deleted."


def undo_line(undone: Undone) -> str:
    kept = f" Changed since, and so kept: {_counted(undone.kept, 'game')}." if undone.kept else ""
    return f"Undid the import of {_counted(undone.games, 'game')}.{kept}"


def _snapshots(plan: ImportPlan, steps: list[Step]) -> Iterator[tuple[Step, Snapshot]]:
    if plan.import_id is None:
        return Results(plan).snapshots(steps)
    games = whole_games([step.game_id or "" for step in steps])
    return zip(steps, map(Snapshot, games), strict=True)


def _described(step: Step, snapshot: Snapshot) -> str:
    names, outcome, game = snapshot.setup.names, snapshot.outcome, snapshot.game
    started = game.started_at.astimezone() if game.dating == "time" else game.started_at
    day = "no date" if game.dating == "unknown" else started.date()
    winners = " and ".join(names[each] for each in outcome.winners)
    totals = ", ".join(f"{names[each.player]} {figure(each.total)}" for each in outcome.standings)
    described = f"{day}, {step.fate}, {f'{winners} won' if winners else 'unfinished'}"
    return f"{described}: {totals}" if game.has_totals else described


def _counted(count: int, thing: str) -> str:
    return f"{count} {thing}{'' if count == 1 else 's'}"
