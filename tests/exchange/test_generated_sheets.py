"""Known games under every method, written as families write them, by someone who then answers.

`pytest -s` shows how many questions they get. SCOREKEEPER_FUZZ_EXAMPLES lengthens the run.
"""

import os
from collections import Counter
from random import Random

from scorekeeper.exchange.sheets.answers import Order, Role, Unanswered
from scorekeeper.rules.messages import Refusal
from tests.support.exchanging import winners

EXAMPLES = 2 * int(os.environ.get("SCOREKEEPER_FUZZ_EXAMPLES", "100"))
NAMES = ["North", "East", "South", "West", "Centre"]
TRAPS = ["none", "none", "none", "column", "summary", "guest", "newest first"]
# By method: whether the lowest wins, the target, the number of rounds, and what cells may hold.
METHODS = {
    "A": (False, 500, None, ["won", "hands", "totals", "results"]),
    "B-hand": (True, 500, None, ["hands", "hands", "totals", "results"]),
    "B-seat": (True, None, 10, ["hands", "totals"]),
    "wins": (False, 5, None, ["won", "totals"]),
    "places": (False, None, 5, ["scored", "totals"]),
    "zero-sum": (False, None, 5, ["scored", "hands", "totals"]),
}


def play_round(random, method, names):
    """What everyone held, and what they scored."""
    order = random.sample(names, len(names))
    out, nothing = order[0], dict.fromkeys(names, 0)
    hands = {name: 0 if name == out else random.randint(1, 130) for name in names}
    if method == "B-seat":
        hands = {name: 0 if name == out else seat for seat, name in enumerate(names, 1)}
    return hands, {
        "A": nothing | {out: sum(hands.values())},
        "wins": nothing | {out: 1},
        "places": {name: len(names) - 1 - order.index(name) for name in names},
        "zero-sum": {name: -points or sum(hands.values()) for name, points in hands.items()},
    }.get(method, hands)


def play(random, method, cells, names, guest, stops_after):
    """One game's rows, its totals, and who won. A guest goes home early."""
    lowest, target, count, _ = METHODS[method]
    rows, totals, leaves = [], dict.fromkeys(names, 0), random.randint(2, 4)
    while len(rows) not in (count, stops_after) and not (target and max(totals.values()) >= target):
        present = [name for name in names if name != guest or len(rows) < leaves]
        hands, scored = play_round(random, method, present)
        totals = {name: total + scored.get(name, 0) for name, total in totals.items()}
        rows.append({"hands": hands, "totals": totals}.get(cells, scored))
    best = (min if lowest else max)(totals[name] for name in rows[-1])
    won = sorted(name for name in rows[-1] if totals[name] == best)
    return [totals] if cells == "results" else rows, totals, won


def summary(random, totals):
    figures = list(totals.values())
    label, row = random.choice(
        [
            ("Behind", [each - min(figures) for each in figures]),
            ("To go", [max(0, 500 - each) for each in figures]),
            ("Position", [sorted(figures).index(each) + 1 for each in figures]),
        ]
    )
    return label, dict(zip(totals, row, strict=True))


def write(random, trap):
    """The sheet, the true answers, and each game's winners."""
    method = random.choice(["A", "B-hand"] if trap == "column" else list(METHODS))
    method, cells = ("B-hand", "hands") if trap == "guest" else (method, None)
    cells = cells or random.choice(METHODS[method][3][: 2 if trap == "column" else None])
    names = NAMES[: random.randint(4 if trap == "guest" else 3, 5)]
    new_game, guest = random.choice(["at-breaks", "at-target"]), trap == "guest" and names[-1]
    zero = random.choice(["0", "0", "-", "x", "out"]) if cells == "hands" else "0"
    rows, won = [], []
    for day in range(1, random.randint(2, 4) + 1):
        stops_after = random.randint(3, 8) if new_game == "at-breaks" else None
        played, totals, best = play(random, method, cells, names, guest, stops_after)
        won.append(best)
        for number, row in enumerate(played, 1):
            when = f"2026-03-0{day} 20:{number:02}"
            rows.append([when, number, {name: each or zero for name, each in row.items()}])
    if trap == "summary":
        rows.append(["", *summary(random, totals)])
    if trap == "column":
        highest = random.choice([4, 20, 60])
        names.insert(random.randint(0, len(names)), "Extra")
        for _, _, row in rows:
            row["Extra"] = random.randint(highest // 4, highest)
    rows = rows[::-1] if trap == "newest first" else rows
    labels = ["When", "Round"] if random.random() < 0.5 or trap == "summary" else ["When"]
    table = [[*labels, *names]]
    table += [[*row[: len(labels)], *(row[2].get(name, "") for name in names)] for row in rows]
    shape = random.choice(["across", "across", "down", "list"])
    if shape == "down":
        table = zip(*table, strict=True)
    elif shape == "list" and trap != "column" and cells != "results":
        table = [["When", "Round", "Player", "Points"]]
        table += [[when, number, *entry] for when, number, row in rows for entry in row.items()]
    order = Order.NEWEST_FIRST if trap == "newest first" else Order.OLDEST_FIRST
    truth = {"method": method, "cells": cells, "new_game": new_game, "order": order}
    return "\n".join(",".join(map(str, row)) for row in table), truth | {"guest": guest}, won


def answer(question, truth, answers):
    if place := question.place:
        role = Role.GUEST if place.heading == truth["guest"] else Role.PLAYER
        is_real = place.heading in NAMES
        answers["roles"] = answers.get("roles", {}) | {place: role if is_real else Role.SKIP}
        return
    offered = (each.says for each in question.options)
    true = [says for says in offered if all(truth[key] == says[key] for key in says)]
    assert true, f"The true answer is not offered for: {question.text}"
    answers.update(true[0])


def winners_after_answering(sheet, truth, asked):
    answers = {"method": None, "new_game": None, "ended": truth["new_game"] == "at-breaks"}
    while True:
        try:
            return [sorted(names) for names in winners(sheet, **answers)]
        except Unanswered as unanswered:
            for question in unanswered.questions:
                about = question.place or str(question.text)
                assert about not in asked
                asked.append(about)
                answer(question, truth, answers)


def test_no_generated_sheet_gets_a_wrong_winner_or_the_same_question_twice():
    questions, refused = Counter(), []
    for seed in range(EXAMPLES):
        sheet, truth, right = write(Random(seed), TRAPS[seed % len(TRAPS)])
        try:
            found = winners_after_answering(sheet, truth, asked := [])
        except Refusal:
            refused.append(seed)
            continue
        except AssertionError as error:
            raise AssertionError(f"seed {seed}, {truth}:\n{sheet}") from error
        assert found == right, f"seed {seed}, {truth}:\n{sheet}"
        questions[len(asked)] += 1
    print(f"Sheets by their number of questions: {sorted(questions.items())}. Refused: {refused}")
    assert refused == []
