"""A judging as a file: for a pull request, a browser or a CI server."""

import os
import re
from collections.abc import Callable
from pathlib import Path

from gridjudge.core.display import printable
from gridjudge.core.errors import UsageError
from gridjudge.core.verdict import Verdict
from gridjudge.judging.standing import JudgingRecord
from gridjudge.reports import sizes
from gridjudge.reports.judging_text import details, headline, noteworthy, rows, summary

# An underscore between two letters or digits means nothing to Markdown.
_MARKDOWN_SIGN = re.compile(r"[\\`*\[\]<>|&~@#:!$]|(?<![^\W_])_|_(?![^\W_])")


def writer_for(path: Path) -> Callable[[JudgingRecord], str]:
    writers = {".md": markdown, ".html": html, ".xml": junit}
    if path.suffix.lower() not in writers:
        raise UsageError(f"a report's name ends in .md, .html or .xml, unlike {path}")
    return writers[path.suffix.lower()]


def markdown(record: JudgingRecord) -> str:
    folder = _common_folder(record)

    def short(name: str) -> str:
        return printable(name.removeprefix(folder))

    header, *lines = [f"| {' | '.join(map(_as_text, row))} |" for row in rows(record, short)]
    rule = "|---" * (header.count("|") - 1) + "|"
    parts = [f"## {_as_text(printable(record.problem))}", summary(record)]
    parts.append(_as_text(sizes.sentence(record.coverage)))
    if folder:
        parts.append(f"The solutions are in {_as_text(printable(folder))}")
    parts.append("\n".join([header, rule, *lines]))
    for standing in noteworthy(record):
        parts.append(f"### {_as_text(short(standing.name))}: {_as_text(headline(standing))}")
        parts.append(_fenced(details(standing)))
    return "\n\n".join(parts) + "\n"


def _common_folder(record: JudgingRecord) -> str:
    """With its last slash. Nothing if any solution is a command, whose text stays whole."""
    if any(standing.is_command for standing in record.standings):
        return ""
    try:
        folder = os.path.commonpath([os.path.dirname(each.name) for each in record.standings])
    except ValueError:  # some are absolute and some are not
        return ""
    return os.path.join(folder, "")


def _as_text(words: str) -> str:
    # Entities, not backslashes, so that no mention, link or cell border survives.
    return _MARKDOWN_SIGN.sub(lambda sign: f"&#{ord(sign[0])};", words)


def _fenced(text: str) -> str:
    longest_run = max(map(len, re.findall("`+", text)), default=0)
    fence = "`" * max(3, longest_run + 1)
    return f"{fence}text\n{text}\n{fence}"


def html(record: JudgingRecord) -> str:
    from html import escape

    from gridjudge.replay.page import document

    def table_row(tag: str, cells: list[str]) -> str:
        return "<tr>" + "".join(f"<{tag}>{escape(cell)}</{tag}>" for cell in cells) + "</tr>"

    header, *lines = rows(record)
    table = table_row("th", header) + "".join(table_row("td", line) for line in lines)
    body = [
        f'<p class="lead">{summary(record)} {escape(sizes.sentence(record.coverage))}</p>',
        f'<section class="card"><table>{table}</table></section>',
    ]
    for standing in noteworthy(record):
        heading = escape(f"{printable(standing.name)}: {headline(standing)}")
        text = escape(details(standing))
        body.append(f'<section class="card"><h2>{heading}</h2><pre>{text}</pre></section>')
    return document(f"Judging {record.problem}", "".join(body))


def junit(record: JudgingRecord) -> str:
    from xml.etree import ElementTree

    problem = printable(record.problem)
    verdicts = [standing.verdict for standing in record.standings]
    skipped = verdicts.count(Verdict.NOT_RUN)
    totals = {
        "tests": str(len(verdicts)),
        "failures": str(len(verdicts) - verdicts.count(Verdict.AC) - skipped),
        "errors": "0",
        "time": f"{sum(standing.seconds or 0 for standing in record.standings):.3f}",
    }
    root = ElementTree.Element("testsuites", totals)
    suite = ElementTree.SubElement(root, "testsuite", totals, name=problem, skipped=str(skipped))
    for standing in record.standings:
        name, time = printable(standing.name), f"{standing.seconds or 0:.3f}"
        test = ElementTree.SubElement(suite, "testcase", classname=problem, name=name, time=time)
        if standing.verdict is Verdict.AC:
            continue
        if standing.verdict is Verdict.NOT_RUN:
            element = ElementTree.SubElement(test, "skipped")
        else:
            element = ElementTree.SubElement(test, "failure", type=standing.verdict.value)
        element.set("message", headline(standing))
        element.text = details(standing)
    ElementTree.indent(root)
    return f'<?xml version="1.0" encoding="UTF-8"?>\n{ElementTree.tostring(root, "unicode")}\n'
