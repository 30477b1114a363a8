"""A random evening, played through the real actions and kept on paper beside them."""

import pytest
from hypothesis import strategies as st

from scorekeeper.actions.rounds import delete_round, restore_round
from scorekeeper.actions.table import change_seats, choose_dealer
from scorekeeper.rules.ends import End
from scorekeeper.rules.messages import Refusal
from tests.support.api import PLAYERS
from tests.support.paper import CARDS, Line, Paper
from tests.support.playing import Playing

HAND = st.lists(st.sampled_from([*CARDS, "wild"]), min_size=1, max_size=3)
STEPS = ["play"] * 5 + ["correct", "move_away"] * 2 + ["strike", "join", "reseat", "deal"]
TABLES = [
    pytest.param(method, option, teams, id=f"{method} {option} {'teams' if teams else 'alone'}")
    for method, option in [
        ("A", "plain"),
        ("B-hand", "plain"),
        ("B-hand", "knockout"),
        ("B-seat", "plain"),
        ("B-seat", "rotating"),
    ]
    for teams in (False, True)
]


class Evening:
    """Does each step in the app and on paper, and expects a refusal where the paper does."""

    def __init__(self, group, draw, method, option, teams):
        self.draw, self.has_teams = draw, teams
        names = [*PLAYERS, "Centre"][: draw(st.integers(3, 5))]
        numbers = range(1, len(names) + 1)
        if teams:
            numbers = [1, 2, *(draw(st.integers(1, 3)) for _ in names[2:])]
        team = dict(zip(names, numbers, strict=True))
        lists = [[n for n in names if team[n] == number] for number in sorted(set(numbers))]
        knockout, rotating = option == "knockout", option == "rotating"
        end = End(draw(st.sampled_from([120, 300])), draw(st.sampled_from([None, 6])))
        deck = draw(st.sampled_from(["classic", "flip"]))
        self.sides = st.sampled_from(["light", "dark"] if deck == "flip" else [None])
        self.options = {"end": end, "deck": deck, "knockout": knockout, "rotating": rotating}
        self.options |= {"players": names, "teams": lists if teams else ()}
        self.game = Playing(group, method, **self.options)
        self.paper = Paper(method, end.target, end.rounds, knockout, rotating, team)
        self.order = list(names)

    @property
    def seats(self):
        still_in = self.paper.still_in()
        return [name for name in self.order if name in still_in and name not in self.paper.away]

    def attempt(self, sensible, action, *arguments, **options):
        if sensible and not self.paper.is_over():
            return action(*arguments, **options) or True
        with pytest.raises(Refusal):
            action(*arguments, **options)
        return False

    def has_opponents(self, seats):
        return len({self.paper.team[name] for name in seats}) >= 2

    def leftovers(self, seats):
        out = self.draw(st.sampled_from(seats))
        return out, {name: self.draw(HAND) for name in seats if name != out}, self.draw(self.sides)

    def play(self):
        if seats := self.seats:
            out, hands, side = self.leftovers(seats)
            resting = [name for name in self.paper.still_in() if name not in seats]
            dealer, sensible = self.game.dealer, self.has_opponents(seats)
            if round_id := self.attempt(sensible, self.game.play, out, typed(hands), side=side):
                self.paper.lines.append(Line(round_id, seats, resting, dealer, out, hands, side))

    def correct(self):
        if self.paper.counted:
            line = self.paper.counted[self.draw(st.integers(0, len(self.paper.counted) - 1))]
            line.out, line.hands, line.side = self.leftovers(line.seats)
            self.game.correct(line.id, line.out, typed(line.hands), side=line.side)

    def strike(self):
        if self.paper.lines:
            line = self.paper.lines[self.draw(st.integers(0, len(self.paper.lines) - 1))]
            self.game.do(restore_round if line.struck_out else delete_round, line.id)
            line.struck_out = not line.struck_out

    def move_away(self):
        name, away = self.draw(st.sampled_from(self.order)), self.paper.away
        before = away.get(name, "playing")
        now = self.draw(st.sampled_from(sorted({"playing", "resting", "left"} - {before})))
        others_can_play = self.has_opponents(set(self.seats) - {name})
        if before == "left":
            sensible = True
        elif now == "left":
            sensible = others_can_play
        else:
            sensible = name in self.paper.still_in() and (now == "playing" or others_can_play)
        if self.attempt(sensible, self.game.becomes, name, now):
            away[name] = now
            if now == "playing":
                del away[name]

    def join(self):
        paper, name = self.paper, f"Late {len(self.order)}"
        if len(self.order) == 10:
            return
        partner = self.draw(st.sampled_from([None, *paper.still_in()])) if self.has_teams else None
        start = 0 if partner else self.draw(st.sampled_from([0, 45, 119, 120]))
        stored = {each.player.name: each.team for each in self.game.stored.participants}
        team = stored.get(partner)
        if self.attempt(start < paper.target, self.game.join, name, team=team, start=start):
            paper.team[name] = paper.team[partner] if partner else name
            paper.start.setdefault(name, start)
            self.order.append(name)

    def reseat(self):
        seats = self.draw(st.permutations(self.seats))
        if self.attempt(True, self.game.do, change_seats, seats):
            moved = iter(seats)
            self.order = [next(moved) if name in seats else name for name in self.order]

    def deal(self):
        name = self.draw(st.sampled_from(self.order))
        if self.attempt(name in self.seats, self.game.do, choose_dealer, name):
            assert self.game.dealer == name


def typed(hands):
    return {name: ", ".join(cards) for name, cards in hands.items()}
