"""Runs a Node script against a real server, which the script controls by lines on its output."""

import json
import subprocess
from base64 import b64decode

from sqlalchemy import select

from scorekeeper.actions.groups import replace_links
from scorekeeper.exchange.importing.undo import last_import, undo_import
from scorekeeper.store.database import db, transaction
from scorekeeper.store.games import Game
from scorekeeper.store.groups import Group, group_with_key
from tests.support.exchanging import bring_copy
from tests.support.node import NODE, ROOT
from tests.support.server import LiveServer


class Host:
    """What tests/phone/sync/host.ts can ask for. Each method answers with one line."""

    def __init__(self, new_app):
        self.new_app = new_app
        self.server = LiveServer(new_app())
        self.server.start()

    def port(self):
        return self.server.port

    def group(self):
        with self.server.app.app_context(), transaction():
            group = Group()
            db.session.add(group)
            db.session.flush()
            return group.key

    def replace(self, key):
        with self.server.app.app_context():
            group = group_with_key(key)
            replace_links(group)
            return group.key

    def contents(self, key):
        """The group's id, and those of its games, deleted or not."""
        with self.server.app.app_context():
            group = group_with_key(key)
            games = db.session.scalars(select(Game.id).filter_by(group_id=group.id))
            return json.dumps({"id": group.id, "games": list(games)})

    def bring(self, key, file, answer, restore):
        with self.server.app.app_context():
            plan = bring_copy(group_with_key(key), b64decode(file), answer, restore == "true")
            return json.dumps([{"fate": s.fate, "asked": bool(s.rival)} for s in plan.steps])

    def undo(self, key):
        with self.server.app.app_context():
            group = group_with_key(key)
            return undo_import(group, last_import(group).id).kept

    def restart(self):
        self.server.stop()
        with self.server.app.app_context():
            db.engine.dispose()
        self.server.app = self.new_app()
        self.server.start()
        return "done"


def run_with_server(new_app, *arguments, kind=Host):
    """What the script prints. If it fails, so does the test."""
    host, printed = kind(new_app), []
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.STDOUT}
    try:
        with subprocess.Popen([NODE, *arguments], cwd=ROOT, encoding="utf-8", **pipes) as node:
            for line in node.stdout:
                text, _, wish = line.partition("@host ")
                printed.append(text)
                if wish:
                    name, *values = wish.split()
                    print(getattr(host, name)(*values), file=node.stdin, flush=True)
    finally:
        host.server.stop()
    assert node.returncode == 0, "".join(printed)
    return "".join(printed)
