"""The app for another WSGI server: `gunicorn scorekeeper.wsgi:app`."""

import sys

from .cli.failures import sentence_for
from .cli.upkeep import get_ready, start_chores
from .web import create_app

# Gunicorn stops on this status. After any other it would start worker upon worker.
_CANNOT_BOOT = 3

try:
    app = create_app()
    get_ready(app)
except Exception as error:
    print(f"Error: {sentence_for(error)}", file=sys.stderr)
    sys.exit(_CANNOT_BOOT)
start_chores(app)
