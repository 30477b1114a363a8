"""Any file is refused with a sentence, or stored so that it replays and exports again.

SCOREKEEPER_FUZZ_EXAMPLES lengthens the run.
"""

import json
import os
import zipfile
from io import BytesIO
from pathlib import Path

from hypothesis import given, settings
from hypothesis import strategies as st

from scorekeeper.exchange.sheets.answers import Cells, Unanswered
from scorekeeper.rules.game import Method
from scorekeeper.rules.messages import Refusal
from tests.support.exchanging import (
    bring,
    everything,
    exported,
    fates,
    new_group,
    totals,
    workbook,
)

EXAMPLES = int(os.environ.get("SCOREKEEPER_FUZZ_EXAMPLES", "100"))
ARCHIVE = Path(__file__).with_name("archive-format-1.json").read_bytes()
BOOK = workbook([["Date", "North", "East", "South"], [45975, 5, 0, "=1"], [None, 0, "skip", 0]])

METHODS = st.sampled_from([None, *Method])
READINGS = st.sampled_from([None, None, None, *Cells])
HEADINGS = st.sampled_from(
    ["", "West", "Date", "Time", "Round", "Game", "Notes", "Went out", "Method", "Total", "#"]
)
SCORES = st.sampled_from(
    ["0", "0", "", "", "-", "1", "2", "-1", "out", "40", "500", "skip", "red 0"]
)
ODD = st.text(max_size=4) | st.sampled_from(
    [
        *("Total", "North", "1.000", "9e8", "²", "٣", "9" * 5000, '"', "=SUM(A1)", "'5", '=""'),
        *("1900-01-01 00:01+23:59", "2199-12-31 23:59", "1/2/03", "45975.9999999", "25:61", "8 pm"),
    ]
)
VALUES = st.recursive(
    st.none()
    | st.booleans()
    | st.integers(-1, 5)
    | st.sampled_from([10**9, 10**30, 1.5, "dark", "left", "B-seat", "flip", "out", "7 +5", "\0"]),
    lambda inner: st.lists(inner, max_size=4) | st.dictionaries(st.text(max_size=2), inner),
    max_leaves=4,
)
KEYS = ["seats", "resting", "out", "hands", "pile", "side", "team", "start", "presence", "end"]


def assert_refused_or_stored_whole(file, *arguments):
    group, copy = new_group(), new_group()
    try:
        bring(group, file, *arguments)
    except Refusal as refusal:
        str(refusal).encode()  # a lone surrogate in it would break the page
        assert everything(group) == []
        return
    assert set(fates(bring(group, file, *arguments))) <= {"known"}
    bring(copy, exported(group, "csv"))
    assert sorted(map(json.dumps, points(copy))) == sorted(map(json.dumps, points(group)))


def points(group):
    return [game["points"] for game in everything(group)]


@settings(max_examples=EXAMPLES * 2)
@given(st.data(), st.lists(HEADINGS, max_size=3), METHODS, READINGS)
def test_any_sheet(group, data, headings, method, cells):
    header = data.draw(st.permutations(["North", "East", *headings]))
    row = st.lists(SCORES, min_size=len(header), max_size=len(header))
    rows = [list(header), *data.draw(st.lists(row, min_size=1, max_size=6))]
    for cell in data.draw(st.lists(ODD, max_size=2)):
        rows[data.draw(st.integers(0, len(rows) - 1))][data.draw(st.integers(0, 1))] = cell
    assert_refused_or_stored_whole("\n".join(map(";".join, rows)), method, cells)


@settings(max_examples=EXAMPLES)
@given(st.data())
def test_any_change_to_an_archive(group, data):
    archive = json.loads(ARCHIVE)
    archive["games"] = [data.draw(st.sampled_from(archive["games"]))]
    node = data.draw(st.sampled_from(list(containers(archive["games"])) * 5 + [archive]))
    if node is archive:
        node = data.draw(st.sampled_from(list(containers(archive))))
    keys = [*node, *KEYS] if isinstance(node, dict) else range(len(node))
    node[data.draw(st.sampled_from(keys))] = data.draw(VALUES)
    assert_refused_or_stored_whole(json.dumps(archive))


def containers(node):
    if node and isinstance(node, dict | list):
        yield node
        for child in node.values() if isinstance(node, dict) else node:
            yield from containers(child)


@settings(max_examples=EXAMPLES // 2)
@given(st.integers(0, 20), st.integers(0, 5000), st.binary(max_size=3))
def test_any_change_to_a_workbook(group, part, at, damage):
    file = BytesIO()
    with zipfile.ZipFile(BytesIO(BOOK)) as source, zipfile.ZipFile(file, "w") as changed:
        names = source.namelist()
        for name in names:
            content = bytearray(source.read(name))
            if name == names[part % len(names)]:
                content[at % len(content) : at % len(content) + 1] = damage
            changed.writestr(name, bytes(content))
    assert_refused_or_stored_whole(file.getvalue())


@settings(max_examples=EXAMPLES * 3)
@given(st.data(), st.integers(2, 5), st.sampled_from(["won", "hands", "totals"]), st.booleans())
def test_a_sheet_written_from_known_rounds_is_never_misread(data, count, cells, told):
    names = ["North", "East", "South", "West", "Centre"][:count]
    blank = data.draw(st.sampled_from(["0", "", "-"] if cells != "totals" else ["0"]))
    games, rows = [dict.fromkeys(names, 0)], [names]
    for _ in range(data.draw(st.integers(3, 12))):
        if max(games[-1].values()) >= 500:
            games.append(dict.fromkeys(names, 0))
        out = data.draw(st.sampled_from(names))
        hands = {name: data.draw(st.integers(1, 120)) for name in names if name != out}
        games[-1][out] += sum(hands.values())
        row = {"won": {out: sum(hands.values())}, "hands": hands, "totals": games[-1]}[cells]
        rows.append([str(row.get(name) or blank) for name in names])
    try:
        found = totals(
            "\n".join(map(",".join, rows)),
            cells=cells if told else None,
            columns=dict.fromkeys(names, "player"),
        )
    except Unanswered as asked:
        answers = [option.says.get("cells") for option in asked.questions[0].options]
        found = games if not told and cells in answers else None
    assert found == games
