"""A stored game, handed to the rules."""

from collections import Counter
from collections.abc import Mapping
from functools import cached_property

from ..rules.dealing import coming_table
from ..rules.game import Entrant, Method, Offer, Presence, Setup
from ..rules.replay import replay
from ..rules.results import last_placed, who_took_part
from .base import now
from .damage import reading
from .dealing import deal_of
from .decks import deck_of
from .digests import GameDigest, digest_of
from .games import Game, Participant
from .groups import Player
from .tournaments import HeatTable, Seated, table_with_game


class Snapshot:
    """A game and all that follows from it, at one moment. Take a new one after a change."""

    def __init__(self, game: Game) -> None:
        self.game = game
        with reading(game.id):
            self.setup = setup_of(game)
            self.rounds = game.rounds
            self.played = [each.played for each in self.rounds]
            self.outcome = replay(self.setup, self.played)
            last = deal_of(self.rounds[-1], list(self.setup.names)) if self.rounds else None
            self.table = coming_table(self.setup, self.outcome.knocked_out, game.dealer_id, last)
        self.next_number = len(self.rounds) + 1

    @cached_property
    def players(self) -> dict[str, Player]:
        """By id, in seat order."""
        return {each.player.id: each.player for each in self.game.participants}

    @cached_property
    def heat_table(self) -> HeatTable | None:
        return table_with_game(self.game.id)

    @cached_property
    def seated(self) -> Mapping[str, Player | Seated]:
        """The players by id, each in the colour that they have in this game."""
        table = self.heat_table
        return table.in_colours(self.players.values()) if table else self.players


def setup_of(game: Game) -> Setup:
    in_order = sorted(game.participants, key=lambda each: each.seat)
    return Setup(
        Method(game.method),
        deck_of(game),
        tuple(_entrant(game, each) for each in in_order),
        game.limits,
        rotating=game.rotating,
        knockout=game.knockout,
        ended_by_hand=game.ended_by_hand,
        breaks_tie=bool(game.tie_break),
        awards=game.awards,
        result=game.result,
    )


def _entrant(game: Game, participant: Participant) -> Entrant:
    player, presence = participant.player, Presence(participant.presence)
    stored = participant.offer if participant.start_follows else None
    offer = None
    if stored:
        offer = Offer(game.rounds_up_to(stored["after"]), tuple(stored["among"]), stored["target"])
    return Entrant(player.id, player.name, participant.team, participant.start, presence, offer)


def check_readable(game: Game) -> None:
    """Reads what a replay passes over as well: deleted rounds, and hands that do not count."""
    setup = Snapshot(game).setup
    with reading(game.id):
        leftovers = [each.leftovers for each in game.all_rounds]
        for each in [*leftovers, *([game.open_round.leftovers] if game.open_round else [])]:
            for hand in filter(None, [each.pile, *each.hands.values()]):
                hand.points(setup.deck.side(each.side))
        named = {player for each in game.all_rounds for player in each.table.everyone}
        named |= {player for each in leftovers for player in (each.out, *each.hands) if player}
        named |= {player for each in leftovers for player in each.order}
        if result := game.result:
            named.update(result.get("winners", ()), result.get("totals", ()))
        if strangers := named - setup.names.keys():
            raise KeyError(strangers)


def settle(game: Game) -> Snapshot:
    """Close a change: copy the replay's results to the game, and tell the open boards."""
    if game.tie_break:
        game.round_limit = game.rounds_up_to(game.tie_break["after"]) + 1
    snapshot = Snapshot(game)
    outcome, rounds = snapshot.outcome, snapshot.played
    game.revision += 1
    game.finished = outcome.finished
    game.round_count = len(rounds)
    # A moved game's rounds, or the noon of a game dated today, may lie in the future.
    latest = max([game.started_at, *(each.entered_at for each in snapshot.rounds)])
    game.last_played_at = min(latest, now())
    standings = {standing.player: standing for standing in outcome.standings}
    played = Counter(player for each in rounds for player in each.table.seats)
    went_out = Counter(each.leftovers.out for each in rounds)
    winners, last = outcome.winners, last_placed(snapshot.setup, rounds, outcome)
    took_part = who_took_part(snapshot.setup, rounds, outcome)
    for participant in game.participants:
        player = participant.player.id
        participant.total, participant.place = standings[player].total, standings[player].place
        participant.start = outcome.starts[player]
        participant.won, participant.came_last = player in winners, player in last
        participant.took_part = player in took_part
        scored = [each[player] for each in outcome.points if player in each]
        participant.points, participant.rounds_scored = sum(scored), len(scored)
        participant.rounds_played, participant.rounds_won = played[player], went_out[player]
    if outcome.finished:
        game.digest = game.digest or GameDigest()
        game.digest.content = digest_of(snapshot.setup, rounds, outcome)
    return snapshot
