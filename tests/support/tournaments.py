"""Tournaments through the API, as tests run them."""

from urllib.parse import urlsplit
from uuid import uuid4


def names(count):
    return [f"Player {number:03}" for number in range(1, count + 1)]


def link_of(table):
    return urlsplit(table["link"]).path


def places(tournament):
    return {each["name"]: each["place"] for each in tournament["standings"]}


def seating(heat):
    return [table["players"] for table in heat["tables"]]


def seated_in(game, key="name"):
    playing = (each for each in game["players"] if each["presence"] == "playing")
    return [each[key] for each in playing if not each["knocked_out"]]


def entry_for(game, order, hands=None):
    """A round that ends in this order, as the game's method wants it."""
    out, *others = order
    if game["method"] == "places":
        return {"out": out, "order": order}
    if game["method"] in ("wins", "B-seat"):
        return {"out": out}
    return {"out": out, "hands": dict(zip(others, hands or range(10, 200, 10), strict=False))}


class Host:
    """Its games last one round, in which the lowest hand is best."""

    def __init__(self, api, count=8, **options):
        body = {"title": "Cup", "players": names(count), "game": {"method": "B-hand", "rounds": 1}}
        response = api.send("POST", "tournaments", body | options)
        assert response.status_code == 201, response.text
        self.api, self.id = api, response.json["id"]
        self.page = urlsplit(response.json["url"]).path

    def send(self, method, path="", body=None, **options):
        return self.api.send(method, f"tournaments/{self.id}{path}", body, **options)

    def get(self):
        return self.send("GET").json

    @property
    def heat(self):
        return self.get()["heats"][-1]

    def id_of(self, name):
        return next(each["id"] for each in self.get()["standings"] if each["name"] == name)

    def draw(self, **body):
        return self.send("PUT", f"/heats/{self.heat['number'] + 1}", body or None)

    def enter(self, name):
        return self.send("POST", "/players", {"player": name})

    def withdraw(self, name):
        return self.send("DELETE", f"/players/{self.id_of(name)}")

    def join(self, table, name):
        """This and the next two are changes on the table's board."""
        return self.api.send("POST", f"games/{table['game']}/players", {"player": name})

    def remove(self, table, name):
        return self.api.send("DELETE", f"games/{table['game']}/players/{self.id_of(name)}")

    def set_presence(self, table, name, presence):
        path = f"games/{table['game']}/players/{self.id_of(name)}/presence"
        return self.api.send("PUT", path, {"presence": presence})

    def sitting(self, table):
        return seated_in(self.api.get({"id": table["game"]}))

    def table_now(self, table):
        """As a phone sees it, for `as_played`."""
        game = self.api.send("GET", f"games/{table['game']}?by=id").json
        return {"as_played": True, "seats": seated_in(game, "id"), "dealer": game["dealer"]}

    def play(self, table, order=None, hands=None, **body):
        """Through the table's link. By default the players are placed by their names."""
        game = self.api.get({"id": table["game"]})
        order = order or sorted(table["players"] if body else seated_in(game))
        self._put(table, game, uuid4(), order, hands, number=len(game["rounds"]) + 1, **body)

    def correct(self, table, order, hands=None):
        game = self.api.get({"id": table["game"]})
        stored = game["rounds"][0]
        self._put(table, game, stored["id"], order, hands, version=stored["version"])

    def play_heat(self):
        for table in self.heat["tables"]:
            self.play(table)

    def play_to_the_end(self):
        self.play_heat()
        while not self.heat["final"]:
            assert self.draw(tie="lot").status_code == 201
            self.play_heat()
        return self.get()

    def _put(self, table, game, round_id, order, hands, **body):
        body |= entry_for(game, order, hands)
        url = f"{link_of(table)}api/games/{table['game']}/rounds/{round_id}"
        response = self.api.client.put(url, json=body)
        assert response.status_code in (200, 201), response.text
