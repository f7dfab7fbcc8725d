"""Markdown in which users' text stays text."""

import os
import re
from collections.abc import Iterable, Iterator, Sequence

from gridjudge.model.messages import Message
from gridjudge.model.results import Check, Judgement, Skipped, Solution
from gridjudge.model.text import printable
from gridjudge.model.verdict import Verdict
from gridjudge.report import advice, failures, members, wording
from gridjudge.report.translation import Translator
from gridjudge.report.wording import HuntCommand

# An underscore between two letters or digits means nothing to Markdown.
_SIGN = re.compile(r"[\\`*\[\]<>|&~@#:!$]|(?<![^\W_])_|_(?![^\W_])|(?<=www)\.")
_ACCEPTED, _REJECTED, _IN_DOUBT, _SKIPPED, _NO_FILE = "✅", "❌", "❔", "⏭️", "➖"
_KEY = {
    _ACCEPTED: Message("accepted"),
    _REJECTED: Message("rejected"),
    _IN_DOUBT: Message("no sure verdict"),
    _SKIPPED: Message("skipped, for the reason below"),
    _NO_FILE: Message("no file"),
}


def text(words: str) -> str:
    # Entities, not backslashes, so that no mention, link or cell border survives.
    return _SIGN.sub(lambda sign: f"&#{ord(sign[0])};", printable(words))


def fenced(block: str) -> str:
    longest_run = max(map(len, re.findall("`+", block)), default=0)
    fence = "`" * max(3, longest_run + 1)
    return f"{fence}text\n{block}\n{fence}"


def table(rows: Iterable[Sequence[str]]) -> str:
    """The first row is the header."""
    header, *lines = [f"| {' | '.join(map(text, row))} |" for row in rows]
    rule = "|---" * (header.count("|") - 1) + "|"
    return "\n".join([header, rule, *lines])


def judgement_report(judgement: Judgement, tr: Translator, hunt: HuntCommand) -> Iterator[str]:
    folder = _common_folder(judgement)
    title = tr.say(judgement.details.title)
    parts = [f"## {text(title)}", tr(wording.judgement_summary(judgement))]
    parts += _warnings(judgement, tr)
    parts.append(text(tr(wording.sizes(judgement.sizes, judgement.largest_input))))
    if folder:
        parts.append(tr("The solutions are in {folder}", folder=text(folder)))
    rows = wording.judgement_rows(judgement)
    parts.append(table([tr.say(cell).removeprefix(folder) for cell in row] for row in rows))
    for solution in wording.noteworthy_in_judgement(judgement):
        parts.append(_heading(solution.path.removeprefix(folder), solution, tr))
        parts.append(fenced(failures.details(solution, tr, hunt)))
    yield "\n\n".join(parts) + "\n"


def _warnings(result: Judgement | Check, tr: Translator) -> list[str]:
    return [f"> ⚠️ {tr(warning)}" for warning in wording.sandbox_warnings(result)]


def _common_folder(judgement: Judgement) -> str:
    """With its last slash. Nothing if any solution is a command, whose text stays whole."""
    if any(solution.details.is_command for solution in judgement.solutions):
        return ""
    try:
        folder = os.path.commonpath([os.path.dirname(each.path) for each in judgement.solutions])
    except ValueError:  # some are absolute and some are not
        return ""
    return os.path.join(folder, "")


def _heading(name: str, solution: Solution, tr: Translator) -> str:
    return f"### {text(name)}: {text(tr.say(wording.headline(solution)))}"


def check_report(check: Check, tr: Translator, hunt: HuntCommand) -> Iterator[str]:
    yield "## gridjudge\n"
    for part in _parts_of_a_check(check, tr, hunt):
        yield f"\n{part}\n"


def _parts_of_a_check(check: Check, tr: Translator, hunt: HuntCommand) -> Iterator[str]:
    yield tr(wording.check_summary(check))
    yield from _warnings(check, tr)
    yield from _members(check, tr)
    for solution in reversed(wording.noteworthy_in_check(check)):
        if solution.verdict or solution.details.disagreement:
            yield _heading(solution.path, solution, tr)
            yield text(wording.problem_and_member(solution))
            yield fenced(failures.details(solution, tr, hunt))
    for problem, agreed in members.agreements(check).items():
        yield text(f"{problem}: {tr(wording.agreement(agreed))}")
    if groups := members.unjudged(check):
        rows = [[tr("problem"), tr("file"), tr("why")]]
        for group in groups:
            paths = ", ".join(solution.path for solution in group)
            rows.append([group[0].problem, paths, tr.say(group[0].message).partition("\n")[0]])
        yield f"### {tr('Not judged')}"
        yield table(rows)
    if check.skipped:
        rows = [[file.path, tr.say(file.why)] for file in check.skipped]
        yield f"<details><summary>{tr('Skipped')}</summary>"
        yield table([[tr("file"), tr("why")], *rows])
        yield from (text(tr(step)) for step in advice.for_skipped(check.skipped))
        yield "</details>"


def _members(check: Check, tr: Translator) -> list[str]:
    """The table, and a key to the signs that are in it."""
    names, rows = members.members_table(check)
    lines = [[tr("problem"), *map(tr.say, names)]]
    signs: set[str] = set()
    for problem, cells in rows:
        its_cells = [cells.get(name, []) for name in names]
        lines.append([problem, *(_cell(files, tr) for files in its_cells)])
        for files in its_cells:
            signs.update(map(_sign, files) if files else [_NO_FILE])
    key = ", ".join(f"{sign} {tr(meaning)}" for sign, meaning in _KEY.items() if sign in signs)
    return [table(lines), key] if rows else []


def _cell(files: Sequence[members.File], tr: Translator) -> str:
    named = zip(files, members.file_names(files), strict=True)
    marks = [f"{_sign(file)} {tr.say(_outcome(file))} ({name})" for file, name in named]
    return " / ".join(marks) or _NO_FILE


def _sign(file: members.File) -> str:
    if isinstance(file, Skipped):
        return _SKIPPED
    if file.is_rejected:
        return _REJECTED
    is_in_doubt = file.details.disagreement or wording.qualifier(file)
    return _ACCEPTED if file.verdict is Verdict.AC and not is_in_doubt else _IN_DOUBT


def _outcome(file: members.File) -> str:
    if isinstance(file, Skipped):
        return Message("skipped")
    verdict = wording.verdict_of(file)
    return Message("{verdict}, differs", verdict=verdict) if file.details.disagreement else verdict
