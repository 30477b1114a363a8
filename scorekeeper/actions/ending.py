"""Ending a game, moving its end, and deleting it."""

from dataclasses import replace
from datetime import datetime

from ..rules.ends import End, check_end, minutes_left, tie_break
from ..rules.game import Limits
from ..rules.messages import Refusal
from ..rules.replay import Ending, is_tie
from ..store.base import now
from ..store.games import Game, TieBreak
from ..store.groups import Group
from ..store.snapshot import Snapshot
from .editing import editing
from .results import check_takes_rounds
from .rounds import round_in


def end_game(group: Group, game_id: str) -> None:
    with editing(group, game_id) as game:
        if not game.finished:
            game.ended_by_hand = True


def reopen_game(group: Group, game_id: str) -> Game:
    """Take back an end by hand. The game stays finished if it has also reached a limit."""
    with editing(group, game_id) as game:
        game.ended_by_hand = False
    return game


def one_more_round(group: Group, game_id: str) -> None:
    """Settle a tie. Asked again once there is none, it changes nothing."""
    with editing(group, game_id) as game:
        check_takes_rounds(game)
        snapshot = Snapshot(game)
        if is_tie(snapshot.setup, snapshot.outcome):
            game.tie_break = {
                "after": game.last_round_id,
                "target": game.target,
                "rounds": game.round_limit,
                "deadline": game.deadline.isoformat() if game.deadline else None,
                "ended_by_hand": game.ended_by_hand,
                "earlier": game.tie_break,
            }
            game.ended_by_hand = False
            game.limits = tie_break(replace(snapshot.setup, breaks_tie=True), snapshot.outcome)


def take_back_one_more_round(group: Group, game_id: str) -> None:
    """Back to the end that held before. Without such a round to come, it changes nothing."""
    with editing(group, game_id) as game:
        if not (before := game.tie_break):
            return
        if len(game.rounds) > game.rounds_up_to(before["after"]):
            raise Refusal("The extra round has been played. Delete it to go back to the tie.")
        game.limits = _limits_before(before)
        game.ended_by_hand, game.tie_break = before["ended_by_hand"], before["earlier"]


def change_end(
    group: Group, game_id: str, end: End, at: datetime | None = None, *, undoing: bool = False
) -> None:
    """Minutes count from `at`, or now. Rematches ignore limits changed after round one."""
    with editing(group, game_id) as game:
        check_takes_rounds(game)
        deadline = game.deadline
        _set_limits(game, end, min(at or now(), now()))
        if not undoing:
            _check_not_reached(game)
        if not game.rounds:
            minutes = game.agreed_minutes if game.deadline == deadline else end.minutes
            game.agreed_end = End(end.target, end.rounds, minutes)


def restore_end(
    group: Group,
    game_id: str,
    limits: Limits,
    agreed: End,
    by_hand: bool,
    tie: TieBreak | None,
    *,
    may_move: bool = True,
) -> None:
    """Puts back all that a change of the end replaced, for Undo."""
    with editing(group, game_id) as game:
        stays = _before_ties(limits, tie) == _before_ties(game.limits, game.tie_break)
        if not (may_move or (stays and agreed == game.agreed_end)):
            raise Refusal("Only the host can move the end of a table’s game.")
        check_end(End(limits.target, limits.rounds), game.knockout)
        check_end(agreed, game.knockout)
        earlier = tie
        while earlier:
            check_end(End(earlier["target"], earlier["rounds"]), game.knockout)
            if earlier["after"] is not None:
                round_in(game, earlier["after"])
            earlier = earlier["earlier"]
        game.limits, game.agreed_end = limits, agreed
        game.ended_by_hand, game.tie_break = by_hand, tie


def delete_game(group: Group, game_id: str) -> None:
    with editing(group, game_id, even_deleted=True) as game:
        game.deleted_at = game.deleted_at or now()


def restore_game(group: Group, game_id: str) -> None:
    with editing(group, game_id, even_deleted=True) as game:
        game.deleted_at = None


def _limits_before(tie: TieBreak) -> Limits:
    deadline = datetime.fromisoformat(tie["deadline"]) if tie["deadline"] else None
    return Limits(tie["target"], tie["rounds"], deadline)


def _before_ties(limits: Limits, tie: TieBreak | None) -> Limits:
    return _before_ties(_limits_before(tie), tie["earlier"]) if tie else limits


def _set_limits(game: Game, end: End, at: datetime) -> None:
    clock_untouched = end.minutes == minutes_left(game.limits, at)
    check_end(End(end.target, end.rounds) if clock_untouched else end, game.knockout)
    deadline = game.deadline if clock_untouched else end.counted_from(at).deadline
    game.limits = Limits(end.target, end.rounds, deadline)
    game.ended_by_hand, game.tie_break = False, None


def _check_not_reached(game: Game) -> None:
    endings = Snapshot(game).outcome.endings
    if Ending.TARGET in endings:
        raise Refusal("That target has been reached already. Choose a higher one.", field="target")
    if Ending.ROUNDS in endings:
        raise Refusal("That many rounds have been played already. Choose more.", field="rounds")
    if Ending.TIME in endings:
        raise Refusal("The time has run out. Add some minutes.", field="minutes")
