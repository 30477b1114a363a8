"""Limits on size, nesting and rate. docs/hosting.md states them."""

import math
import re
import time
from itertools import accumulate

from flask import Flask, Response, abort, request
from flask_limiter import Limiter, RateLimitExceeded

from ..rules.messages import Text
from .errors import error_response

LARGEST_BODY = 64 * 1024
DEEPEST_JSON = 16
# For one address, which may be a whole club.
PER_MINUTE = {"groups": 60, "games": 300, "uploads": 120, "writes": 3000, "reads": 12_000}

_STARTS = {"start.new_group": "groups", "api.create_game": "games"}
_JSON_STRINGS = re.compile(rb'"(?:[^"\\]|\\.)*+"?', re.DOTALL)
_JSON_BRACKETS = re.compile(rb"[][{}]")


def init_app(app: Flask) -> None:
    app.config["MAX_CONTENT_LENGTH"] = LARGEST_BODY
    if app.config["SETTINGS"].rate_limits:
        _limit_rates(app)
    app.before_request(_limit_nesting)


def _limit_rates(app: Flask) -> None:
    limiter = Limiter(
        lambda: f"{_kind_of_request()} {request.remote_addr}",
        application_limits=[lambda: f"{PER_MINUTE[_kind_of_request()]}/minute"],
        storage_uri="memory://",
    )
    limiter.request_filter(_is_poll)
    limiter.init_app(app)

    @app.errorhandler(RateLimitExceeded)
    def refuse(_error: RateLimitExceeded) -> Response:
        response = error_response(Text("That was too many requests. Try again in a minute."), 429)
        reset_at = limiter.current_limit.reset_at if limiter.current_limit else 0
        response.headers["Retry-After"] = str(min(60, max(1, math.ceil(reset_at - time.time()))))
        return response


def _is_poll() -> bool:
    """To count a poll would cost more than to answer it. Static files are not counted either."""
    return request.path.endswith("/revision")


def _kind_of_request() -> str:
    if request.method in ("GET", "HEAD", "OPTIONS"):
        return "reads"
    if request.mimetype == "multipart/form-data" and request.endpoint not in _STARTS:
        return "uploads"
    return _STARTS.get(request.endpoint or "", "writes")


def _limit_nesting() -> None:
    if request.method in ("POST", "PUT") and request.is_json:
        brackets = _JSON_BRACKETS.findall(_JSON_STRINGS.sub(b"", request.get_data()))
        depths = accumulate(1 if bracket in b"[{" else -1 for bracket in brackets)
        if max(depths, default=0) > DEEPEST_JSON:
            abort(400, Text("The body is nested too deeply."))
