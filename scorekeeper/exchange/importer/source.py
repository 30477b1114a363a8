"""A file on its way into a group: the steps that the page and the command share."""

from collections.abc import Mapping
from dataclasses import replace
from itertools import pairwise

from ...rules.messages import Refusal
from ...store.groups import Group, players_of
from ..choices import Choices
from ..files import contents_of, open_file
from ..formats.scoresheet.grid import Grid
from ..formats.scoresheet.survey import Survey
from ..importing import over_here
from ..importing.apply import carry_out
from ..importing.plan import plan_import
from ..importing.steps import Change, ImportPlan
from ..model import Contents, SheetFacts
from ..origins import Origin
from ..roles import Place, SheetRole
from .memory import Memory, memory_of, recall, with_memory


class Source:
    def __init__(self, group: Group, data: bytes, choices: Choices, *, fresh: bool = True) -> None:
        """A `fresh` import of a known sheet starts from the choices of last time."""
        self.group, self.survey = group, Survey()
        self.opened = open_file(data, choices.worksheet, choices.encoding)
        self.memory: Memory | None = None
        if isinstance(self.opened, Grid):
            self.memory = recall(group, self.opened.rows)
            encoding = choices.encoding or (self.memory or {}).get("encoding")
            if fresh and encoding and self.opened.encoding not in (encoding, "utf-8", "utf-8-sig"):
                self.opened = open_file(data, choices.worksheet, encoding)
        if fresh and self.memory and isinstance(self.opened, Grid):
            choices = with_memory(choices, self.memory, self.opened.rows)
        self.choices = choices

    def read(self) -> Contents:
        """After a refusal, `survey` still holds the roles found so far, and maybe a question."""
        known = frozenset(player.name_key for player in players_of(self.group))
        choices = replace(self.choices, known_players=known)
        return contents_of(self.opened, choices, self.group.card_values, self.survey)

    def plan(
        self,
        contents: Contents,
        renames: Mapping[str, str],
        restore: bool,
        changed: Mapping[int, Change],
    ) -> ImportPlan:
        if contents.survey and contents.with_roles:
            contents = self._as_sheet(contents)
        plan = plan_import(self.group, contents, renames, restore=restore, changed=changed)
        if (survey := contents.survey) and (plan.changes or plan.questions):
            stored: set[Place | None] = set()
            for step, places in zip(plan.steps, survey.games, strict=True):
                stored.update(places[: len(places) - step.round_count - (step.fate == "updated")])
            plan.questions[:0] = [each for each in survey.questions if each.about not in stored]
        return plan

    def _as_sheet(self, contents: Contents) -> Contents:
        assert contents.survey
        assert contents.with_roles
        memory, over = memory_of(contents, ()) or {}, over_here(self.group)
        earlier = self.memory or {}
        anew = any(earlier.get(key, memory[key]) != memory[key] for key in ("method", "target"))
        anew &= "first" in earlier or earlier.get("method", "") != memory["method"]
        for game, places in zip(
            contents.games, () if anew else contents.survey.games, strict=False
        ):
            before = Origin.read(game.origin).game_before
            for (last, played), place in zip(pairwise(game.rounds), places[1:], strict=True):
                is_free = contents.survey.told.get(place) in (None, SheetRole.ROUND)
                if is_free and over(before, last.id, played.entered_at - last.entered_at):
                    return self._as_sheet(contents.with_roles({place: SheetRole.NEW_GAME}))
        return replace(contents, sheet=SheetFacts(memory, self.memory, anew, self.choices.zone))

    def store(
        self,
        contents: Contents,
        renames: Mapping[str, str],
        restore: bool,
        changed: Mapping[int, Change],
    ) -> ImportPlan:
        """Refuses while a question is open."""

        def make_plan() -> ImportPlan:
            plan = self.plan(contents, renames, restore, changed)
            if plan.questions:
                raise OpenQuestions(plan.questions)
            return plan

        return carry_out(self.group, make_plan)


class OpenQuestions(Refusal):
    def __init__(self, questions: list[Refusal]) -> None:
        super().__init__(questions[0].text.template, **questions[0].text.values)  # type: ignore[arg-type]
        self.questions = questions
