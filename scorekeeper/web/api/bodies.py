"""Reads request bodies, and names the key that has the wrong shape."""

from typing import Any, TypeVar

from flask import abort, request

from ...actions.joining import Joiner
from ...actions.rounds import Submission
from ...actions.starting import Plan
from ...rules.ends import End
from ...rules.entries import EnteredHand, Entry
from ...rules.game import Table, method_named
from ...rules.hands import Hand
from ...rules.messages import Refusal, Text

T = TypeVar("T")

_SHAPES = {
    str: Text("text"),
    int: Text("a whole number"),
    bool: Text("true or false"),
    list: Text("a list"),
    dict: Text("an object"),
}


def read_plan() -> Plan:
    body = _body()
    return Plan(
        players=_texts(body.get("players"), "players"),
        method=method_named(_text_or(body, "method", "A")),
        deck=_text_or(body, "deck", "classic"),
        end=_end(body),
        rotating=bool(_optional(body, "rotating", bool)),
        knockout=bool(_optional(body, "knockout", bool)),
        teams=[_texts(team, "teams") for team in _optional(body, "teams", list) or []],
        dealer=_optional(body, "dealer", str),
        title=_text_or(body, "title", ""),
    )


def read_submission(round_id: str) -> Submission:
    body = _body()
    replaces = _optional(body, "replaces", dict)
    return Submission(
        round_id,
        number=_optional(body, "number", int),
        entry=_entry(body),
        version=_optional(body, "version", int),
        after=_optional(body, "after", str),
        age=_age(body.get("age")),
        seats=None if body.get("seats") is None else _texts(body["seats"], "seats"),
        as_played=_table(body) if _optional(body, "as_played", bool) else None,
        replaces=_entry(replaces) if replaces else None,
    )


def read_joiner() -> Joiner:
    body = _body()
    return Joiner(
        _required(body.get("player"), "player", str),
        team=_optional(body, "team", int),
        start=_optional(body, "start", int),
        seat=_optional(body, "seat", int),
    )


def read_value(key: str, shape: type[T]) -> T:
    return _required(_body().get(key), key, shape)


def read_names(key: str) -> list[str]:
    return _texts(_body().get(key), key)


def read_end() -> End:
    end = _end(_body())
    if end is None:
        raise Refusal("Give “target”, “rounds” or “minutes”.", field="target")
    return end


def _end(body: dict[str, Any]) -> End | None:
    keys = ("target", "rounds", "minutes")
    return End(*(_optional(body, key, int) for key in keys)) if body.keys() & keys else None


def _table(body: dict[str, Any]) -> Table:
    seats = _texts(body.get("seats"), "seats")
    resting = _texts(_optional(body, "resting", list) or [], "resting")
    return Table(tuple(seats), _required(body.get("dealer"), "dealer", str), tuple(resting))


def _entry(body: dict[str, Any]) -> Entry:
    hands = _optional(body, "hands", dict) or {}
    return Entry(
        out=_required(body.get("out"), "out", str),
        hands={player: _hand(hand, "hands") for player, hand in hands.items()},
        pile=_hand(body.get("pile"), "pile"),
        side=_optional(body, "side", str),
    )


def _body() -> dict[str, Any]:
    if not request.is_json:
        abort(415, Text("Send the body as application/json."))
    try:
        body = request.get_json(silent=True)
    except RecursionError:
        abort(400, Text("The body is nested too deeply."))
    if not isinstance(body, dict):
        abort(400, Text("The body must be a valid JSON object."))
    return body


def _required(value: object, key: str, shape: type[T]) -> T:
    if shape is int and isinstance(value, float) and value.is_integer():
        value = int(value)
    if not isinstance(value, shape) or (shape is int and isinstance(value, bool)):
        raise Refusal("“%(key)s” must be %(shape)s.", field=key, key=key, shape=_SHAPES[shape])
    return value


def _optional(body: dict[str, Any], key: str, shape: type[T]) -> T | None:
    return None if body.get(key) is None else _required(body[key], key, shape)


def _text_or(body: dict[str, Any], key: str, default: str) -> str:
    text = _optional(body, key, str)
    return default if text is None else text


def _texts(value: object, key: str) -> list[str]:
    if not isinstance(value, list) or not all(isinstance(each, str) for each in value):
        raise Refusal("“%(key)s” must be a list of names.", field=key, key=key)
    return value


def _hand(value: object, key: str) -> EnteredHand:
    if value is None or isinstance(value, str):
        return value
    if isinstance(value, dict) and value.keys() & {"cards", "loose"}:
        cards = _texts(value.get("cards", []), key)
        if cards or value.get("loose") is not None:
            return Hand(tuple(cards), _required(value.get("loose") or 0, key, int))
        return None
    if type(value) is int or (type(value) is float and value.is_integer()):
        return int(value)
    raise Refusal("A hand must be typed text or whole points.", field=key)


def _age(value: object) -> float:
    if value is None:
        return 0
    if isinstance(value, bool) or not isinstance(value, int | float) or not value >= 0:
        raise Refusal("“age” must be a number of seconds, 0 or more.", field="age")
    return value
