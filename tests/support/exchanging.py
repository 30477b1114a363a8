"""Files in and out of a group, and a group's games without their ids."""

from io import BytesIO

import pytest
from openpyxl import Workbook
from sqlalchemy import inspect

from scorekeeper.exchange.exports import export
from scorekeeper.exchange.importing import EVERY_GAME, Change, carry_out, plan_import
from scorekeeper.exchange.sheets.answers import Answers, Cells, NewGame, Role, Unanswered
from scorekeeper.exchange.sheets.games import Known
from scorekeeper.exchange.sheets.grid import Grid
from scorekeeper.exchange.sheets.reader import read_sheet
from scorekeeper.exchange.sheets.shapes import place_named
from scorekeeper.exchange.sheets.table import Table
from scorekeeper.exchange.source import Sheet, open_file
from scorekeeper.rules.decks import DECKS
from scorekeeper.rules.game import Method
from scorekeeper.rules.messages import Refusal
from scorekeeper.store.database import db, transaction
from scorekeeper.store.groups import Group, players_of
from scorekeeper.store.listing import games_of
from scorekeeper.store.snapshot import Snapshot
from tests.support.forms import soup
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


def _opened(file, method="A", cells=None, new_game="at-target", columns=None, **answers):
    """With both questions answered, unless None is given for one."""
    data = file.encode() if isinstance(file, str) else file
    opened = open_file(data, answers.pop("worksheet", None), answers.get("encoding"))
    if columns:
        answers["roles"] = {place_named(opened.rows, n): Role(r) for n, r in columns.items()}
    said = method and Method(method), new_game and NewGame(new_game)
    return data, opened, Answers(*said, cells=cells and Cells(cells), **answers)


def read(file, *arguments, **answers):
    """Without a group."""
    _, opened, answers = _opened(file, *arguments, **answers)
    if isinstance(opened, Grid):
        return read_sheet(Table(opened, answers.roles), DECKS["classic"], answers, Known())
    return opened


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
    try:
        read(file, *arguments, **choices)
    except Unanswered as unanswered:
        return " ".join(str(each.text) for each in unanswered.questions)
    return ""


def winners(file, *arguments, **choices):
    games = read(file, *arguments, **choices).games
    return [[game.setup.names[each] for each in game.outcome().winners] for game in games]


def bring(group, file, *arguments, renames=None, restore=False, changed=None, **answers):
    """An open question is raised."""
    data, opened, answers = _opened(file, *arguments, **answers)
    contents = Sheet(group, data, opened, answers).read() if isinstance(opened, Grid) else opened
    choices = {"restore": restore, "changed": changed or {}}
    return carry_out(group, lambda: plan_import(group, contents, renames or {}, **choices))


def bring_copy(group, file, answer=None, restore=False):
    return bring(group, file, restore=restore, changed=answer and {EVERY_GAME: Change(answer)})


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


def answered(client, page, label):
    """The preview after choosing the answer that starts with this label."""
    choices = soup(page).select(".question label")
    radio = next(each for each in choices if each.text.strip().startswith(label)).input
    return client.press(page, "Next", {radio["name"]: radio["value"]})
