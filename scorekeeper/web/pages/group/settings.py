"""A group's name and links, the phone's other groups, and deleting the group."""

from importlib.metadata import version

from flask import redirect, render_template, url_for
from flask.typing import ResponseReturnValue
from wtforms import StringField

from ....actions import groups
from ....store.groups import players_of
from ...forms import Form, button, notify
from ...http.cookies import remember, remembered_groups
from ...http.links import shared_link
from ...http.scope import current_group, group_blueprint
from ...i18n.language import gettext

blueprint = group_blueprint("group_settings", "/settings")


class NameForm(Form):
    name = StringField()


@blueprint.route("", methods=["GET", "POST"])
def show() -> ResponseReturnValue:
    group = current_group()
    form = NameForm(obj=group)
    if form.validate_on_submit():
        with form.showing_refusals():
            groups.rename_group(group, form.name.data or "")
            notify(gettext("Name saved"))
            return redirect(url_for(".show"), 303)
    remember(group)
    page = render_template(
        "group/settings.html",
        form=form,
        group=group,
        version=version("scorekeeper"),
        link=shared_link("group.show"),
        watch=shared_link("watch.show", token=group.watch_token),
        others=[(each, players_of(each)) for each in remembered_groups() if each is not group],
    )
    return page, form.status


@blueprint.post("/new-link")
@button
def replace_links() -> ResponseReturnValue:
    group = current_group()
    old_key = group.key
    groups.replace_links(group)
    remember(group, instead_of=old_key)
    notify(gettext("This is the new link. The old one no longer works."))
    return redirect(url_for(".show", key=group.key), 303)


@blueprint.post("/delete")
@button
def delete() -> ResponseReturnValue:
    # The cookie keeps the key, so that this phone finds the group if the host brings it back.
    groups.delete_group(current_group())
    # Its link now says that it was deleted.
    return redirect(url_for("group.show"), 303)
