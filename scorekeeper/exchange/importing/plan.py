"""Works out what an import would do. The preview shows it, and the import carries it out."""

from collections.abc import Mapping

from ...rules.game import PlayerId
from ...rules.messages import Refusal, Text
from ...rules.names import clean_name, name_key
from ...store.groups import Group, players_of
from ..archive.reader import GroupCopy
from ..model import Contents
from .copies import plan_copies
from .sheet_plan import SheetPlanner
from .steps import Change, ImportPlan, Step
from .tournaments import plan_tournaments


def plan_import(
    group: Group,
    contents: Contents,
    renames: Mapping[str, str],
    *,
    restore: bool = False,
    changed: Mapping[int, Change] | None = None,
) -> ImportPlan:
    """`renames` leads from a name in the file to one in the group.

    `changed` has the answers for games that are in question, by number or for `EVERY_GAME`.
    """
    plan = ImportPlan(contents, list(map(Step, contents.games)), group.id)
    plan.notes += contents.notes
    if isinstance(contents, GroupCopy):
        plan_copies(plan, group, contents, restore, changed or {})
        _settle_names(plan, group, renames)
        plan_tournaments(plan, group, contents.tournaments)
    else:
        SheetPlanner(plan, group, renames).run(restore, changed or {})
        _settle_names(plan, group, renames)
    return plan


def _settle_names(plan: ImportPlan, group: Group, renames: Mapping[str, str]) -> None:
    for old, new in renames.items():
        if name_key(old) not in plan.names:
            raise Refusal("The file has no player “%(name)s”.", name=clean_name(old))
        plan.names[name_key(old)] = clean_name(new, f"names.{name_key(old)}")
    # Whoever types another name for a player declines the file's later one.
    players = players_of(group)
    plan.renamed = {
        player.id: name
        for player in players
        if (name := plan.renamed.get(player.id)) and plan.names[name_key(name)] == name
    }
    plan.notes += [
        Text("%(old)s is now %(name)s", old=player.name, name=plan.renamed[player.id])
        for player in players
        if player.id in plan.renamed
    ]
    today = (plan.renamed.get(player.id, player.name) for player in players)
    spellings = {name_key(name): name for name in today}
    for player, name in plan.names.items():
        plan.names[player] = spellings.setdefault(name_key(name), name)
    for step in filter(lambda step: step.changes_something, plan.steps):
        seen: dict[str, PlayerId] = {}
        for player, name in plan.names_in(step).items():
            if (other := seen.setdefault(name, player)) != player:
                raise Refusal(
                    "%(one)s and %(other)s sit in the same game, so they cannot both be %(name)s.",
                    field=f"names.{player}",
                    one=step.record.setup.names[other],
                    other=step.record.setup.names[player],
                    name=name,
                )
