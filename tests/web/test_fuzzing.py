"""Nothing that a script or a person can send gives a 500. The test client would raise it.

FUZZ_EXAMPLES lengthens the run.
"""

import json
import os
from uuid import UUID

from hypothesis import given, settings
from hypothesis import strategies as st

from scorekeeper.rules.cards import KINDS
from scorekeeper.rules.decks import DECKS
from scorekeeper.rules.messages import Refusal
from scorekeeper.rules.typed_hands import read_hand, write_hand
from tests.support.api import PLAYERS, REFERENCE_HANDS

EXAMPLES = int(os.environ.get("FUZZ_EXAMPLES", "150"))
SIDES = [side for deck in DECKS.values() for side in deck.sides.values()]
WORDS = [*KINDS, *(word for kind in KINDS.values() for word in kind.spellings[:3])]
PIECES = [*"+-,;. ²٣\0\ud800", "+4", "red", "pts", "9" * 30]

any_text = st.text(st.characters(), max_size=8)
typed = st.lists(st.sampled_from(WORDS) | st.sampled_from(PIECES) | any_text, max_size=8).map(
    "".join
)
names = st.sampled_from(PLAYERS) | any_text
scalars = (
    st.none() | st.booleans() | st.integers() | st.integers(0, 3) | st.floats() | names | typed
)
keys = names | st.sampled_from(["cards", "loose", "out", "hands", "side"])
values = st.recursive(
    scalars | st.sampled_from([*DECKS, "B-hand", "B-seat", "dark", 10**400]),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(keys, inner, max_size=3),
    max_leaves=6,
)


def changes_to(fields):
    return st.dictionaries(st.sampled_from(fields.split()), values, max_size=2)


def assert_answered(response):
    assert response.status_code in (200, 201, 400, 404, 409, 422, 429)
    assert response.status_code < 400 or response.json["error"]


@settings(max_examples=EXAMPLES * 5)
@given(typed, st.sampled_from(SIDES))
def test_typed_text_is_refused_or_gives_a_hand_that_reads_back(text, side):
    try:
        hand = read_hand(text, side)
    except Refusal as refusal:
        str(refusal).encode()
    else:
        assert hand is None or read_hand(write_hand(hand), side) == hand


@settings(max_examples=EXAMPLES)
@given(changes_to("players method deck target rounds minutes knockout rotating teams dealer title"))
def test_any_new_game_gets_an_answer(api, changes):
    body = json.dumps({"players": PLAYERS} | changes)
    assert_answered(api.client.post(api.games, data=body, content_type="application/json"))


def test_any_round_gets_an_answer(api):
    games = [api.start(target=None), api.start(method="B-seat", deck="flip", target=None)]

    @settings(max_examples=EXAMPLES)
    @given(
        st.sampled_from(games),
        st.sampled_from(["rounds", "open-round"]),
        st.integers(0, 30),
        changes_to("number out hands pile side version age seats replaces"),
        st.dictionaries(names, values, max_size=1),
    )
    def send(game, to, round_number, changes, hands):
        number = len(api.get(game)["rounds"]) + 1
        body = {"number": number, "out": "North", "hands": REFERENCE_HANDS | hands} | changes
        url = f"{api.games}/{game['id']}/{to}/{UUID(int=round_number)}"
        assert_answered(api.client.put(url, data=json.dumps(body), content_type="application/json"))

    send()
