import random

import pytest

from scorekeeper.rules.name_lists import is_plain_list, read_names, write_names
from tests.support.forms import soup, text

FOUR = ["North", "East Side", "South", "West"]


@pytest.mark.parametrize(
    "pasted",
    [
        "North\r\n\r\n East  Side \nSouth\u00a0\nWest",
        "North, East Side; South,West;",
        "North,\nEast Side ;\n,\nSouth, West",
        "North, East Side, South and West.",
        "Players: North, East Side, South, and West",
        "North & East Side\nSouth und West",
        "1.North\n2.East Side\n3.South and West\n4.\n5.",
        "1 North\n2 East Side\n3 South\n4 West\n5",
        "1) North\n(2) East Side\n#3 South\n4 - West",
        "1. North 2. East Side 3.South 4) West",
        "1️⃣ North\n2️⃣ East Side\n✅ South\n[x] West",
        "Saturday cup\nWho is in?\n-North\n• East Side\n* South\n- West",
        "1.\u2060 \u2060North\n2.\u2060 \u2060East Side\n\ufeffSouth\u200b\n\u200eWest",
        "@\u2068North\u2069 @\u2068~East Side\u2069 @South @West",
        "Table 1:\nNorth\nEast Side\nTable 2:\nSouth\nWest",
        "North\tEast Side\tSouth\tWest",
        "1\tNorth\t\tx\n2\tEast\tSide\t+44 20\n3\tSouth\tsouth@example.org\n4\tWest",
        "No.\tName\tPaid\n1\tNorth\tyes\n2\tEast Side\tno\n3\tSouth\tyes\n4\tWest\t",
        "Vorname\tNachname\tOrt\nNorth\t\tUp\nEast\tSide\tRight\nSouth\t\tDown\nWest\t\tLeft",
        "Name,Table\nNorth,1\nEast Side,1\nSouth,2\nWest,2",
        '"Paid";"Player"\nyes;North\nno;"East Side"\n;South\n;West',
        "North ✅\nEast Side +1\nSouth👍\nWest",
        "[30/12/26, 18:01] North: I am in\n[18:02, 30.12.2026] East Side: me, too\nand late\n"
        "12/30/26, 6:03\u202fPM - South: yes\n[18:04] North: good\n[18:05] West: in",
        "[18:01] West: 1. North\n2. East Side\n3. South\n4. West",
        "Players\nNorth\nEast Side\nSouth\nWest",
        '"North","East Side","South","West"',
    ],
)
def test_names_are_read_as_people_paste_them(pasted):
    assert read_names(pasted) == FOUR


@pytest.mark.parametrize(
    "names",
    [
        ["7 Up", "North Jr.", "East E West", "South-West", "N. Orth", "4-4-2", 'West "Ace" Wind'],
        ["101", "102", "103"],
        ["👨\u200d👩\u200d👧", "צפון", "北"],
    ],
)
def test_a_plain_list_is_taken_as_it_stands(names):
    assert read_names("\n".join(names)) == names


def test_a_name_stays_whole_in_quotes_or_if_the_group_knows_it():
    pasted = '1. “North and East”\n2. South and West\n3. "West, the elder", East'
    assert read_names(pasted, {"south and west"}) == [
        *("North and East", "South and West", "West, the elder", "East")
    ]


def test_a_long_list_with_surnames_first_has_one_name_on_each_line():
    firsts = ["North", "East", "South", "West", "Leeward", "Windward"]
    assert read_names("\n".join(f"Wind, {each}" for each in firsts)) == [
        f"{each} Wind" for each in firsts
    ]


def test_the_names_that_are_shown_are_the_names_that_are_made():
    chance = random.Random(1)
    bits = [*" ,:@-1 \n\t", "North", "East", "Name", "and", "2.", '\n"South, West"\n']
    for _ in range(3000):
        names = read_names("".join(chance.choices(bits, k=chance.randint(1, 25))))
        shown = write_names(names)
        assert read_names(shown) == names
        assert is_plain_list(shown, names)


def test_a_list_that_needed_reading_is_shown_before_anyone_is_made(client, api, link):
    address = f"{link}tournaments/new"
    pasted = "1.North\n2.East\n3.South and West\n4.\u2060Leeward, Windward"
    page = client.press(address, "Draw the first heat", players=pasted, title="Cup")
    shown = soup(page).textarea.text.strip()
    assert shown.split("\n") == ["North", "East", "South", "West", "Leeward", "Windward"]
    assert "6 names" in text(page)
    assert soup(page).find(id="title")["value"] == "Cup"
    assert api.send("GET", "players").json["players"] == []

    client.press(address, "Draw the first heat", players=shown)
    made = api.send("GET", "players").json["players"]
    assert sorted(each["name"] for each in made) == sorted(shown.split("\n"))
