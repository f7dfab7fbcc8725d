"""A hunt as a page, which for a puzzle plays the right and the mistaken game side by side."""

from html import escape

from gridjudge.core.display import excerpt, listing, plain, printable, shown_line
from gridjudge.core.facts import say
from gridjudge.hunting.findings import HuntRecord, Replay
from gridjudge.replay import page
from gridjudge.reports.hunt_result import counterexample
from gridjudge.reports.hunt_text import (
    closing,
    diff_lines,
    explanation,
    facts,
    heading,
    what_it_passed,
)

MOST_INPUT_LINES = 500
MOST_SOURCE_LINES = 1000


def html(record: HuntRecord) -> str:
    title = f"Hunting {record.solution}"
    replays = [finding.replay for finding in record.findings if finding.replay]
    if not replays:
        cards = "".join(_card(record, number) for number in range(len(record.findings)))
        return page.document(title, f'<p class="lead">{escape(closing(record))}</p>{cards}')
    others = [
        page.embedded(_player(record, number, replay, heading(record, number)))
        for number, replay in enumerate(replays[1:], 1)
    ]
    return _player(record, 0, replays[0], title, "".join(others))


def _card(record: HuntRecord, number: int) -> str:
    finding = record.findings[number]
    given = excerpt(finding.best.case.input.decode(errors="replace"), MOST_INPUT_LINES)
    text = escape("\n\n".join([given, facts(finding), *explanation(finding, plain)]))
    card = f'<section class="card"><h2>{heading(record, number)}</h2><pre>{text}</pre></section>'
    return card + (_fix(record) if number == 0 else "") + _source(record, number)


def _fix(record: HuntRecord) -> str:
    if not record.mended:
        return ""
    rows = []
    for line in diff_lines(record.mended.fix)[2:]:
        style = {"-": "removed", "+": "added"}.get(line[:1], "")
        rows.append(f'<div class="{style}">{escape(line)}</div>')
    return (
        f'<section class="card"><h2>A fix</h2><div class="code">{"".join(rows)}</div>'
        f"<p>{what_it_passed(record.mended.fix)}</p></section>"
    )


def _source(record: HuntRecord, number: int) -> str:
    """With what happens at a marked line said under it."""
    marks = dict(record.findings[number].places)
    if not marks:
        return ""
    rows = []
    for line, code in enumerate(record.lines, 1):
        if len(record.lines) > MOST_SOURCE_LINES and all(abs(line - at) > 10 for at in marks):
            continue
        shown = f"<span>{line}</span>{escape(shown_line(code))}"
        if line in marks:
            shown = f"<mark>{shown}</mark><p>{escape(printable(say(marks[line])))}</p>"
        rows.append(f"<div>{shown}</div>")
    code = f'<div class="code">{"".join(rows)}</div>'
    return f'<section class="card"><h2>Where to look</h2>{code}</section>'


def _player(record: HuntRecord, number: int, replay: Replay, title: str, below: str = "") -> str:
    found = counterexample(record.findings[number])
    films = {f"Right: {replay.right.answer}": replay.right.film()}
    if mistaken := replay.mistaken:
        outcome = "never ends" if mistaken.answer is None else mistaken.answer
        films[f"With {listing(found.mistakes)}: {outcome}"] = mistaken.film()
    lead = " ".join(each.summary for each in found.diagnoses) or heading(record, number)
    step = found.parting.step if found.parting else 0
    return page.page(title, lead, films, step, _card(record, number) + below)
