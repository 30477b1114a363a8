"""What `scorekeeper import` prints: its questions, and its result for people or as JSON."""

import json
import shlex
from collections import Counter
from collections.abc import Iterator, Sequence

from ..exchange.importing import Fate, ImportPlan, Results, Undone
from ..exchange.model import GameRecord
from ..exchange.sheets.answers import Option, Question, Role, Unanswered
from ..exchange.sheets.ways import Way
from ..rules.game import Setup
from ..rules.messages import Refusal, figure
from ..rules.replay import Outcome
from ..web.api.game_json import game_json

GAMES_LISTED = 20
_QUESTIONS_AT_ONCE = 3
_GAMES_FOR_AN_ANSWER = 2
_ADVICE = {
    "cells": "Use --cells won, --cells hands, --cells scored, --cells totals or --cells results.",
    "changed": "Use --changed replace, --changed skip or --changed add.",
    "method": "Use --method M.",
    "year": "Use --year Y.",
}


def failure_line(*refusals: Refusal) -> str:
    """Each question names the options that answer it."""
    said: list[str] = []
    for each in refusals:
        if isinstance(each, Unanswered):
            said += map(_asked, each.questions)
        else:
            said.append(f"{each} {_ADVICE.get((each.field or '').partition('.')[0], '')}".strip())
    more = len(said[_QUESTIONS_AT_ONCE:])
    return " ".join(said[:_QUESTIONS_AT_ONCE]) + (f" ({more} more to follow.)" if more else "")


def _asked(question: Question) -> str:
    options = [_flags(question, each) + _outcome(each.games) for each in question.options]
    return f"{question.text} Use {' or '.join(options)}."


def _flags(question: Question, option: Option) -> str:
    if (place := question.place) is None:
        return " ".join(f"--{key.replace('_', '-')} {value}" for key, value in option.says.items())
    if "out" in option.says:
        return "--out " + shlex.quote(f"{place.short}={option.says['out']}")
    name = place.heading if place.kind == "column" and place.heading else place.short
    if option.says["role"] is Role.SKIP:
        return f"--skip-{place.kind} {shlex.quote(name)}"
    return f"--{place.kind} " + shlex.quote(f"{name}={option.says['role']}")


def _outcome(games: Sequence[GameRecord]) -> str:
    if len(games) <= _GAMES_FOR_AN_ANSWER:
        listed = "; ".join(_result(game.setup, game.outcome()) for game in games)
        return f" ({listed})" if games else ""
    wins = Counter(game.setup.names[each] for game in games for each in game.outcome().winners)
    listed = ", ".join(f"{name} wins {count}" for name, count in wins.most_common())
    return f" ({len(games)} games: {listed or 'all unfinished'})"


def json_report(plan: ImportPlan, link: str) -> str:
    steps = [step for step in plan.steps if step.fate is not Fate.DELETED]
    games = (
        json.dumps(game_json(snapshot, f"{link}games/{step.game_id}") | {"import": step.fate})
        for step, snapshot in Results(plan).snapshots(steps)
    )
    return '{"games": [' + ", ".join(games) + "]}"


def report_lines(plan: ImportPlan, way: Way | None, dry_run: bool) -> Iterator[str]:
    if way:
        yield f"Read the cells as {str(way.cells.label).lower()}, under method {way.method}."
    changed = plan.changes
    for step, snapshot in Results(plan).snapshots(changed[:GAMES_LISTED]):
        game = snapshot.game
        started = game.started_at.astimezone() if game.dating == "time" else game.started_at
        day = "no date" if game.dating == "unknown" else started.date()
        yield f"  {day}, {step.fate}, {_result(snapshot.setup, snapshot.outcome)}"
        yield from [f"    {step.changed}"] if step.changed else []
    if more := len(changed[GAMES_LISTED:]):
        yield f"  … and {more} more"
    if changed:
        rounds, games = sum(step.round_count for step in changed), _counted(len(changed), "game")
        verb = "Would import" if dry_run else "Imported"
        yield f"{verb} {_counted(rounds, 'round')} in {games}." if rounds else f"{verb} {games}."
    elif not plan.goes:
        yield "Nothing new."
    if plan.goes:
        verb = "Would remove" if dry_run else "Removed"
        yield f"{verb} {_counted(len(plan.goes), 'game')} that the file no longer gives:"
        yield from (f"  {each}" for each in plan.goes[:GAMES_LISTED])
    if known := plan.count(Fate.KNOWN):
        yield f"Here already: {_counted(known, 'game')}."
    if skipped := plan.count(Fate.SKIPPED):
        yield f"Changed in the file, and skipped: {_counted(skipped, 'game')}."
    if deleted := plan.count(Fate.DELETED):
        yield f"Deleted here and left so: {_counted(deleted, 'game')}. See --restore-deleted."


def undo_line(undone: Undone) -> str:
    kept = f" Changed since, and so kept: {_counted(undone.kept, 'game')}." if undone.kept else ""
    notes = "".join(f" {each}" for each in undone.notes)
    return f"Undid the import of {_counted(undone.games, 'game')}.{kept}{notes}"


def _result(setup: Setup, outcome: Outcome) -> str:
    winners = " and ".join(setup.names[each] for each in outcome.winners)
    totals = ", ".join(f"{setup.names[s.player]} {figure(s.total)}" for s in outcome.standings)
    result = f"{winners} won" if winners else "unfinished"
    return f"{result}: {totals}" if setup.has_totals else result


def _counted(count: int, thing: str) -> str:
    return f"{count} {thing}{'' if count == 1 else 's'}"
