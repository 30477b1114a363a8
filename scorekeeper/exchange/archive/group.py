"""The part of an archive that is about the whole group: its settings, and the sections."""

from dataclasses import replace
from typing import Any

from ...actions.groups import LONGEST_GROUP_NAME
from ...rules.bonuses import checked_bonuses
from ...rules.decks import FIRST_DECKS, deck_named
from ...rules.game import FIRST_METHODS
from ...rules.names import clean_line
from ...rules.own_cards import checked_group_cards
from ...store.groups import Group
from ..model import Contents
from ..sections import SECTIONS
from .games import values_for
from .models import SEATS_IN_VERSION_2, VERSION, GroupPart, invalid


def group_json(group: Group) -> dict[str, Any]:
    house_rules = {"cards": group.cards, "adjustments": group.adjustments}
    settings = {"name": group.name, "card_values": group.card_values}
    settings |= {name: value for name, value in house_rules.items() if value}
    sections = {name: items for name, each in SECTIONS.items() if (items := each.write(group))}
    return {"group": settings} | ({"sections": sections} if sections else {})


def group_version(written: dict[str, Any]) -> int:
    """The oldest version of the format that can hold it."""
    settings, tournaments = written["group"], written.get("sections", {}).get("tournaments", [])
    if any(each["table_size"] > SEATS_IN_VERSION_2 for each in tournaments):
        return 3
    if any(each["game"]["method"] not in FIRST_METHODS for each in tournaments):
        return 3
    has_new_deck = not settings["card_values"].keys() <= set(FIRST_DECKS)
    has_house_rules = {"cards", "adjustments"} & settings.keys()
    return 2 if has_new_deck or has_house_rules or "sections" in written else VERSION


def with_group(contents: Contents, part: GroupPart) -> Contents:
    group, sections = part.group, {}
    for name, section in SECTIONS.items():
        if (items := part.sections.get(name)) is not None:
            if not isinstance(items, list):
                raise invalid(name)
            sections[name] = list(map(section.read, items))
    return replace(
        contents,
        group_name=clean_line(group.name, LONGEST_GROUP_NAME, "name"),
        card_values={
            code: values_for(deck_named(code), values) for code, values in group.card_values.items()
        },
        cards=checked_group_cards(group.cards),
        bonuses=checked_bonuses(group.adjustments),
        sections=sections,
    )
