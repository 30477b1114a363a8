"""Files in and out of a group, and a group's games without their ids."""

from io import BytesIO

import pytest
from openpyxl import Workbook
from sqlalchemy import inspect

from scorekeeper.exchange.choices import Choices, Reading
from scorekeeper.exchange.exports import export
from scorekeeper.exchange.files import contents_of, open_file
from scorekeeper.exchange.importer.source import Source
from scorekeeper.exchange.importing.steps import EVERY_GAME, Change
from scorekeeper.rules.game import Method
from scorekeeper.rules.messages import Refusal
from scorekeeper.store.database import db, transaction
from scorekeeper.store.groups import Group, players_of
from scorekeeper.store.listing import games_of
from scorekeeper.store.snapshot import Snapshot
from tests.support.playing import Playing

WON = """Date,North,East,South,Notes
2025-11-14,310,0,0,
2025-11-14,0,64,0,all wilds
2025-11-14,205,0,0,
2025-11-21,0,0,18,
"""
WON_TOTALS = [{"North": 515, "East": 64, "South": 0}, {"North": 0, "East": 0, "South": 18}]
HANDS = """Runde;Nord;Süd;West
1;0;31;8
2;60;0;14
3;22;6;0
"""


def read(file, method="A", cells=None, **choices):
    data = file.encode() if isinstance(file, str) else file
    chosen = Choices(Method(method), cells=cells and Reading(cells), **choices)
    return contents_of(open_file(data, chosen.worksheet, chosen.encoding), chosen, {})


def totals(file, *arguments, **choices):
    games = read(file, *arguments, **choices).games
    return [{g.setup.names[p]: total for p, total in g.outcome().totals.items()} for g in games]


def notes(file, *arguments, **choices):
    return " ".join(map(str, read(file, *arguments, **choices).notes))


def refusal(file, *arguments, **choices):
    with pytest.raises(Refusal) as raised:
        read(file, *arguments, **choices)
    return str(raised.value)


def questions(file, *arguments, **choices):
    return " ".join(map(str, read(file, *arguments, **choices).survey.questions))


def winners(file, *arguments, **choices):
    games = read(file, *arguments, **choices).games
    return [[game.setup.names[each] for each in game.outcome().winners] for game in games]


def bring(group, file, *arguments, renames=None, restore=False, changed=None, **choices):
    method, cells = [*arguments, None, None][:2]
    method, cells = method or choices.pop("method", "A"), cells or choices.pop("cells", None)
    chosen = Choices(Method(method), cells=cells and Reading(cells), **choices)
    source = Source(group, file.encode() if isinstance(file, str) else file, chosen)
    contents = source.read()
    if contents.survey:
        contents.survey.questions = []
    return source.store(contents, renames or {}, restore, changed or {})


def bring_copy(group, file, answer=None, restore=False):
    """An archive or an export. A question that has no `answer` is raised."""
    source = Source(group, file, Choices())
    return source.store(source.read(), {}, restore, {EVERY_GAME: Change(answer)} if answer else {})


def fates(plan):
    return [step.fate for step in plan.steps]


def exported(group, ending, language="en"):
    file = BytesIO()
    export(group, ending, file, language)
    return file.getvalue()


def workbook(*tables, first="Year 1"):
    book = Workbook()
    for number, rows in enumerate(tables):
        sheet = book.create_sheet(f"Year {number + 1}" if number else first, number)
        for row in rows:
            sheet.append(row)
    file = BytesIO()
    book.save(file)
    return file.getvalue()


def new_group():
    with transaction():
        group = Group()
        db.session.add(group)
    return group


def stored_games(group):
    """Oldest first."""
    db.session.rollback()
    return list(db.session.scalars(games_of(group)))[::-1]


def at_the_table(group, index):
    """An imported game, to go on with."""
    game = Playing.__new__(Playing)
    game.group, game.id = group, stored_games(group)[index].id
    return game


def stored_totals(group):
    return [{p.player.name: p.total for p in game.participants} for game in stored_games(group)]


# Every other column must come back, also one that is added later.
_NOT_CARRIED = {
    *("id", "group_id", "game_id", "revision", "origin", "rematch_id", "has_phone", "former_ids"),
    *("open_round_json", "cancelled_round_ids", "position", "seat", "moved_from"),
    "changed_at",
}


def everything(group):
    """All that is stored of the group's games, with names for the ids of players."""
    db.session.rollback()
    names = {player.id: player.name for player in players_of(group)}

    def named(value):
        if isinstance(value, dict):
            return {named(key): named(each) for key, each in value.items()}
        return list(map(named, value)) if isinstance(value, list) else names.get(value, value)

    def carried(game, key, value):
        """A file holds neither deleted rounds nor joiners who were withdrawn."""
        if key == "after":
            return game.rounds_up_to(value)
        if key in ("among", "circle") and value:
            return [each for each in value if each in {p.player_id for p in game.participants}]
        if key in ("offer", "tie_break", "earlier") and value:
            return {name: carried(game, name, each) for name, each in value.items()}
        return value

    def columns(row, game):
        keys = set(inspect(type(row)).columns.keys()) - _NOT_CARRIED
        return {key: named(carried(game, key, getattr(row, key))) for key in keys}

    return [
        columns(game, game)
        | {
            "players": [columns(each, game) for each in game.participants],
            "rounds": [columns(each, game) | {"id": each.id} for each in game.rounds],
            "points": named([dict(each) for each in Snapshot(game).outcome.points]),
        }
        for game in stored_games(group)
    ]


def roster(group):
    return [(player.name, player.colour, player.retired) for player in players_of(group)]


def listed_totals(api):
    """As the API lists the games, but oldest first."""
    games = api.client.get(api.games).json["games"]
    return [{each["name"]: each["total"] for each in game["standings"]} for game in games][::-1]
