"""An archive, checked from top to bottom before anything is stored."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from ...actions.groups import LONGEST_GROUP_NAME
from ...actions.seasons import SeasonPlan
from ...rules.bonuses import SavedBonus, checked_bonuses
from ...rules.days import day_named
from ...rules.decks import DECKS, CardValues, Deck, deck_named
from ...rules.game import PlayerId
from ...rules.messages import Refusal
from ...rules.names import clean_line, clean_name, name_key
from ...rules.own_cards import checked_group_cards
from ..limits import check_round_count
from ..model import Contents, GameRecord, PlayerRecord
from ..origins import Origin
from .games import read_game, values_for
from .models import (
    FORMAT,
    NEWEST_VERSION,
    Archive,
    ArchivedPlayer,
    ArchivedSeason,
    ArchivedTournament,
    checked,
    invalid,
    parse_json,
)
from .tournaments import checked_tournament


@dataclass(frozen=True, kw_only=True)
class GroupCopy(Contents):
    """What an archive or an export holds besides players and games."""

    group_name: str
    card_values: Mapping[str, CardValues]
    cards: Mapping[str, Any]  # see `Group.cards`
    bonuses: Sequence[SavedBonus]
    seasons: Sequence[SeasonPlan]
    tournaments: Sequence[ArchivedTournament]
    unsent_to: str  # how the id starts of the group that a phone has yet to send these games to


def read_archive(text: str) -> GroupCopy:
    parsed = parse_json(text)
    if not isinstance(parsed, dict) or parsed.get("format") != FORMAT:
        raise Refusal("This JSON file is not a Scorekeeper archive.")
    # These come first, since a newer archive may have any shape, and a huge one takes long.
    if isinstance(version := parsed.get("version"), int) and version > NEWEST_VERSION:
        raise Refusal("This archive is from a newer Scorekeeper. Update this one to read it.")
    if isinstance(games := parsed.get("games"), list):
        check_round_count(sum(map(_round_count, games)))
    try:
        copy = read_copy(parsed)
        if any(game.setup.names.keys() - copy.players.keys() for game in copy.games):
            raise invalid("players")
    except Refusal as refusal:
        raise Refusal("The archive is damaged. %(problem)s", problem=refusal.text) from None
    return copy


def read_copy(parsed: object) -> GroupCopy:
    archive = checked(Archive, parsed, "format")
    group, sections = archive.group, archive.sections
    decks = {
        code: deck.with_values(values_for(deck, archive.decks.get(code, {})))
        for code, deck in DECKS.items()
    }
    games = [_game(number, each, decks) for number, each in enumerate(archive.games, 1)]
    if len({Origin.read(game.origin).first_id for game in games}) < len(games):
        raise invalid("origin")
    tournaments = {each.origin: checked_tournament(each) for each in sections.tournaments}
    # An export of the first release does not list the entrants.
    entrants = {name_key(n): PlayerRecord(n) for each in tournaments.values() for n in each.players}
    return GroupCopy(
        games,
        entrants | _players(archive.players),
        group_name=clean_line(group.name, LONGEST_GROUP_NAME, "name"),
        card_values={
            code: values_for(deck_named(code), values) for code, values in group.card_values.items()
        },
        cards=checked_group_cards(group.cards),
        bonuses=checked_bonuses(group.adjustments),
        seasons=list(map(_season, sections.seasons)),
        tournaments=list(tournaments.values()),
        unsent_to=archive.unsent_to,
    )


def _round_count(game: object) -> int:
    """A game without rounds counts as one, so that their number has a limit too."""
    rounds = game.get("rounds") if isinstance(game, dict) else None
    return max(1, len(rounds)) if isinstance(rounds, list) else 1


def _players(listed: Sequence[ArchivedPlayer]) -> dict[PlayerId, PlayerRecord]:
    players = {}
    for each in listed:
        name, former = clean_name(each.name), list(map(clean_name, each.former_names))
        players[name_key(name)] = PlayerRecord(name, each.colour, each.retired, each.ids, former)
    if len(players) < len(listed):
        raise invalid("players")
    return players


def _game(number: int, value: object, decks: Mapping[str, Deck]) -> GameRecord:
    try:
        return read_game(value, decks)
    except Refusal as refusal:
        raise Refusal("Game %(number)s: %(problem)s", number=number, problem=refusal.text) from None


def _season(season: ArchivedSeason) -> SeasonPlan:
    first, last = day_named(season.first, "from"), day_named(season.last, "to")
    return SeasonPlan(season.name, first, last, season.by, season.zone).checked()
