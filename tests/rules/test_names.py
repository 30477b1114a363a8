import pytest

from scorekeeper.rules.messages import Refusal
from scorekeeper.rules.names import clean_name, clean_names, name_key


@pytest.mark.parametrize("name", ["N", "W" * 30, "北", "=1+1", "<b>", "100%", "🧑\u200d🚀", "0"])
def test_a_name_is_one_to_thirty_printable_characters_of_any_kind(name):
    assert clean_name(f" {name} ") == name


@pytest.mark.parametrize(
    ("name", "reason"),
    [
        ("", "empty"),
        ("  ", "empty"),
        ("\u200d", "empty"),
        ("W" * 31, "at most 30"),
        ("No\0rth", "cannot be shown"),
        ("No\nrth", "cannot be shown"),
        ("\u202eNorth", "cannot be shown"),
        ("\ud800", "cannot be shown"),
    ],
)
def test_other_names_are_refused_with_the_reason(name, reason):
    with pytest.raises(Refusal, match=reason):
        clean_name(name)


@pytest.mark.parametrize(("one", "other"), [("North", " NORTH "), ("Süd", "SU\u0308D")])
def test_names_that_differ_only_in_case_or_outer_spaces_are_the_same(one, other):
    assert name_key(one) == name_key(other)
    with pytest.raises(Refusal, match="is there twice") as refused:
        clean_names([one, "East", other])
    assert refused.value.field == "players.2"


def test_an_accent_makes_another_name():
    assert clean_names(["Süd", "Sud"]) == ["Süd", "Sud"]
