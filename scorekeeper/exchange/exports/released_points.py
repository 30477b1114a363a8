"""The points that the first release wrote into its exports, some of which it scored wrongly.

It gave a team's points also to partners who were not at the table, and let a whole team that sat
out count single hands. An export that shows those points has not been edited.
"""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace

from ...rules.game import PlayerId
from ...rules.scoring import round_points
from ..model import GameRecord


def released_points(game: GameRecord) -> Iterator[dict[PlayerId, int]]:
    setup, team_of = game.setup, game.setup.team_of
    totals: Counter[object] = Counter()
    for entrant in setup.entrants:
        totals[team_of[entrant.id]] += entrant.start
    knocked_out: set[PlayerId] = set()
    alone = replace(setup, entrants=tuple(replace(each, team=None) for each in setup.entrants))
    for played in game.rounds:
        seated, left = replace(played.table, resting=()), played.leftovers
        scores = {team_of[p]: points for p, points in round_points(setup, seated, left).items()}
        if setup.lowest_wins and played.table.resting:
            out_team = team_of.get(left.out or "")
            owed = round_points(alone, seated, left)
            worst = max((owed[p] for p in owed if team_of[p] != out_team), default=0)
            for player in played.table.resting:
                pays = player not in knocked_out and team_of[player] != out_team
                scores[team_of[player]] = scores.get(team_of[player], 0) + worst * pays
        scores = {team_of[player]: 0 for player in played.table.resting} | scores
        totals.update(scores)
        points = {player: scores[team] for player, team in team_of.items() if team in scores}
        if setup.knockout and setup.limits.target is not None:
            knocked_out |= {p for p in points if totals[team_of[p]] >= setup.limits.target}
        yield points
