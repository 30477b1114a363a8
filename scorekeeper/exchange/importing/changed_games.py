"""Sets a sheet's unknown games against those that it brought before and no longer gives."""

from collections import defaultdict, deque
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from functools import cached_property

from sqlalchemy import select

from ...rules.game import PlayerId
from ...rules.messages import Refusal, Text
from ...store.database import db
from ...store.games import Game
from ...store.imports import Import, ImportedGame
from ..model import GameRecord, SheetFacts, record_of, whole_games
from ..origins import Origin, is_from_sheet, mark
from .comparison import compare, differences
from .holding import ROWS_AT_ONCE
from .rows import mark_of, rows_of
from .sheet_games import (
    StoredGame,
    round_ids_of,
)
from .steps import EVERY_GAME, FATES, Change, Fate, ImportPlan, Step, after_its_day, described

# Stored games, and the indexes of the sheet's games that now stand on the same rows.
Stretch = tuple[list[StoredGame], list[int]]

_TOUCHED = Text("Something was played or corrected here since, and replacing would drop that.")


class ChangedGames:
    def __init__(self, plan: ImportPlan, sheet: SheetFacts, ids: Mapping[PlayerId, str]) -> None:
        """`ids` are those of the group's players, by their names in the sheet."""
        self.plan, self.games, self.sheet, self.ids = plan, plan.contents.games, sheet, ids
        self.earlier = sheet.earlier or {}
        self.usual = Change.REPLACE if sheet.read_anew and sheet.is_surely_known else None

    def settle(
        self, earlier: Sequence[StoredGame], known: Mapping[str, int], answers: Mapping[int, Change]
    ) -> None:
        """`known` has the index in the sheet of each stored game that has not changed."""
        stretches = list(self._stretches(earlier, known))
        ids = [each.id for old, _ in stretches for each in old if not each.is_deleted]
        games = {game.id: game for game in whole_games(ids)}
        # Games that change in place do so under the lock, so very many are replaced by new ones.
        in_place = sum(game.round_count for game in games.values()) <= ROWS_AT_ONCE
        gone: set[str] = set()
        for old, indexes in stretches:
            alive = [games[each.id] for each in old if each.id in games]
            if not indexes:
                if answers.get(EVERY_GAME, self.usual) is Change.REPLACE:
                    self._remove_if_untouched(alive)
            elif (
                not alive or self._settle_one(alive, indexes, answers, in_place) is not Change.SKIP
            ):
                gone.update(each.id for each in old)
        self._list_games([each.id for each in earlier if each.id not in gone])

    def _stretches(
        self, earlier: Sequence[StoredGame], known: Mapping[str, int]
    ) -> Iterator[Stretch]:
        """Between two known games, what the sheet had before is set against what it has now."""
        old: defaultdict[int, list[StoredGame]] = defaultdict(list)
        new: defaultdict[int, list[int]] = defaultdict(list)
        above = -1
        for game in earlier:
            if game.id not in known:
                old[above].append(game)
            above = known.get(game.id, above)
        last, above, indexes = above, -1, set(known.values())
        landmarks = {known[game.id] for game in earlier if game.id in known}
        for index in range(len(self.games)):
            if index not in indexes:
                new[above].append(index)
            above = index if index in landmarks else above
        rows = [len(round_ids_of(game)) for game in self.games]
        for above, games in old.items():
            # A sheet may have lost its first or its last games, and those stay in the group.
            way = -1 if above == -1 != last and not self.sheet.read_anew else 1
            found, left = _aligned(games[::way], new[above][::way], rows)
            if found and above not in (-1, last):
                found[-1][0].extend(left)
            elif self.sheet.read_anew:
                found += [([each], []) for each in left]
            yield from ((games[::way], indexes[::way]) for games, indexes in found[::way])

    def _settle_one(
        self, old: Sequence[Game], indexes: list[int], answers: Mapping[int, Change], in_place: bool
    ) -> Change | None:
        """Sets one stretch's steps by the answer to its one question, and returns that."""
        plan, number, zone = self.plan, indexes[0] + 1, self.sheet.zone
        steps = [plan.steps[index] for index in indexes]
        first, is_pair = steps[0], len(old) == len(steps) == 1
        names = compare(first.record, old[0], 0, self.ids).names
        said = [after_its_day(old[0], zone, Text("The rounds now make other games."))]
        if is_pair and not (said := differences(record_of(old[0]), first.record, names, zone)):
            first.fate, first.game_id = Fate.KNOWN, old[0].id
            plan.names.update(names)
            return None
        is_touched = any(map(self.is_touched, old))
        version = _version(first.record)
        answer = next(filter(None, (answers.get(index + 1) for index in indexes)), None)
        answer = answer or answers.get(EVERY_GAME)
        if not answer and version in self.earlier.get("skipped", ()):
            answer = Change.SKIP
        answer = answer or (None if is_touched else self.usual)
        first.changed, first.answer = Text.joined(said + [_TOUCHED] * is_touched), answer
        plan.names.update(names)
        for step in steps:
            step.fate = FATES[answer or Change.ADD]
        if answer is None:
            plan.questions.append(
                Refusal(
                    "Game %(number)s has changed since it was imported. %(change)s",
                    field=f"changed.{number}",
                    number=number,
                    change=first.changed,
                )
            )
        if answer is Change.SKIP:
            plan.skipped.append(version)
            for step in steps:
                step.game_id = old[0].id
        elif answer is Change.REPLACE and is_pair and in_place:
            first.game_id, first.before, first.replaces = old[0].id, rows_of(old[0]), True
            first.record = self._with_details_of(old[0], first.record)
        elif answer is Change.REPLACE or not (answer or is_pair):
            self._remove(old)
        return answer

    @cached_property
    def _marks(self) -> Mapping[str, list[str]]:
        """Of each game, as each import left it."""
        query = select(ImportedGame.game_id, ImportedGame.mark).join(Import)
        query = query.where(Import.group_id == self.plan.group_id).order_by(Import.created_at)
        marks = defaultdict(list)
        for game_id, each in db.session.execute(query):
            marks[game_id].append(each)
        return marks

    def is_touched(self, game: Game) -> bool:
        """Whether it holds anything besides what its sheet brought."""
        marks = self._marks[game.id]
        return (
            not Origin.read(game.origin or "").seats
            or any(
                r.version > 1 or r.deleted_at or not is_from_sheet(r.id) for r in game.all_rounds
            )
            or marks[-1:] not in ([], [mark_of(game)])
            or len(game.ancestry.split()) > max(1, len(marks))  # each import makes one change
        )

    def _with_details_of(self, old: Game, record: GameRecord) -> GameRecord:
        """A game keeps what was written about it, and an end by hand."""
        record = replace(record, title=record.title or old.title, note=record.note or old.note)
        if old.ended_by_hand and not self.sheet.read_anew:
            record = replace(record, setup=replace(record.setup, ended_by_hand=True))
        if record.dating == "unknown":
            record = replace(record, started_at=old.started_at, dating=old.dating)
        return record

    def _remove_if_untouched(self, games: Sequence[Game]) -> None:
        """For games whose rows are no longer read at all."""
        for game in games:
            if self.is_touched(game):
                stays = described(record_of(game), self.sheet.zone)
                text = Text("Stays, since it was played or corrected here: %(game)s.", game=stays)
                self.plan.notes.append(text)
            else:
                self._remove([game])

    def _remove(self, games: Sequence[Game]) -> None:
        self.plan.removed += games
        self.plan.goes += [described(record_of(game), self.sheet.zone) for game in games]

    def _list_games(self, staying: Sequence[str]) -> None:
        """The sheet's games of today, and in their old places those that it no longer has."""
        steps = [step for step in self.plan.steps if step.fate is not Fate.SKIPPED]
        place = {step.game_id: at for at, step in enumerate(steps) if step.game_id}
        after: defaultdict[int, list[str | Step]] = defaultdict(list)
        above = -1
        for id in staying:
            if id not in place:
                after[above].append(id)
            above = place.get(id, above)
        self.plan.brought = after[-1]
        for at, step in enumerate(steps):
            self.plan.brought += [step, *after[at]]


def _aligned(
    games: Sequence[StoredGame], indexes: Sequence[int], rows: Sequence[int]
) -> tuple[list[Stretch], list[StoredGame]]:
    """A game joins a stretch if that covers most of its rows. Also returns those left over."""
    old, new, stretches = deque(games), deque(indexes), list[Stretch]()
    ahead = 0  # how many more rows the old games have covered than the new ones
    while old and new:
        stretches.append(stretch := ([old.popleft()], [new.popleft()]))
        ahead += stretch[0][0].row_count - rows[stretch[1][0]]
        while True:
            if new and 2 * ahead > rows[new[0]]:
                stretch[1].append(index := new.popleft())
                ahead -= rows[index]
            elif old and -2 * ahead > old[0].row_count:
                stretch[0].append(game := old.popleft())
                ahead += game.row_count
            else:
                break
    return stretches, list(old)


def _version(game: GameRecord) -> str:
    """The mark under which a skipped game is remembered."""
    day = game.started_at.date() if game.dating != "unknown" else ""
    return mark(f"{round_ids_of(game)[-1]} {day}")
