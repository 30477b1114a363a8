"""An archive, checked from top to bottom before anything is stored."""

from collections.abc import Mapping, Sequence

from ...rules.decks import DECKS, Deck
from ...rules.game import PlayerId
from ...rules.messages import Refusal
from ...rules.names import clean_name, name_key
from ..limits import check_round_count
from ..model import Contents, GameRecord, PlayerRecord
from .games import check_distinct, read_game, values_for
from .group import with_group
from .models import FORMAT, NEWEST_VERSION, Archive, ArchivedPlayer, checked, invalid, parse_json


def read_archive(text: str) -> Contents:
    parsed = parse_json(text)
    if not isinstance(parsed, dict) or parsed.get("format") != FORMAT:
        raise Refusal("This JSON file is not a Scorekeeper archive.")
    # These come first, since a newer archive may have any shape, and a huge one takes long.
    if isinstance(version := parsed.get("version"), int) and version > NEWEST_VERSION:
        raise Refusal("This archive is from a newer Scorekeeper. Update this one to read it.")
    if isinstance(games := parsed.get("games"), list):
        check_round_count(sum(map(_round_count, games)))
    try:
        return _contents(checked(Archive, parsed, "format"))
    except Refusal as refusal:
        raise Refusal("The archive is damaged. %(problem)s", problem=refusal.text) from None


def _round_count(game: object) -> int:
    """A game without rounds counts as one, so that their number has a limit too."""
    rounds = game.get("rounds") if isinstance(game, dict) else None
    return max(1, len(rounds)) if isinstance(rounds, list) else 1


def _contents(archive: Archive) -> Contents:
    players = read_players(archive.players)
    usual = {
        code: deck.with_values(values_for(deck, archive.decks.get(code, {})))
        for code, deck in DECKS.items()
    }
    games = [_game(number, each, usual, players) for number, each in enumerate(archive.games, 1)]
    check_distinct(games)
    return with_group(Contents(games, players, unsent_to=archive.unsent_to), archive)


def read_players(listed: Sequence[ArchivedPlayer]) -> dict[PlayerId, PlayerRecord]:
    players = {}
    for each in listed:
        name, former = clean_name(each.name), list(map(clean_name, each.former_names))
        players[name_key(name)] = PlayerRecord(name, each.colour, each.retired, each.ids, former)
    if len(players) < len(listed):
        raise invalid("players")
    return players


def _game(
    number: int, value: object, decks: Mapping[str, Deck], players: Mapping[PlayerId, PlayerRecord]
) -> GameRecord:
    try:
        game = read_game(value, decks)
        if not all(player in players for player in game.setup.names):
            raise invalid("players")
    except Refusal as refusal:
        raise Refusal("Game %(number)s: %(problem)s", number=number, problem=refusal.text) from None
    return game
