from datetime import datetime, timedelta
from zoneinfo import ZoneInfo

import pytest

from scorekeeper.actions import ending
from scorekeeper.review import nights
from scorekeeper.review.history import Selection, history_page
from scorekeeper.review.periods import period_named, periods_of
from scorekeeper.rules.game import Method
from tests.support.past import ids_of, names_of, small_history, utc, won_by


def pages(group, **selection):
    page = history_page(group, Selection(**selection))
    yield page
    while page.continues_before:
        yield (page := history_page(group, Selection(**selection), page.continues_before))


def listed(group, **selection):
    """The games of each night, over all pages."""
    return [section.games for page in pages(group, **selection) for section in page.sections]


def winners(group, **selection):
    names = names_of(group)
    sections = [section for page in pages(group, **selection) for section in page.sections]
    return [(sorted(names[each] for each in s.winners), s.wins) for s in sections]


def test_nights_come_newest_first_and_run_past_midnight(group):
    first, second, third, fourth, fifth = small_history(group)
    assert listed(group) == [[fifth, fourth], [third, second, first]]


def test_most_games_win_the_night_and_a_tie_is_shared(group):
    small_history(group)
    assert winners(group) == [(["East", "North"], 1), (["North"], 2)]


@pytest.mark.parametrize(("second_start", "count"), [("18:09", 1), ("18:10", 2)])
def test_six_hours_count_from_the_last_round(group, second_start, count):
    won_by(group, "North", "2020-01-01 12:00", pace=10)
    won_by(group, "North", f"2020-01-01 {second_start}")
    assert len(listed(group)) == count


def test_a_long_game_at_one_table_holds_the_night_together(group):
    won_by(group, "North", "2020-01-01 10:00", pace=8 * 60)
    won_by(group, "North", "2020-01-01 10:30")
    won_by(group, "North", "2020-01-01 19:00")
    assert len(listed(group)) == 1


def test_a_game_resumed_a_week_later_does_not_join_the_nights_between(group):
    won_by(group, "North", "2020-01-01 18:00", pace=7 * 24 * 60)
    won_by(group, "East", "2020-01-03 18:00")
    won_by(group, "South", "2020-01-05 18:00")
    assert winners(group) == [(["South"], 1), (["East"], 1), (["North"], 1)]


def test_a_night_of_several_days_is_one_night(group):
    for step in range(19):
        won_by(group, "East", utc("2020-01-01") + timedelta(hours=5 * step))
    assert winners(group) == [(["East"], 19)]


def test_days_make_nights_and_undated_games_come_last_without_a_winner(group):
    undated = won_by(group, "North", "2024-01-01 10:00", dating="unknown")
    day = [won_by(group, "East", f"2020-01-02 12:0{n}", dating="day", pace=0) for n in (1, 0)]
    timed = won_by(group, "South", "2020-01-01 18:00")
    assert listed(group) == [day, [timed], [undated]]
    assert winners(group) == [(["East"], 2), (["South"], 1), ([], 0)]


def test_a_deleted_game_neither_shows_nor_wins_nor_joins_two_nights(group):
    games = [won_by(group, "North", f"2020-01-01 {hour}:00") for hour in (10, 15, 20)]
    ending.delete_game(group, games[1].id)
    assert winners(group) == [(["North"], 1), (["North"], 1)]


def test_a_filter_hides_games_but_does_not_change_who_won_the_night(group):
    _, second, third, _, _ = small_history(group)
    assert listed(group, player_id=ids_of(group)["West"]) == [[third]]
    assert listed(group, method=Method.B_HAND) == [[second]]
    assert winners(group, player_id=ids_of(group)["West"]) == [(["North"], 2)]


def test_pages_hold_every_game_once_and_end_between_nights(group):
    starts = [f"2020-01-{day:02} {hour}:00" for day in range(1, 10) for hour in (17, 18, 19)]
    dated = [won_by(group, "North", start) for start in starts]
    undated = [won_by(group, "East", "2021-01-01", dating="unknown") for _ in range(22)]
    found = listed(group)
    assert [game for night in found[:9] for game in night] == dated[::-1]
    assert sorted(g.id for night in found[9:] for g in night) == sorted(g.id for g in undated)


def test_a_night_longer_than_a_page_has_the_same_winner_on_each(group):
    for minute in range(25):
        won_by(group, "North" if minute < 13 else "East", f"2020-01-01 18:{minute:02}")
    assert [len(night) for night in listed(group)] == [20, 5]
    assert winners(group) == [(["North"], 13)] * 2


def test_a_bulk_load_is_listed_without_a_winner_of_the_night(group, monkeypatch):
    monkeypatch.setattr(nights, "MOST_GAMES", 3)
    games = [won_by(group, "North", f"2020-01-01 18:0{minute}") for minute in range(4)]
    assert (listed(group), winners(group)) == ([games[::-1]], [([], 0)])


@pytest.mark.parametrize(("zone", "year"), [("Europe/Berlin", "2021"), ("America/Denver", "2020")])
def test_a_year_begins_at_the_readers_midnight_but_a_bare_day_stays(group, zone, year):
    now = datetime(2022, 6, 1, tzinfo=ZoneInfo(zone))
    timed = won_by(group, "North", "2020-12-31 23:30")
    day = won_by(group, "North", "2019-12-31 12:00", dating="day")
    won_by(group, "North", "2020-06-01", dating="unknown")
    assert listed(group, period=period_named(year, now)) == [[timed]]
    far_east = now.astimezone(ZoneInfo("Pacific/Kiritimati"))
    assert listed(group, period=period_named("2019", far_east)) == [[day]]
    assert [each.code for each in periods_of(group, now)][4:] == ["2022", "2021", "2020", "2019"]


@pytest.mark.parametrize(
    ("code", "days"),
    [
        ("week", ["2021-01-25", "2021-02-01"]),
        ("month", ["2021-01-01", "2021-02-01"]),
        ("last-month", ["2020-12-01", "2021-01-01"]),
    ],
)
def test_recent_periods_are_whole_days(code, days):
    assert [str(day) for day in period_named(code, utc("2021-01-31 22:00")).days] == days
