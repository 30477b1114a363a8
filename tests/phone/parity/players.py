"""Makes up what a table does, as the phone's commands. Now and then it slips."""

from datetime import UTC, datetime, timedelta

from scorekeeper.rules.deck_json import deck_to_json
from scorekeeper.rules.decks import DECKS
from scorekeeper.rules.entries import counts_hands
from scorekeeper.rules.game import Method
from tests.phone.parity.reference import table_json

DRAGON = {"code": "dragon", "name": "Dragon", "points": 75, "copies": None}
DRAGON |= {"tone": "wild", "label": "Dra", "symbol": "", "own": True}
TEXTS = ["", "Forgot UNO", " forgot uno ", "Straße", "STRASSE", "e\u0301", "👨‍👩‍👧"]
BAD_TEXTS = ["x" * 61, "a\u200bb", "a\u202eb", "a\nb", "😀" * 31]


class Players:
    def __init__(self, random, group_players):
        self.random, self.group_players = random, group_players
        self.clock = datetime(2024, 3, 1, 19, tzinfo=UTC)
        self.tables = []  # as they were before each command
        self.ends = []  # likewise
        self.sent = []  # rounds, to send again

    def sometimes(self, chance):
        return self.random.random() < chance

    def one_of(self, usual, slips=(), chance=0.03):
        return self.random.choice(slips if slips and self.sometimes(chance) else usual)

    def new_id(self):
        return f"{self.random.getrandbits(128):032x}"

    def time(self):
        self.clock += timedelta(seconds=self.random.randrange(300))
        return self.clock.isoformat()

    def start(self):
        count = self.one_of([2, 3, 3, 4, 4, 4, 5, 6], [1, 11, 15, 16, 16, 17], 0.06)
        players = self.random.sample(self.group_players, count)
        ids = [each["id"] for each in players]
        method, deck = self.one_of([*Method, "B-hand", "B-hand"]), self.one_of(list(DECKS))
        sides = self.one_of([2, 2, 3])
        teams = [ids[n::sides] for n in range(sides)] if count > 3 and self.sometimes(0.4) else []
        slips = [[ids], [ids[:1], ids[2:]], [ids, ids[:1]]]
        command = {
            "type": "start",
            "game": self.new_id(),
            "at": self.time(),
            "players": self.one_of([players], [[*players, players[0]]], 0.005),
            "method": method,
            "deck": deck,
            "end": self.agreed_end(method),
            "rotating": self.sometimes(0.7 if method == "B-seat" else 0.004),
            "knockout": self.sometimes(0.5 if method == "B-hand" else 0.004),
            "awards": self.awards()
            if self.sometimes(0.7 if method == "places" else 0.004)
            else None,
            "teams": self.one_of([teams], slips, 0.015),
            "dealer": self.one_of([None, *ids], ["f" * 32], 0.005),
            "title": self.one_of(TEXTS, BAD_TEXTS, 0.01),
        }
        if self.sometimes(0.2):
            command["cards"] = cards = deck_to_json(DECKS[deck])
            for side in cards["sides"].values():
                side[-1]["points"] += 5
                side.append(DRAGON)
        if self.sometimes(0.06):
            command |= {"result": self.result(ids, teams), **self.set_date()}
        return command

    def awards(self):
        slips = [[], [1], [0] * 16 + [1], [1000, 0], [3, 1, 2], [2, 2]]
        return self.one_of([[1, 2, 3, 4], [5, 3, 2, 1], [3, -1], [-2, 0, 0, 7]], slips, 0.15)

    def result(self, ids, teams):
        named = [team[0] for team in teams] if teams and self.sometimes(0.8) else ids
        totals = {each: self.one_of([-40, 0, 230, 230, 512], [100_000], 0.02) for each in named}
        winners = self.random.choices(ids, k=self.one_of([1, 1, 2], [0]))
        slips = [{}, {"winners": ["f" * 32]}, {"winners": winners, "totals": totals}]
        slips.append({"totals": dict(list(totals.items())[1:])})
        return self.one_of([{"winners": winners}, {"totals": totals}], slips, 0.15)

    def set_result(self):
        teams = {}
        for player, team in self.now.setup.team_of.items():
            teams.setdefault(team, []).append(player)
        result = self.result(list(self.now.setup.names), list(teams.values()))
        return {"result": self.one_of([result], [None], 0.3)}

    def set_date(self):
        started_at = self.clock - timedelta(minutes=self.one_of([0, 20, 1440, 100_000]))
        dating = self.one_of(["time", "time", "day", "unknown"])
        return {"started_at": started_at.isoformat(), "dating": dating}

    def agreed_end(self, method):
        targets = (
            [60, 100, 200, 300] * 3 + [None] if Method(method).needs_hands else [3, 8, 15, None]
        )
        return {
            "target": self.one_of(targets, [0, 100_000], 0.01),
            "rounds": self.one_of([None, None, None, 2, 4, 7], [0, 1000], 0.01),
            "minutes": self.one_of([None, None, None, None, 15, 30], [0, 1441], 0.01),
        }

    def next_command(self, snapshot):
        self.now, game = snapshot, snapshot.game
        self.tables.append(table_json(snapshot.table))
        deadline = game.deadline and game.deadline.isoformat()
        self.ends.append(
            {
                "end": vars(game.limits) | {"deadline": deadline},
                "agreed_end": vars(game.agreed_end),
                "ended_by_hand": bool(game.ended_by_hand),
                "tie_break": game.tie_break,
            }
        )
        if game.deleted_at and self.sometimes(0.7):
            return {"type": "restore"}
        if not game.rounds and self.sometimes(0.4 if game.result else 0.06):
            return {"type": "set-result", **self.set_result()}
        if game.tie_break and self.sometimes(0.3):
            return {"type": "take-back-one-more-round"}
        if self.sent and self.sent[-1]["entry"]["hands"] and self.sometimes(0.04):
            return {"type": "share-hands", **self.part_of(self.sent[-1])}
        weights = _FINISHED if game.finished else _ROUND_OPEN if game.open_round else _PLAYING
        [kind] = self.random.choices(list(weights), list(weights.values()))
        if kind in ("correct-round", "delete-round", "restore-round") and not game.all_rounds:
            kind = "save-round"
        return {"type": kind, **getattr(self, kind.replace("-", "_"), dict)()}

    def anyone(self):
        return self.one_of(list(self.now.setup.names), ["f" * 32], 0.02)

    def stored_round(self):
        return self.random.choice(self.now.game.all_rounds)

    def hand(self, side):
        codes = list(self.now.setup.deck.sides.get(side) or self.now.setup.deck.side(None))
        cards = self.random.choices(codes, k=self.one_of([0, 1, 1, 2, 3]))
        # Few values, so that ties and agreeing phones are common.
        usual = {"cards": cards, "loose": 0} if cards else {"cards": [], "loose": 20}
        slips = [(["joker"], 0), ([], -1), ([], 10_000), (codes[:1] * 201, 0), (codes[-1:] * 9, 0)]
        slips = [{"cards": cards, "loose": loose} for cards, loose in slips]
        return self.one_of([usual], slips, 0.006)

    def entry(self, table, share=1.0):
        setup, open_round = self.now.setup, self.now.game.open_round
        seats = table["seats"] or [self.anyone()]
        out = self.one_of(seats, [None, self.anyone()], 0.015)
        side = self.one_of(
            ["light", "dark"] if setup.deck.two_sided else [None], [None, "dark"], 0.01
        )
        nobody_out = self.sometimes(0.1)
        if open_round and self.sometimes(0.85):
            out, side = open_round.leftovers.out, open_round.leftovers.side
            nobody_out = not out
        if nobody_out:
            out = self.one_of([None], [out])
        if not counts_hands(setup, nobody_out) and self.sometimes(0.7):
            share, side = 0, self.one_of([side, None])
        holders = [p for p in seats if self.sometimes(0.01 if p == out else share * 0.995)]
        entry = {"out": out, "side": side, "hands": {each: self.hand(side) for each in holders}}
        if nobody_out:
            entry["nobody_out"] = True
        if self.sometimes(0.85 if setup.method.needs_order else 0.005):
            entry["order"] = self.order(seats, out)
        if self.sometimes(0.15 if setup.method == "A" else 0.005):
            entry |= {"pile": self.hand(side), "hands": self.one_of([{}], [entry["hands"]], 0.1)}
        if self.sometimes(0.3):
            count = self.one_of([0, 1, 1, 2], [30, 51], 0.02)
            entry["adjustments"] = [self.adjustment(table, count < 3) for _ in range(count)]
        return entry

    def order(self, seats, out):
        others = [each for each in self.random.sample(seats, len(seats)) if each != out]
        order = [*filter(None, [out]), *others[: self.random.randrange(len(seats) + 1)]]
        return self.one_of([order], [order[::-1], [*order, self.anyone()]], 0.06)

    def adjustment(self, table, may_slip):
        chance, present = 0.02 * may_slip, [*table["seats"][:2], *table["resting"]]
        return {
            "player": self.one_of(present or [self.anyone()], [self.anyone()], chance),
            "points": self.one_of([-80, -10, 10, 25], [10_000], chance),
            "reason": self.one_of(TEXTS[: self.one_of([3, 7])], BAD_TEXTS, chance),
        }

    def submission(self, table, share):
        game = self.now.game
        ids = [each.id for each in game.all_rounds] + game.cancelled_round_ids
        usual_id = game.open_round.id if game.open_round and self.sometimes(0.7) else self.new_id()
        if self.sent and self.sometimes(0.1):
            again = self.random.choice(self.sent[-2:])
            return again | self.one_of([{}, {"round": usual_id}])
        submission = {
            "round": self.one_of([usual_id], ids, 0.05),
            "number": self.now.next_number + self.one_of([0], [-1, 1]),
            "after": self.one_of([None, game.last_round_id], ids),
            "entry": self.entry(table, share),
            "at": self.time(),
            "seats": self.one_of([self.tables[-1]], self.tables, 0.1)["seats"],
        }
        if game.open_round and self.sometimes(0.5):
            submission["replaces"] = self.one_of([self.open_entry()], [self.entry(table, 0.5)], 0.2)
        self.sent.append(submission)
        return submission

    def part_of(self, submission):
        hands = dict(list(submission["entry"]["hands"].items())[:1])
        return submission | {"entry": submission["entry"] | {"hands": hands}}

    def open_entry(self):
        theirs = self.now.game.open_round.leftovers
        hands = {player: vars(hand) for player, hand in theirs.hands.items()}
        adjustments = [vars(each) for each in theirs.adjustments]
        return vars(theirs) | {"hands": hands, "adjustments": adjustments}

    def save_round(self):
        game, table, late = self.now.game, self.tables[-1], {}
        if game.all_rounds and self.sometimes(0.12):
            following = self.stored_round()
            table, late["before"] = table_json(following.table), following.id
        if game.open_round and self.sometimes(0.4):
            late |= {"round": self.new_id(), "open_round": self.one_of(["earlier", "later"])}
        if self.sometimes(0.4 if game.open_round else 0.15):
            table = late["as_played"] = self.one_of(self.tables[-4:], self.tables[:1], 0.4)
            if game.open_round and self.sometimes(0.4):
                table = late["as_played"] = table | {"seats": table["seats"][1:]}
        return self.submission(table, 1) | late

    def share_hands(self):
        return self.submission(self.tables[-1], 0.45)

    def cancel_round(self):
        open_round = self.now.game.open_round
        return {"round": open_round.id if open_round and self.sometimes(0.9) else self.new_id()}

    def correct_round(self):
        stored = self.stored_round()
        return {
            "round": stored.id,
            "version": stored.version + self.sometimes(0.05),
            "entry": self.entry(table_json(stored.table)),
            "dealer": self.one_of([None, self.anyone()]),
        }

    def delete_round(self):
        stored = self.stored_round()
        return {
            "round": self.one_of([stored.id], [self.new_id(), stored.id.upper()]),
            "version": stored.version + self.sometimes(0.05),
            "dealt": self.sometimes(0.25),
        }

    def restore_round(self):
        deleted = [each for each in self.now.game.all_rounds if each.deleted_at]
        return {"round": self.one_of(deleted or [self.stored_round()]).id}

    def set_phone(self):
        return {"player": self.anyone(), "has_phone": self.sometimes(0.7)}

    def set_presence(self):
        return {"player": self.anyone(), "presence": self.one_of(["playing", "resting", "left"])}

    def join(self):
        player = self.one_of(self.group_players)
        if player["id"] in self.now.setup.names and self.sometimes(0.3):
            player = player | {"id": self.new_id(), "name": player["name"].upper()}
        player = self.one_of([player], [{"id": self.new_id(), "name": " "}], 0.01)
        has_teams = self.now.setup.entrants[0].team is not None
        return {
            "player": player,
            "team": self.one_of([None, 1, 2] if has_teams else [None], [4]),
            "start": self.one_of([None, None, None, None, 0, 40], [-1, 500], 0.06),
            "seat": self.one_of([None, None, 1, 2, 3], [0, 18]),
        }

    def latecomer(self):
        late = [each.player.id for each in self.now.game.participants if each.offer or each.start]
        return self.one_of(late) if late and self.sometimes(0.8) else self.anyone()

    def withdraw(self):
        return {"player": self.latecomer()}

    def change_start(self):
        start = self.one_of([None, None, 0, 30, 90, 250], [-1, 100_000])
        return {"player": self.latecomer(), "start": start, "undoing": self.sometimes(0.15)}

    def move_seat(self):
        return {"player": self.anyone(), "ahead_of": self.one_of([None, self.anyone()])}

    def change_seats(self):
        seats = self.random.sample(self.now.table.seats, len(self.now.table.seats))
        return {"seats": self.one_of([seats], [seats[1:], seats + seats[:1]], 0.1)}

    def choose_dealer(self):
        return {"player": self.anyone()}

    def change_end(self):
        at = self.one_of([self.time()], [self.now.game.started_at.isoformat()], 0.3)
        end = self.agreed_end(self.now.setup.method)
        return {"end": end, "at": at, "undoing": self.sometimes(0.15)}

    def restore_deals(self):
        def deal(stored):
            dealer = self.one_of([*stored.table.seats, None])
            return {"dealer": dealer, "dealer_chosen": self.sometimes(0.3)}

        rounds = {each.id: deal(each) for each in self.now.game.all_rounds if self.sometimes(0.3)}
        turn = {"dealer_in_turn": self.anyone(), "dealer_chosen": self.sometimes(0.3)}
        return turn | {"rounds": rounds}

    def restore_end(self):
        return self.one_of(self.ends)

    def describe(self):
        notes = [" a\tb\r\nc \n", "n" * 1001, *TEXTS, *BAD_TEXTS]
        return self.one_of(
            [{"title": self.one_of(TEXTS + BAD_TEXTS)}, {"note": self.one_of(notes)}]
        )


def _weights(described):
    return {kind: int(weight) for kind, weight in map(str.split, described.split(","))}


_ANY_TIME = _weights(
    "save-round 1, share-hands 1, cancel-round 1, correct-round 6, delete-round 8, "
    "restore-round 5, set-phone 1, set-presence 1, join 1, withdraw 1, change-start 3, "
    "move-seat 1, change-seats 1, choose-dealer 1, end 1, reopen 1, change-end 2, "
    "one-more-round 1, take-back-one-more-round 2, describe 1, delete 1, "
    "restore-deals 1, restore-end 2, set-result 1, set-date 3"
)
_PLAYING = _ANY_TIME | _weights(
    "save-round 50, share-hands 8, set-presence 12, join 10, withdraw 3, move-seat 3, "
    "change-seats 3, choose-dealer 4"
)
_ROUND_OPEN = _ANY_TIME | _weights("share-hands 70, save-round 25, cancel-round 10")
_FINISHED = _ANY_TIME | _weights("change-end 15, reopen 5, one-more-round 15")
