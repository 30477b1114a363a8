"""The app on a real waitress, on loopback, that a test can stop and start again."""

from threading import Thread

from waitress import create_server, wasyncore


class LiveServer:
    def __init__(self, app):
        self.app = app
        self.port = 0
        self.running = False

    def start(self):
        self._sockets = {}
        self._server = create_server(
            self.app, map=self._sockets, host="127.0.0.1", port=self.port, threads=4
        )
        self.port = int(self._server.effective_port)
        self.running = True
        self._thread = Thread(target=self._serve, daemon=True)
        self._thread.start()

    def _serve(self):
        while self.running:
            wasyncore.loop(timeout=0.05, map=self._sockets, count=1)
        self._server.task_dispatcher.shutdown()
        wasyncore.close_all(self._sockets)

    def stop(self):
        self.running = False
        self._thread.join()
