"""One run, its trace, and a file's earlier counterexamples, for the terminal."""

from collections.abc import Sequence
from typing import NamedTuple

from gridjudge.model.messages import Message
from gridjudge.model.results import Rerun
from gridjudge.model.text import excerpt, printable, shown_line
from gridjudge.model.traces import Trace
from gridjudge.report import failures, steps, wording
from gridjudge.report.layout import Paint, padded
from gridjudge.report.translation import Translator

MOST_LINES = 200
MOST_STEPS = 100
LINES_OF_A_LISTED_INPUT = 5
_CODE_WIDTH = 44


class Listed(NamedTuple):
    verdict: str
    found_at: float
    input: str
    """Only its start."""
    path: str


def terminal(run: Rerun, tr: Translator, paint: Paint) -> str:
    parameters = run.details.parameters
    texts = {Message("input"): wording.shown_input(run.input, parameters)}
    if run.stderr.strip():
        texts[Message("it printed") if parameters else Message("stderr")] = run.stderr
    if run.expected is not None:
        texts[Message("expected")] = run.expected
    texts[Message("actual")] = run.actual
    lines = [failures.labelled(key, excerpt(text, MOST_LINES), tr) for key, text in texts.items()]
    outcome = paint(printable(tr.say(wording.rerun_outcome(run))), "green" if run.passed else "red")
    warnings = [failures.paragraph(each, tr) for each in wording.sandbox_warnings(run)]
    parts = [_trace(run.trace, tr) if run.trace else "", "\n".join(lines), outcome, *warnings]
    return "\n\n".join(filter(None, parts))


def _trace(trace: Trace, tr: Translator) -> str:
    """Each statement, with what has changed once it has run."""
    lines = []
    for index, step in enumerate(trace.steps[:MOST_STEPS]):
        code = "  " * (len(step.stack) - 1) + shown_line(trace.source[step.line - 1].strip())
        later = trace.steps[index + 1 : index + 2]
        changes = ", ".join(steps.changes(trace, index + 1)) if later else ""
        line = padded(f"{step.line:4}  {code}  ", _CODE_WIDTH) + shown_line(changes)
        lines.append(line.rstrip())
    if trace.is_cut or len(trace.steps) > MOST_STEPS:
        lines.append(
            tr("The run is longer: these are its first {count:,} steps.", count=len(lines))
        )
    return "\n".join(lines)


def history(listed: Sequence[Listed], tr: Translator) -> str:
    parts = []
    for number, each in enumerate(listed, 1):
        when = wording.as_time(each.found_at)
        shown = failures.labelled(
            Message("input"), excerpt(each.input, LINES_OF_A_LISTED_INPUT), tr
        )
        parts.append(printable(f"{number}. {each.verdict}, {when}: {each.path}") + f"\n{shown}")
    return "\n\n".join(parts) or tr("No hunt has found a counterexample for this file.")
