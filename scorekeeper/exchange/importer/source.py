"""A file on its way into a group: the steps that the page and the command share."""

from collections.abc import Mapping
from dataclasses import replace

from ...rules.messages import Refusal
from ...store.groups import Group, players_of
from ..choices import Choices
from ..files import contents_of, open_file
from ..formats.scoresheet.grid import Grid
from ..formats.scoresheet.survey import Survey
from ..importing.apply import carry_out
from ..importing.plan import plan_import
from ..importing.steps import Change, ImportPlan
from ..model import Contents
from ..roles import Question
from .memory import Memory, recall, with_memory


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
        skipped = (self.memory or {}).get("skipped", ())
        return plan_import(
            self.group, contents, renames, restore=restore, changed=changed, skipped=skipped
        )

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
    def __init__(self, questions: list[Question]) -> None:
        super().__init__(questions[0].text.template, **questions[0].text.values)  # type: ignore[arg-type]
        self.questions = questions
