"""Works out what an import would do. The preview shows it, and the import carries it out."""

from collections import defaultdict
from collections.abc import Collection, Iterator, Mapping
from datetime import timedelta
from itertools import pairwise

from ...rules.game import PlayerId
from ...rules.messages import Refusal, Text
from ...rules.names import clean_name, name_key
from ...store.games import Game
from ...store.groups import Group, players_of
from ..importer.memory import memory_of
from ..model import Contents, GameRecord, whole_games
from ..origins import mark
from ..roles import Place, Question, SheetRole
from .changed_games import find_changed
from .comparison import Comparison, compare
from .copies import plan_copies
from .former_names import FormerNames, recognise_renamed
from .rows import rows_of
from .steps import EVERY_GAME, Change, Fate, ImportPlan, Step

_ONE_NIGHT = timedelta(hours=12)
_LOOKALIKE = Text(
    "Starts like a game that is here already, but has other cells or is read another way, so it "
    "is added as well: game %(games)s."
)
_DIFFERS = Text("Has other points here than in the file, and keeps them: game %(games)s.")
_PLAYED_ON = Text("Was played on here, so the file’s new rounds come after those: game %(games)s.")
_FINISHED = Text(
    "Was played to its end here, so the file’s further rounds are left out: game %(games)s."
)


def plan_import(
    group: Group,
    contents: Contents,
    renames: Mapping[str, str],
    *,
    restore: bool = False,
    changed: Mapping[int, Change] | None = None,
    skipped: Collection[str] = (),
) -> ImportPlan:
    """`renames` leads from a name in the file to one in the group.

    `changed` has the answers for games that are in question, by number or for
    `EVERY_GAME`. `skipped` is from the sheet's memory.
    """
    if not contents.reading:
        plan = plan_copies(group, contents, restore=restore, changed=changed or {})
        _settle_names(plan, group, renames)
        return plan
    while True:
        planner = _SheetPlanner(group, contents, renames)
        planner.take_known_games(restore)
        planner.take_changed_games(changed or {}, skipped)
        if not (planner.starts and contents.with_roles):
            return planner.finished()
        # Where a game is over here, the sheet's next round starts another.
        contents = contents.with_roles(dict.fromkeys(planner.starts, SheetRole.NEW_GAME))


class _SheetPlanner:
    def __init__(self, group: Group, contents: Contents, renames: Mapping[str, str]) -> None:
        self.group, self.renames = group, renames
        names = {player: record.name for player, record in contents.players.items()}
        former = FormerNames(group)
        self.names_now = former.names_now(contents)
        meant = names | self.names_now | {name_key(old): new for old, new in renames.items()}
        earlier_versions = former.earlier_versions(contents, meant)
        contents, self.found = recognise_renamed(group, contents, earlier_versions)
        self.plan = ImportPlan(
            contents, [Step(game) for game in contents.games], names, group_id=group.id
        )
        self.remarks: defaultdict[Text, list[int]] = defaultdict(list)
        self.remarks[_LOOKALIKE] = self.found.lookalikes
        self.starts: list[Place] = []
        self.skipped: list[str] = []

    def take_known_games(self, restore: bool) -> None:
        for index, step, game in self._with_games(self.found.ids):
            comparison = compare(step.record, game)
            step.new_rounds, step.kept_names = comparison.new_rounds, comparison.names
            step.played_on = comparison.played_on
            self.plan.names.update(comparison.names)
            step.fate, remark = _fate(game, step.record, comparison, restore)
            step.game_id, step.before = game.id, rows_of(game) if step.changes_something else None
            if remark:
                self.remarks[remark].append(index)
            if remark is _FINISHED:
                known = len(step.record.rounds) - len(comparison.new_rounds)
                is_dated = step.record.dating != "unknown"
                at_once = not comparison.played_on and (game.ended_by_hand or not is_dated)
                self._start_another(index, known, at_once=at_once)

    def take_changed_games(self, answers: Mapping[int, Change], skipped: Collection[str]) -> None:
        games = self.plan.contents.games
        changed = find_changed(self.group, games, self.found.ids)
        for index, step, game in self._with_games(changed):
            record = step.record
            day = record.started_at.date() if record.dating != "unknown" else ""
            version = mark(f"{record.rounds[-1].id} {day}")
            answer = answers.get(index + 1) or answers.get(EVERY_GAME)
            answer = answer or (Change.SKIP if version in skipped else None)
            by_place = sorted(game.participants, key=lambda each: each.place)
            step.was = ", ".join(f"{each.player.name} {each.total}" for each in by_place)
            if game.ended_by_hand:
                self._start_another(index, game.round_count, at_once=False)
            if answer:
                self.remarks[_LOOKALIKE] = [at for at in self.remarks[_LOOKALIKE] if at != index]
                self.plan.names.update(compare(record, game).names)
            if answer is Change.REPLACE:
                step.fate, step.game_id, step.before = Fate.REPLACED, game.id, rows_of(game)
            elif answer is Change.SKIP:
                step.fate, step.game_id = Fate.SKIPPED, game.id
                self.skipped.append(version)
            elif not answer:
                self.plan.questions.append(changed_game_question(self.plan, index))

    def finished(self) -> ImportPlan:
        plan = self.plan
        _settle_names(plan, self.group, self.renames)
        plan.questions = [*_open_questions(plan), *plan.questions]
        plan.memory = memory_of(plan.contents, self.skipped)
        plan.notes = [*plan.contents.notes]
        plan.notes += [Text(t.template, games=_numbers(at)) for t, at in self.remarks.items() if at]
        plan.notes += [
            Text(
                "In an earlier import, %(name)s was the player who is now %(now)s. "
                "If this is the same person, correct the name, or merge the two later.",
                name=plan.names[player],
                now=now,
            )
            for player, now in self.names_now.items()
            if name_key(plan.names[player]) == player
        ]
        return plan

    def _with_games(self, ids: Mapping[int, str]) -> Iterator[tuple[int, Step, Game]]:
        indexes = {game_id: index for index, game_id in ids.items()}
        for game in whole_games([ids[index] for index in sorted(ids)]):
            yield indexes[game.id], self.plan.steps[indexes[game.id]], game

    def _start_another(self, index: int, after: int, *, at_once: bool) -> None:
        """Right after that many rounds, or else with the next night's first."""
        survey, rounds = self.plan.contents.survey, self.plan.steps[index].record.rounds
        for at, (before, played) in enumerate(pairwise(rounds), 1) if survey else ():
            if at >= after and (at_once or played.entered_at - before.entered_at > _ONE_NIGHT):
                if survey and survey.told.get(survey.games[index][at]) in (None, SheetRole.ROUND):
                    self.starts.append(survey.games[index][at])
                return


def changed_game_question(plan: ImportPlan, index: int) -> Question:
    survey = plan.contents.survey
    text = Text(
        "Game %(number)s, from %(place)s, was imported before with other cells, another date or "
        "another reading. Here it stands at: %(totals)s.",
        number=index + 1,
        place=survey.games[index][0].name if survey else "",
        totals=plan.steps[index].was,
    )
    return Question(text, field=f"changed.{index + 1}")


def _open_questions(plan: ImportPlan) -> list[Question]:
    """The reading's, but for those about rounds that are here already."""
    if (survey := plan.contents.survey) is None:
        return []
    stored: set[Place | None] = set()
    for step, places in zip(plan.steps, survey.games, strict=True):
        is_ended = step.fate is Fate.UPDATED  # and so gets a winner
        stored.update(places[: len(places) - step.round_count - is_ended])
    is_all_known = not plan.changes and not plan.questions
    return [] if is_all_known else [each for each in survey.questions if each.about not in stored]


def _fate(
    game: Game, record: GameRecord, comparison: Comparison, restore: bool
) -> tuple[Fate, Text | None]:
    if game.deleted_at:
        return Fate.RESTORED if restore else Fate.DELETED, None
    remark = _DIFFERS if comparison.differs else None
    if comparison.new_rounds and game.finished and _was_ended_here(game, record, comparison):
        return Fate.KNOWN, _FINISHED
    if comparison.new_rounds:
        return Fate.GROWN, _PLAYED_ON if comparison.played_on else remark
    ends_it = record.setup.ended_by_hand and not (game.finished or comparison.played_on)
    return Fate.UPDATED if ends_it else Fate.KNOWN, remark


def _was_ended_here(game: Game, record: GameRecord, comparison: Comparison) -> bool:
    """And not by rounds of the file, which may well play on past the end."""
    if comparison.played_on:
        return True
    has_another_end = game.limits != record.setup.limits and game.agreed_end == record.agreed_end
    was_moved_here = has_another_end and record.setup.limits.target == record.agreed_end.target
    return game.ended_by_hand or comparison.differs or was_moved_here


def _numbers(indexes: list[int]) -> str:
    return ", ".join(str(index + 1) for index in indexes[:10]) + (", …" if indexes[10:] else "")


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
