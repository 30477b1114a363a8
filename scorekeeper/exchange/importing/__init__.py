"""Brings a file's games into a group: `plan_import` says what would happen, `carry_out` does it."""

from .apply import carry_out
from .plan import plan_import
from .results import Results
from .sheet_games import games_here, over_here
from .steps import EVERY_GAME, Change, Fate, ImportPlan, Step
from .undo import Undone, last_import, undo_import

__all__ = [
    "EVERY_GAME",
    "Change",
    "Fate",
    "ImportPlan",
    "Results",
    "Step",
    "Undone",
    "carry_out",
    "games_here",
    "last_import",
    "over_here",
    "plan_import",
    "undo_import",
]
