"""Drawing and ranking, as plain functions."""

from collections import Counter
from itertools import chain, combinations
from random import Random

import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from scorekeeper.rules.messages import Refusal
from scorekeeper.rules.tournaments.drawing import draw_tables, reseated
from scorekeeper.rules.tournaments.formats import check_playable, chosen_format, table_sizes
from scorekeeper.rules.tournaments.heats import PlayedHeat, PlayedTable, Tie, change_to, cut_after
from scorekeeper.rules.tournaments.standings import champions, standings
from scorekeeper.store.tournament_snapshot import Seat
from tests.support.tournaments import names

seeds = st.text(max_size=8)


def drawn(count, size, heats, seed):
    earlier = []
    for _ in range(heats):
        earlier.append(draw_tables(names(count), size, earlier, seed))
    return earlier


def meetings(heats):
    return Counter(pair for heat in heats for t in heat for pair in combinations(sorted(t), 2))


def table(**places):
    finishes = [Seat(name, 0, place, place == 1, 1, 0) for name, place in places.items()]
    return PlayedTable(list(places), finishes)


@settings(max_examples=50)
@given(st.integers(3, 200), st.integers(3, 10), seeds)
def test_everyone_sits_once_at_tables_that_differ_by_at_most_one(count, size, seed):
    (tables,) = drawn(count, size, 1, seed)
    sizes = [len(each) for each in tables]
    assert sorted(player for each in tables for player in each) == names(count)
    assert 2 <= min(sizes) <= max(sizes) <= min(size, min(sizes) + 1)
    assert (len(tables) - 1) * size < count


def test_an_odd_number_at_tables_of_two_makes_one_table_of_three():
    assert table_sizes(7, 2) == [3, 2, 2]


@given(seeds)
def test_sixteen_players_at_tables_of_four_never_meet_twice_in_three_heats(seed):
    assert max(meetings(drawn(16, 4, 3, seed)).values()) == 1


@pytest.mark.parametrize(
    ("count", "size", "heats"),
    [
        (16, 4, 5),
        (9, 3, 4),
        (10, 2, 9),
        (20, 4, 5),
        (24, 4, 5),
        (25, 5, 6),
        (64, 8, 9),
        (200, 4, 8),
    ],
)
def test_larger_fields_have_no_repeat_either(count, size, heats):
    for seed in "abc":
        assert max(meetings(drawn(count, size, heats, seed)).values()) == 1


@settings(max_examples=20)
@given(seeds)
def test_a_withdrawal_brings_no_needless_repeat(seed):
    earlier = drawn(20, 4, 2, seed)
    earlier.append(draw_tables(names(20)[1:], 4, earlier, seed))
    assert max(meetings(earlier).values()) == 1


def test_where_repeats_cannot_be_avoided_there_are_as_few_as_possible():
    # Each table of four takes its players from three earlier tables, so one pair has met.
    assert Counter(meetings(drawn(12, 4, 2, "any")).values())[2] == 3


def test_seeds_give_different_draws():
    assert drawn(16, 4, 1, "one") != drawn(16, 4, 1, "other")


def test_a_newcomer_takes_the_free_seat_and_nobody_else_moves():
    tables = [list("abcd"), list("efg"), list("hij")]
    assert reseated(tables, "abcdefghiX", 4) == [list("abcd"), list("efg"), list("hiX")]


@given(st.integers(7, 60), st.integers(3, 10), st.data())
def test_after_one_no_show_at_most_one_table_is_broken_up(count, size, data):
    (tables,) = drawn(count, size, 1, "any")
    players = names(count)
    players.remove(data.draw(st.sampled_from(players)))
    seating = reseated(tables, players, size)
    sizes = [len(each) for each in seating if each]
    assert sorted(chain(*seating)) == players
    assert 2 <= min(sizes) <= max(sizes) <= min(size, min(sizes) + 1)
    moved = sum(len({*new} - {*old}) for old, new in zip(tables, seating, strict=True))
    assert moved <= (1 if all(seating) else len(tables[-1]))


@st.composite
def tournaments(draw):
    """Played to the end, with many ties, each settled by lot."""
    count, size = draw(st.integers(6, 30)), draw(st.integers(3, 6))
    kind, chance = draw(st.sampled_from(["league", "knockout"])), Random(draw(st.integers()))
    chosen = chosen_format(kind, count, size, 1, size, draw(st.integers(1, size - 1)))
    try:
        check_playable(chosen, count)
    except Refusal:
        assume(False)
    heats = []
    while not (heats and heats[-1].final):
        assert len(heats) < count
        open_cut = cut_after(chosen, heats, names(count))
        cut = cut_after(chosen, heats, names(count), open_cut.tied)
        assert (cut.ties, len(cut.through)) == ([], open_cut.size)
        assert set(open_cut.through) <= set(cut.through)
        tables, seated = [], iter(chance.sample(cut.through, len(cut.through)))
        for seats in table_sizes(cut.size, size):
            totals = {next(seated): chance.randrange(3) for _ in range(seats)}
            tables.append(
                table(**{p: 1 + sum(t > own for t in totals.values()) for p, own in totals.items()})
            )
        heats.append(PlayedHeat(tables, chosen.is_final(len(heats) + 1, cut.size)))
        assert change_to(heats[-1], cut) is None
    return chosen, heats, names(count)


@settings(max_examples=60)
@given(tournaments())
def test_the_final_places_the_finalists_and_going_further_ranks_higher(tournament):
    chosen, heats, players = tournament
    ranked = standings(chosen, heats, players)
    place = {each.tally.player: each.place for each in ranked}
    (final,) = heats[-1].tables
    assert sorted(place) == players
    assert all(own == 1 + sum(other < own for other in place.values()) for own in place.values())
    assert all(place[each.player] == each.place for each in final.finishes)
    assert {player for player in place if place[player] == 1} == set(champions(heats))
    for heat in heats:
        out = set(players) - set(heat.seated)
        assert all(place[seated] < place[gone] for seated in heat.seated for gone in out)
    backwards = standings(chosen, heats, players[::-1])
    assert {each.tally.player: each.place for each in backwards} == place


def test_a_tie_at_the_cut_is_settled_by_an_extra_round_and_then_by_lot():
    chosen = chosen_format("knockout", 8, 4, advancing=3)
    tables, everyone = [table(a=1, b=2, c=2, d=2), table(e=1, f=2, g=3, h=4)], list("abcdefgh")
    assert cut_after(chosen, [PlayedHeat(tables)], everyone).ties == [Tie(list("bcd"), 2)]
    heats = [PlayedHeat(tables, playoffs=[[table(d=1, b=2, c=2)]])]
    assert cut_after(chosen, heats, everyone).ties == [Tie(list("bc"), 1)]
    assert cut_after(chosen, heats, everyone, lot="cb").through == list("adcefg")


def test_a_knockout_shrinks_even_when_withdrawals_have_left_small_tables():
    chosen = chosen_format("knockout", 16, 4, advancing=3)
    heats = [PlayedHeat([table(a=1, b=2, c=3), table(d=1, e=2, f=3)])]
    assert cut_after(chosen, heats, list("abcdef")).through == list("abde")
