"""Results as HTML files that load nothing. The pages themselves are in `templates/`."""

import base64
from collections.abc import Iterator
from enum import IntEnum, auto
from pathlib import Path
from typing import Any

from jinja2 import Template

from gridjudge.model.messages import Message
from gridjudge.model.results import Check, Hunt, Judgement, Skipped
from gridjudge.model.text import excerpt
from gridjudge.model.verdict import Verdict
from gridjudge.report import advice, listings, members, steps, wording
from gridjudge.report.case_names import case_name
from gridjudge.report.templating import environment
from gridjudge.report.translation import Translator
from gridjudge.report.wording import HuntCommand

_MEANINGS = {
    Verdict.AC: Message("Accepted"),
    Verdict.WA: Message("Wrong answer"),
    Verdict.TLE: Message("Time limit exceeded"),
    Verdict.MLE: Message("Memory limit exceeded"),
    Verdict.OLE: Message("Output limit exceeded"),
    Verdict.RE: Message("Runtime error"),
    Verdict.CE: Message("Compile error"),
    None: Message("Not judged"),
}


class _Urgency(IntEnum):
    """By which a member's column sorts: what needs their attention comes first."""

    REJECTED = auto()
    UNSETTLED = auto()
    ACCEPTED = auto()
    EMPTY = auto()


def judgement_report(
    judgement: Judgement, tr: Translator, hunt_command: HuntCommand
) -> Iterator[str]:
    noted = wording.noteworthy_in_judgement(judgement)
    return template("judgement.html", tr).generate(
        result=judgement,
        noted=noted,
        anchors=_anchors([solution.path for solution in noted]),
        hunt_command=hunt_command,
    )


def hunt_page(hunt: Hunt, tr: Translator) -> str:
    return template("hunt.html", tr).render(result=hunt)


def check_report(check: Check, tr: Translator, hunt_command: HuntCommand) -> Iterator[str]:
    """In pieces, as it may hold thousands of solutions."""
    return template("check.html", tr).generate(check_values(check, hunt_command))


def check_values(check: Check, hunt_command: HuntCommand) -> dict[str, Any]:
    """For `check_cards.html`."""
    rejected = [each for each in check.solutions if each.is_rejected]
    in_doubt = [each for each in check.solutions if each.details.disagreement]
    noted = rejected + [each for each in in_doubt if not each.is_rejected]
    unjudged = members.unjudged(check)
    linked: list[members.File] = [*noted, *check.skipped]
    for group in unjudged:
        linked += group
    names, rows = members.members_table(check)
    verdicts = {solution.verdict for solution in check.solutions}
    return {
        "result": check,
        "names": names,
        "rows": rows,
        "verdicts": [verdict for verdict in _MEANINGS if verdict in verdicts],
        "has_doubts": bool(in_doubt),
        "noted": noted,
        "unjudged": unjudged,
        "agreements": members.agreements(check),
        "anchors": _anchors([file.path for file in linked]),
        "hunt_command": hunt_command,
        "file_names": members.file_names,
        "urgency": _urgency,
    }


def template(name: str, tr: Translator, *folders: Path) -> Template:
    pages = environment(tr, *folders)
    shared: dict[str, Any] = {
        "wording": wording,
        "advice": advice,
        "case_name": case_name,
        "listings": listings,
        "steps": steps,
        "meanings": _MEANINGS,
        "excerpt": excerpt,
        "as_text": _as_text,
        "as_address": _as_address,
        "zip": zip,
    }
    pages.globals.update(shared)
    return pages.get_template(name)


def _anchors(paths: list[str]) -> dict[str, str]:
    return {path: f"solution-{number}" for number, path in enumerate(paths, 1)}


def _urgency(cell: list[members.File]) -> _Urgency:
    solutions = [file for file in cell if not isinstance(file, Skipped)]
    if any(solution.is_rejected for solution in solutions):
        return _Urgency.REJECTED
    accepted = [each for each in solutions if each.verdict and not each.details.disagreement]
    if len(accepted) < len(cell):
        return _Urgency.UNSETTLED
    return _Urgency.ACCEPTED if cell else _Urgency.EMPTY


def _as_text(data: bytes) -> str | None:
    """None if a copy of the text from the page would not be these bytes."""
    text = data.decode(errors="replace")
    is_printable = text.replace("\n", "").replace("\t", "").isprintable()
    return text if is_printable and text.encode() == data else None


def _as_address(data: bytes) -> str:
    return "data:text/plain;base64," + base64.b64encode(data).decode()
