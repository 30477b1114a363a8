"""The form for a new tournament."""

from collections.abc import Collection

from wtforms import BooleanField, Field, StringField

from ...actions.tournaments.hosting import TournamentPlan
from ...rules.awards import read_awards
from ...rules.ends import End
from ...rules.game import DEFAULT_METHOD, method_named
from ...rules.name_lists import is_plain_list, read_names, write_names
from ...rules.tournaments.formats import USUAL_HEATS, USUAL_TABLE_SIZE, Kind, TableGame
from . import EndForm, WholeNumberField


class TournamentForm(EndForm):
    title = StringField(default="")
    players = StringField(default="")
    format = StringField(default=Kind.LEAGUE.value)
    table_size = WholeNumberField(default=str(USUAL_TABLE_SIZE))
    heats = WholeNumberField(default=str(USUAL_HEATS))
    finalists = WholeNumberField()
    advancing = WholeNumberField()
    method = StringField(default=DEFAULT_METHOD.value)
    deck = StringField(default="classic")
    rotating = BooleanField()
    knockout = BooleanField()
    awards = StringField(default="")

    names_to_check = False

    def read_names(self, known: Collection[str]) -> None:
        """Unless the list showed the names plainly, it is rewritten for the host to check."""
        pasted = self.players.data or ""
        self.names = read_names(pasted, known)
        if self.names and not is_plain_list(pasted, self.names):
            self.players.data, self.names_to_check = write_names(self.names, known), True

    def plan(self) -> TournamentPlan:
        method, end = method_named(self.method.data or ""), self.end()
        game = TableGame(
            method,
            self.deck.data or "",
            None if end == End() else end,
            # A switch is hidden under the other methods, but its box stays ticked.
            self.rotating.data and "rotating" in method.allows,
            self.knockout.data and "knockout" in method.allows,
            read_awards(self.awards.data or "") if "awards" in method.allows else None,
        )
        return TournamentPlan(
            self.title.data or "",
            self.names,
            self.format.data or "",
            self.table_size.number,
            self.heats.number,
            self.finalists.number,
            self.advancing.number,
            game,
        )

    def field_named(self, name: str) -> Field | None:
        return super().field_named(name.partition(".")[0])
