"""A group's own card values. A game copies them when it starts, and keeps its copy."""

from ..rules.decks import CardValues, Deck, deck_named
from ..rules.messages import Refusal, excerpt
from ..store.groups import Group, writing

HIGHEST_VALUE = 999


def set_card_values(group: Group, deck_code: str, values: CardValues) -> CardValues:
    """Cards left out go back to their printed value. Returns the group's values before."""
    deck = deck_named(deck_code)
    own = _unlike_printed(deck, values)
    with writing(group):
        by_deck = dict(group.card_values)
        before = by_deck.pop(deck.code, {})
        group.card_values = by_deck | {deck.code: own} if own else by_deck
    return before


def _unlike_printed(deck: Deck, values: CardValues) -> CardValues:
    """A refusal's field is `<side>.<card>`."""
    own: dict[str, dict[str, int]] = {}
    for side, cards in values.items():
        for code, points in cards.items():
            printed = deck.sides.get(side, {}).get(code)
            if printed is None:
                raise Refusal("This deck has no card “%(word)s”.", word=excerpt(code))
            if not 0 <= points <= HIGHEST_VALUE:
                raise Refusal(
                    "A card is worth from 0 to %(limit)s points.",
                    field=f"{side}.{code}",
                    limit=HIGHEST_VALUE,
                )
            if points != printed.points:
                own.setdefault(side, {})[code] = points
    return own
