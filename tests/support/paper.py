"""Keeps score as someone with a pencil would. It shares no code with the app, which it checks."""

from dataclasses import dataclass, field

# Cards that the classic deck and both sides of Flip have, as they are typed.
CARDS = {"3": 3, "9": 9, "reverse": 20}
WILD = {None: 50, "light": 40, "dark": 40}


@dataclass
class Line:
    """One round on the sheet."""

    id: str
    seats: list
    resting: list
    dealer: str
    out: str
    hands: dict
    side: str | None
    struck_out: bool = False


@dataclass
class Paper:
    method: str
    target: int | None
    round_limit: int | None
    knockout: bool
    rotating: bool
    team: dict  # by name; a player alone has a team of their own
    start: dict = field(default_factory=dict)  # by team
    away: dict = field(default_factory=dict)  # by name: "resting" or "left"
    lines: list = field(default_factory=list)

    @property
    def counted(self):
        return [line for line in self.lines if not line.struck_out]

    def add_up(self):
        """Each team's total, and the round in which a team was knocked out."""
        totals = {team: self.start.get(team, 0) for team in self.team.values()}
        gone = {}
        for number, line in enumerate(self.counted, 1):
            winners = self.team[line.out]
            losers = [name for name in line.seats if self.team[name] != winners]
            costs = [(self.team[name], self._cost(line, name)) for name in losers]
            if self.method == "A":
                totals[winners] += sum(cost for _, cost in costs)
                continue
            worst = max(cost for _, cost in costs)
            costs += [(self.team[n], worst) for n in line.resting if self.team[n] not in gone]
            for team, cost in costs:
                totals[team] += 0 if team == winners else cost
            for team, total in totals.items():
                if self.knockout and total >= self.target and team not in gone:
                    gone[team] = number
        return totals, gone

    def still_in(self):
        gone = self.add_up()[1]
        return [n for n, t in self.team.items() if self.away.get(n) != "left" and t not in gone]

    def is_over(self):
        if self.round_limit and len(self.counted) >= self.round_limit:
            return True
        if self.knockout:
            return len({self.team[name] for name in self.still_in()}) <= 1
        return bool(self.target) and max(self.add_up()[0].values()) >= self.target

    def results(self):
        """By name: the total, the place, and whether they won."""
        totals, gone = self.add_up()

        def badness(name):
            team = self.team[name]
            total = -totals[team] if self.method == "A" else totals[team]
            return self.away.get(name) == "left", -gone.get(team, float("inf")), total

        results, over = {}, self.is_over() and bool(self.counted)
        for name, team in self.team.items():
            ahead = {(t, badness(n)) for n, t in self.team.items() if badness(n) < badness(name)}
            results[name] = (totals[team], len(ahead) + 1, over and not ahead)
        return results

    def _cost(self, line, name):
        if self.method != "B-seat":
            return sum((CARDS | {"wild": WILD[line.side]})[card] for card in line.hands[name])
        after_dealer = line.seats.index(line.dealer) + 1 if self.rotating else 0
        return (line.seats[after_dealer:] + line.seats[:after_dealer]).index(name) + 1
