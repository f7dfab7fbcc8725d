"""A check, for the terminal."""

from gridjudge.model.messages import listing
from gridjudge.model.results import Check, CheckedSolution
from gridjudge.model.text import printable
from gridjudge.report import advice, failures, members, wording
from gridjudge.report.layout import Paint
from gridjudge.report.translation import Translator
from gridjudge.report.wording import HuntCommand

MOST_SKIPPED_SHOWN = 10
MOST_PATHS_NAMED = 2


def terminal(check: Check, tr: Translator, paint: Paint, hunt: HuntCommand) -> str:
    parts = [_agreed(check, tr), _unjudged(check, tr)]
    for solution in wording.noteworthy_in_check(check):
        if solution.verdict or solution.details.disagreement:
            parts.append(_solution(solution, tr, paint, hunt))
    closing = [wording.check_summary(check), *wording.sandbox_warnings(check)]
    parts += [_skipped(check, tr), "\n".join(failures.paragraph(each, tr) for each in closing)]
    return "\n\n".join(filter(None, parts))


def _solution(solution: CheckedSolution, tr: Translator, paint: Paint, hunt: HuntCommand) -> str:
    name = paint(printable(solution.path), "bold")
    headline = printable(tr.say(wording.headline(solution)))
    lines = [
        f"{name}: {printable(wording.problem_and_member(solution))}",
        "  " + paint(headline, "red" if solution.is_rejected else "yellow"),
        failures.details(solution, tr, hunt, shows_long_input=False),
    ]
    return "\n".join(lines)


def _agreed(check: Check, tr: Translator) -> str:
    lines = [
        printable(f"  {problem}: {tr(wording.agreement(agreed))}")
        for problem, agreed in members.agreements(check).items()
    ]
    return "\n".join([tr("With no reference, and so no verdict:"), *lines]) if lines else ""


def _unjudged(check: Check, tr: Translator) -> str:
    lines = []
    for group in members.unjudged(check):
        paths = tr(listing([solution.path for solution in group], MOST_PATHS_NAMED))
        why = tr.say(group[0].message).partition("\n")[0]
        lines.append(printable(f"  {group[0].problem} ({paths}):"))
        lines.append(failures.paragraph(why, tr, "    "))
    return "\n".join([tr("Not judged:"), *lines]) if lines else ""


def _skipped(check: Check, tr: Translator) -> str:
    if not check.skipped:
        return ""
    shown = check.skipped[:MOST_SKIPPED_SHOWN]
    lines = [tr("Skipped:"), *(printable(f"  {file.path}: {tr.say(file.why)}") for file in shown)]
    if more := len(check.skipped) - len(shown):
        lines.append(tr("  and {more:,} more, which --report and --json list", more=more))
    lines += [failures.paragraph(step, tr, "  ") for step in advice.for_skipped(shown)]
    return "\n".join(lines)
