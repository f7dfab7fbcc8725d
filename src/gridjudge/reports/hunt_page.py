"""A hunt as a page, which for a puzzle plays the right and the mistaken game side by side."""

from html import escape

from gridjudge.core.display import excerpt, listing, plain
from gridjudge.hunting.findings import HuntRecord, Replay
from gridjudge.replay import page
from gridjudge.reports.hunt_result import counterexample
from gridjudge.reports.hunt_text import closing, explanation, facts, heading

MOST_INPUT_LINES = 500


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
    return f'<section class="card"><h2>{heading(record, number)}</h2><pre>{text}</pre></section>'


def _player(record: HuntRecord, number: int, replay: Replay, title: str, below: str = "") -> str:
    found = counterexample(record.findings[number])
    films = {f"Right: {replay.right.answer}": replay.right.film()}
    if mistaken := replay.mistaken:
        outcome = "never ends" if mistaken.answer is None else mistaken.answer
        films[f"With {listing(found.mistakes)}: {outcome}"] = mistaken.film()
    lead = " ".join(each.summary for each in found.diagnoses) or heading(record, number)
    step = found.parting.step if found.parting else 0
    return page.page(title, lead, films, step, _card(record, number) + below)
