"""A tournament's result to pass on, as the `Poster` of screens/review/share/poster.ts."""

from collections.abc import Sequence
from dataclasses import dataclass

from ...i18n.language import gettext, ngettext
from ..templating import isolated, names_of
from .overview import Overview, StandingRow, tournament_terms, tournament_title


@dataclass(frozen=True)
class Row:
    place: int
    name: str
    colour: int
    figure: str
    note: str
    won: bool

    @property
    def text(self) -> str:
        note, trophy = self.note and f"({self.note})", "🏆" if self.won else ""
        figure = self.figure and f"{Poster.separator} {self.figure}"
        return " ".join(filter(None, (f"{self.place}.", self.name, figure, note, trophy)))


@dataclass(frozen=True)
class Poster:
    heading: str
    caption: str  # what `first` is, such as "Champion"
    first: str
    colour: int | None
    facts: str
    rows: Sequence[Row]
    separator: str = "·"

    @property
    def text(self) -> str:
        """For a browser without JavaScript."""
        return "\n".join([self.heading, self.facts, *(row.text for row in self.rows)])


def poster_of(view: Overview) -> Poster:
    champions, final = view.snapshot.champions, view.snapshot.heats[-1].tables[0]
    finalists = {seat.player: seat for seat in final.seats}

    def row(standing: StandingRow) -> Row:
        player, figure, note = standing.player, standing.figure, ""
        # The final places the finalists, so their points are not set beside the others' figures.
        if seat := finalists.get(player.id):
            figure = ngettext("Champion", "Champions", 1) if seat.won else gettext("Finalist")
            if final.has_totals and seat.took_part:
                note = ngettext(
                    "%(num)s point in the final", "%(num)s points in the final", seat.total
                )
        elif view.is_league:
            figure = gettext("%(points)s place points", points=figure)
        place, won = standing.ranked.place, player in champions
        return Row(place, isolated(player.name), player.colour, figure, note, won)

    return Poster(
        tournament_title(view.tournament),
        ngettext("Champion", "Champions", len(champions)),
        names_of(champions),
        champions[0].colour if len(champions) == 1 else None,
        tournament_terms(view.tournament),
        [row(each) for each in view.standings],
    )
