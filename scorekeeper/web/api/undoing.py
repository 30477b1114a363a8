"""Putting back dealers or an end exactly as a game's answer once gave them."""

from pydantic import Field

from ...actions import ending, rounds
from ...rules.ends import End
from ...rules.game import Limits
from ...store.games import TieBreak
from ..http.scope import at_table, current_group
from .game_json import game_answer
from .game_routes import game_now, game_routes
from .models.base import AnyTime, Body, Whole
from .models.game import GameJson, LimitsBody

routes = game_routes()


class DealBody(Body):
    dealer: str | None
    dealer_chosen: bool


class DealsBody(Body):
    dealer_in_turn: str
    dealer_chosen: bool
    rounds: dict[str, DealBody] = Field(default_factory=dict)
    """By the round's id. Those that are left out keep their dealers."""


class EndInForceBody(Body):
    target: Whole | None
    rounds: Whole | None
    deadline: AnyTime | None


class TieBreakBody(EndInForceBody):
    after: str | None
    ended_by_hand: bool
    earlier: "TieBreakBody | None"

    def tie_break(self) -> TieBreak:
        return {
            "after": self.after,
            "target": self.target,
            "rounds": self.rounds,
            "deadline": self.deadline.isoformat() if self.deadline else None,
            "ended_by_hand": self.ended_by_hand,
            "earlier": self.earlier.tie_break() if self.earlier else None,
        }


class EarlierEndBody(Body):
    end: EndInForceBody
    agreed_end: LimitsBody
    ended_by_hand: bool
    tie_break: TieBreakBody | None


@routes.put("/deals")
def restore_deals(game_id: str, body: DealsBody) -> GameJson:
    """Put back dealers as an earlier answer gave them. No other dealer moves."""
    coming = rounds.Dealer(body.dealer_in_turn, body.dealer_chosen)
    played = {
        id: rounds.Dealer(each.dealer, each.dealer_chosen) for id, each in body.rounds.items()
    }
    return game_answer(rounds.restore_deals(current_group(), game_id, coming, played))


@routes.put("/earlier-end")
def restore_end(game_id: str, body: EarlierEndBody) -> GameJson:
    """Put back the end as an earlier answer gave it, to take back playing on.

    Under a table's link it may differ only by extra rounds after a tie, and an end by hand.
    """
    limits = Limits(body.end.target, body.end.rounds, body.end.deadline)
    agreed, tie = body.agreed_end.end() or End(), body.tie_break
    ending.restore_end(
        current_group(),
        game_id,
        limits,
        agreed,
        body.ended_by_hand,
        tie.tie_break() if tie else None,
        may_move=not at_table(),
    )
    return game_now(game_id)
