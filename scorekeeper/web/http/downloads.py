"""A group's export as a download, for the page and the API alike."""

from datetime import tzinfo
from io import BytesIO

from flask import Response, send_file

from ...exchange.exports import export, export_language
from ...exchange.exports.writer import NoRoom
from ...store.base import now
from ..forms import notify
from ..i18n.language import current_language, ngettext
from .errors import error_response
from .scope import current_group

MEDIA_TYPES = {
    "json": "application/json",
    "csv": "text/csv",
    "xlsx": "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet",
}


def export_response(ending: str, language: str | None, zone: tzinfo | None) -> Response:
    language, file = export_language(language or current_language()), BytesIO()
    try:
        left_out = export(current_group(), ending, file, language, zone)
    except NoRoom as refusal:
        return error_response(refusal.text, 507)
    if left_out:
        notify(
            ngettext(
                "%(num)s damaged game is missing from the export.",
                "%(num)s damaged games are missing from the export.",
                len(left_out),
            )
        )
    file.seek(0)
    name = f"scorekeeper-{now().astimezone(zone).date()}.{ending}"
    # Each request makes the file anew, so a range of it would not fit an earlier part.
    response = send_file(
        file, MEDIA_TYPES[ending], as_attachment=True, download_name=name, conditional=False
    )
    response.cache_control.private = True
    response.make_sequence()  # Flask-Compress does not gzip a stream
    return response
