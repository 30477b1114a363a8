"""Plays one game against the `scorekeeper` program whose path is given."""

import re
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.support.api import Api, board_path, totals
from tests.support.processes import serving


def play(server):
    client = server.client()
    api = Api(client, server.link)
    game = api.start(target=300)
    api.play(game)
    game = api.play(game)
    assert totals(game) == {"North": 328, "East": 0, "South": 0, "West": 0}
    assert game["winners"] == ["North"]

    board = client.get(board_path(game), headers={"Accept-Language": "en"}).text
    assert "Rematch" in board
    assert "Revanche" in client.get(board_path(game), headers={"Accept-Language": "de"}).text
    files = re.findall(r'"(/static/[^"]+)"', board)
    assert {Path(each).suffix for each in files} >= {".css", ".js", ".svg"}
    for path in files:
        assert client.get(path).status_code == 200, path


with TemporaryDirectory() as folder, serving(Path(folder), program=[sys.argv[1]]) as server:
    play(server)
print("The installed app played a game.")
