"""Starting, listing, deleting and bringing back games."""

from dataclasses import replace
from typing import Annotated, cast

from flask import abort, request, url_for
from pydantic import Field

from ...actions import details, ending, results, starting
from ...actions.editing import game_in
from ...actions.starting import Plan
from ...rules.deck_json import checked_deck
from ...rules.game import KnownResult, method_named
from ...rules.messages import Refusal, Text
from ...store.damage import readable
from ...store.games import Dating, Game
from ...store.groups import writing
from ...store.listing import page_of_games
from ...store.tournaments import table_with_game
from ..http.scope import at_table, current_group
from .decks import CardsInPlayBody
from .game_json import game_answer
from .game_routes import game_now, game_routes
from .models.base import AnyTime, Body, Names, NewPlayers, Query, Whole, refused_with
from .models.game import GameJson, GameRulesBody, GamesJson, KeysQuery
from .routing import Routes

DatingGiven = Annotated[Dating, refused_with(Text("“%(key)s” must be time, day or unknown."))]


class ResultBody(Body):
    """All that is known of a game without rounds: either its winners or everyone's total.

    What is said of a player holds for their partners.
    """

    winners: Names | None = None
    totals: dict[str, Whole] | None = None

    def result(self) -> KnownResult:
        return cast(KnownResult, self.model_dump(exclude_none=True))


class NewGameBody(GameRulesBody):
    """Without `target`, `rounds` and `minutes`, the method's default end applies.

    `"target": null` alone means no end.
    """

    players: Names
    """In seat order."""
    teams: list[Names] | None = None
    """With every player in exactly one."""
    dealer: str | None = None
    """The first dealer. By default the last seat."""
    title: str | None = None
    result: ResultBody | None = None
    """Makes it a finished game, which takes no rounds."""

    def plan(self) -> Plan:
        return Plan(
            self.players,
            method_named(self.method),
            self.deck,
            self.end(),
            self.rotating,
            self.knockout,
            self.teams or [],
            self.dealer,
            self.title or "",
            awards=self.chosen_awards(),
            result=self.result.result() if self.result else None,
        )


class OwnGameBody(NewGameBody):
    """A game that the sender has started, perhaps days ago."""

    started_at: AnyTime | None = None
    """`minutes` count from it. A future time counts as now."""
    dating: DatingGiven = "time"
    """How much of `started_at` is known. With `day`, it is that day in UTC."""
    rematch_of: str | None = None
    """The id of the game before. Its boards follow the first rematch to arrive."""
    cards: CardsInPlayBody | None = None
    """The deck as it was played with. By default the group's copy of `deck` today."""
    new_players: NewPlayers = Field(default_factory=dict)

    def plan(self) -> Plan:
        cards = checked_deck(self.cards.model_dump(exclude_none=True)) if self.cards else None
        if cards and "deck" in self.model_fields_set and cards.code != self.deck:
            raise Refusal("These cards are those of another deck.", field="cards")
        plan = super().plan()
        return replace(plan, new_players=self.new_players, cards=cards, dating=self.dating)


class DetailsBody(Body):
    """What is left out stays as it is."""

    title: str | None = None
    note: str | None = None
    started_at: AnyTime | None = None
    """Moves the game, with its rounds and its deadline. A future time counts as now."""
    dating: DatingGiven = "time"
    """How much of this `started_at` is known. With `day`, it is that day in UTC."""


class PageQuery(Query):
    before: str = ""
    """The id of the last game of the page before."""


all_games = Routes("/games", again=game_now, also_reads=KeysQuery)
one_game = game_routes()
deleted_game = game_routes("/deleted-games/<id:game_id>")

PAGE_SIZE = 20

Started = tuple[GameJson, int, dict[str, str]]


@all_games.post(creates=True)
def create_game(body: NewGameBody) -> Started:
    """Start a game."""
    return _started(starting.start_game(current_group(), body.plan()), is_new=True)


@all_games.put("/<id:game_id>", creates=True)
def put_game(game_id: str, body: OwnGameBody) -> Started:
    """Start a game under an id of your own, of 32 hex digits.

    If the group has that game, nothing changes, even if it was deleted since. One that it has
    imported from a file goes by this id from now on.
    """
    game, is_new = starting.start_own_game(
        current_group(), game_id, body.plan(), body.started_at, body.rematch_of
    )
    return _started(game, is_new=is_new)


@all_games.get()
def list_games(query: PageQuery) -> GamesJson:
    """The group's games, newest first, 20 a page."""
    group, before = current_group(), query.before.replace("\0", "")
    last_seen = game_in(group, before, even_deleted=True) if query.before else None
    games = page_of_games(group, PAGE_SIZE + 1, last_seen)
    page, more = games[:PAGE_SIZE], games[PAGE_SIZE:]
    by = "id" if request.args.get("by") == "id" else None
    next_url = url_for(".list_games", before=page[-1].id, by=by, _external=True) if more else None
    return GamesJson(games=readable(page, game_answer), next=next_url)


@one_game.put("/rematch", creates=True)
def start_rematch(game_id: str) -> Started:
    """Start the same table again, and answer with the new game.

    While a rematch is running, the answer is that one.
    """
    game, is_new = starting.find_or_start_rematch(current_group(), game_id)
    return _started(game, is_new=is_new)


@one_game.put("/details")
def set_details(game_id: str, body: DetailsBody) -> GameJson:
    """Change the title, the note or the date."""
    with writing(group := current_group()):
        game = details.describe_game(group, game_id, body.title, body.note)
        if body.started_at:
            game = details.set_date(group, game_id, body.started_at, body.dating)
    return game_answer(game)


@one_game.put("/result")
def set_result(game_id: str, body: ResultBody) -> GameJson:
    """Finish a game that has no rounds with its result, or correct that result."""
    return game_answer(results.set_result(current_group(), game_id, body.result()))


@one_game.delete("/result")
def remove_result(game_id: str) -> GameJson:
    """Take the result away, so that the game can have rounds."""
    return game_answer(results.set_result(current_group(), game_id, None))


@one_game.delete()
def delete_game(game_id: str) -> GameJson:
    """Delete the game. It can be brought back."""
    ending.delete_game(current_group(), game_id)
    return game_now(game_id)


@deleted_game.delete()
def restore_game(game_id: str) -> GameJson:
    """Bring a deleted game back. A table's link can only if its table was closed."""
    if at_table() and not ((table := table_with_game(game_id)) and table.is_closed):
        abort(404)
    ending.restore_game(current_group(), game_id)
    return game_now(game_id)


def _started(game: Game, *, is_new: bool) -> Started:
    location = url_for(".show_game", game_id=game.id)
    return game_answer(game), 201 if is_new else 200, {"Location": location}
