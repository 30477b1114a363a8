"""The options of `scorekeeper import` that answer questions, and the advice that names them."""

import shlex
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

import click

from ..exchange.formats.scoresheet.grid import column_letters
from ..exchange.formats.scoresheet.survey import Survey
from ..exchange.importer.source import OpenQuestions
from ..exchange.importing.steps import EVERY_GAME, Change
from ..exchange.roles import Place, Question, SheetRole
from ..rules.messages import Refusal

_QUESTIONS_AT_ONCE = 3
_ADVICE = {
    "cells": "Use --cells won, --cells hands or --cells totals.",
    "changed": "Use --changed replace, --changed skip or --changed add.",
    "dates": "Use --dates day-first or --dates month-first.",
    "encoding": "Use --encoding cp1252 or --encoding mac-roman.",
    "method": "Use --method A, --method B-hand or --method B-seat.",
    "order": "Use --order newest-first or --order oldest-first.",
    "outs": "Use --out ROW=NAME.",
    "year": "Use --year Y.",
}


def names(
    _context: click.Context, option: click.Parameter, given: tuple[str, ...]
) -> dict[str, str]:
    pairs = {}
    for each in given:
        # From the second character, since a name may start with an equals sign.
        rest, equals, value = each[1:].partition("=")
        if not equals:
            raise _not_of_the_form(option, each)
        pairs[each[:1] + rest] = value
    return pairs


def outs(context: click.Context, option: click.Parameter, given: tuple[str, ...]) -> dict[int, str]:
    """With the players down the side, a round is a column and goes by its letter."""
    letters = {column_letters(index): str(index + 1) for index in range(702)} if given else {}
    pairs = names(context, option, given).items()
    return {_number(option, letters.get(row.upper(), row), f"{row}={n}"): n for row, n in pairs}


def roles(
    context: click.Context, option: click.Parameter, given: tuple[str, ...]
) -> dict[Any, SheetRole]:
    choice = click.Choice([role.value for role in SheetRole], case_sensitive=False)
    return {
        _number(option, name, f"{name}={role}") if option.name == "row" else name: SheetRole(
            choice.convert(role, option, context)
        )
        for name, role in names(context, option, given).items()
    }


def changed_games(
    context: click.Context, option: click.Parameter, given: tuple[str, ...]
) -> dict[int, Change]:
    choice, answers = click.Choice([each.value for each in Change]), {}
    for each in given:
        game, _, answer = each.rpartition("=")
        number = _number(option, game, each) if game else EVERY_GAME
        answers[number] = Change(choice.convert(answer, option, context))
    return answers


def _number(option: click.Parameter, digits: str, given: str) -> int:
    if not (digits.isdecimal() and len(digits) < 9):
        raise _not_of_the_form(option, given)
    return int(digits)


def _not_of_the_form(option: click.Parameter, given: str) -> click.BadParameter:
    return click.BadParameter(f"“{given}” is not of the form {option.metavar}.")


@contextmanager
def with_answers(survey: Survey | None = None) -> Iterator[None]:
    """A refusal inside ends the command, and names the options that answer it."""
    try:
        yield
    except Refusal as refusal:
        questions: list[Refusal] = [refusal]
        if isinstance(refusal, OpenQuestions):
            questions = [*refusal.questions]
        elif survey and not survey.games and survey.questions:
            questions = [*survey.questions]
        said = [f"{each} {_advice(each)}".strip() for each in questions[:_QUESTIONS_AT_ONCE]]
        said += [f"({more} more to follow.)"] if (more := len(questions) - len(said)) else []
        raise click.ClickException(" ".join(said)) from None


def _advice(refusal: Refusal) -> str:
    if isinstance(refusal, Question) and (place := refusal.place):
        return f"Use {' or '.join(_option(place, role) for role in refusal.answers)}."
    return _ADVICE.get((refusal.field or "").partition(".")[0], "")


def _option(place: Place, role: SheetRole) -> str:
    name = place.heading if place.kind == "column" and place.heading else place.short
    if role is SheetRole.SKIP:
        return f"--skip-{place.kind} {shlex.quote(name)}"
    return f"--{place.kind} {shlex.quote(f'{name}={role}')}"
