"""Every failure as one sentence: on a page, or as JSON under the API."""

import re

from flask import Flask, Response, jsonify, make_response, render_template, request
from flask_wtf.csrf import CSRFError
from werkzeug.exceptions import HTTPException

from ...actions.errors import Conflict, Missing
from ...rules.messages import Refusal, Text
from ..forms import STALE_FORM
from ..i18n.language import say

_API_PATH = re.compile(r"(/[gtw]/[^/]*)?/api/")
_SENTENCES = {
    400: Text("The request could not be read."),
    404: Text("There is nothing at this link. It may be mistyped, or it may have been replaced."),
    405: Text("This link does not take that kind of request."),
    413: Text("That is more than the server accepts at once."),
    429: Text("That was too many requests. Try again in a minute."),
}
GROUP_DELETED = Text("This group was deleted. The host can bring it back for 30 days.")
_FAULT = Text("Something went wrong on the server. Nothing was changed. Please try again.")


def init_app(app: Flask) -> None:
    app.register_error_handler(Refusal, _refused)
    app.register_error_handler(CSRFError, lambda _error: error_response(STALE_FORM, 400))
    app.register_error_handler(HTTPException, _http_error)


def error_response(text: Text, status: int, field: str | None = None) -> Response:
    is_deleted = text is GROUP_DELETED
    if _API_PATH.match(request.path):
        code = {"code": "group_deleted"} if is_deleted else {}
        return make_response(jsonify(error=say(text), field=field, **code), status)
    page = render_template("error.html", message=say(text), status=status, is_deleted=is_deleted)
    return make_response(page, status)


def status_of(refusal: Refusal) -> int:
    if isinstance(refusal, Missing):
        return 404
    return 409 if isinstance(refusal, Conflict) else 422


def _refused(refusal: Refusal) -> Response:
    # "hands.East" tells a form which input is meant; the API names the key of the body.
    field = refusal.field and refusal.field.partition(".")[0]
    return error_response(refusal.text, status_of(refusal), field)


def _http_error(error: HTTPException) -> Response:
    """`abort(status, Text(...))` gives its own sentence."""
    status = error.code or 500
    described: object = error.description
    fallback = _SENTENCES.get(status, _SENTENCES[400] if status < 500 else _FAULT)
    response = error_response(described if isinstance(described, Text) else fallback, status)
    response.headers.extend((k, v) for k, v in error.get_headers() if k != "Content-Type")
    return response
