"""A judgement for the terminal, a pull request, a browser or a CI server."""

import re
from collections.abc import Callable
from html import escape
from pathlib import Path

from gridjudge.core.display import Paint, excerpt, labelled, plural, printable, table, wrap
from gridjudge.core.errors import UsageError
from gridjudge.judging.results import Judgement, Solution
from gridjudge.problems.compare import FIRST_TOKEN

_METHODS = {
    "time": "Ranked by mean CPU time on the hardest cases; = marks a tie within the noise.",
    "instructions": "Ranked by instructions on the largest cases.",
}


def _rows(judgement: Judgement) -> list[list[str]]:
    ranks = [solution.rank for solution in judgement.solutions]
    rows = [["rank", "solution", "language", "verdict", "passed", "CPU ms", "MiB", "instructions"]]
    for each in judgement.solutions:
        rows.append(
            [
                f"{'=' * (ranks.count(each.rank) > 1)}{each.rank}" if each.rank else "-",
                printable(each.path),
                each.language,
                each.verdict or "not run",
                f"{each.passed}/{each.total}" if each.ran else "-",
                "-" if each.cpu_ms is None else f"{each.cpu_ms:,.1f}",
                "-" if each.peak_mib is None else f"{each.peak_mib:,.1f}",
                f"{each.instructions:,}" if each.instructions else "-",
            ]
        )
    return rows if judgement.ranked_by == "instructions" else [row[:-1] for row in rows]


def _summary(judgement: Judgement) -> str:
    accepted = sum(solution.verdict == "AC" for solution in judgement.solutions)
    method = _METHODS.get(judgement.ranked_by, "") if accepted > 1 else ""
    return (
        f"{accepted} of {plural(len(judgement.solutions), 'solution')} accepted. {method}".strip()
    )


def _headline(solution: Solution) -> str:
    if failure := solution.failure:
        about = f" ({failure.about})" if failure.about else ""
        return printable(f"{solution.verdict} on {failure.case}{about}")
    return {"CE": "CE, it does not build", None: "not judged"}.get(solution.verdict, "AC")


def _details(solution: Solution) -> str:
    lines = []
    if failure := solution.failure:
        lines += [
            labelled("input", excerpt(failure.input)),
            labelled("expected", excerpt(failure.expected, 8)),
            labelled("actual", excerpt(failure.actual, 8)),
        ]
        if not solution.message.startswith(FIRST_TOKEN):
            lines.append(labelled("why", excerpt(solution.message, 5)))
        if failure.stderr.strip():
            lines.append(labelled("stderr", excerpt(failure.stderr, 10, from_end=True)))
        if solution.ran < solution.total:
            lines.append(f"  Stopped after {solution.ran} of the {solution.total} cases.")
    elif solution.message:
        lines.append(
            labelled("compiler" if solution.verdict else "why", excerpt(solution.message, 15))
        )
    return "\n".join([*lines, *(wrap(printable(note), "  ") for note in solution.notes)])


def _noteworthy(judgement: Judgement) -> list[Solution]:
    return [each for each in judgement.solutions if each.verdict != "AC" or each.notes]


def terminal(judgement: Judgement, paint: Paint, next_step: Callable[[Solution], str]) -> str:
    header, *rows = table(_rows(judgement))
    colours = {"AC": "green", None: "yellow"}
    painted = (
        paint(row, colours.get(solution.verdict, "red"))
        for row, solution in zip(rows, judgement.solutions, strict=True)
    )
    parts = ["\n".join([paint(header, "bold"), *painted])]
    for solution in _noteworthy(judgement):
        heading = f"{paint(printable(solution.path), 'bold')}: {_headline(solution)}"
        hunt = [f"  To find out why: {printable(next_step(solution))}"] if solution.failure else []
        parts.append("\n".join([heading, _details(solution), *hunt]))
    return "\n\n".join([*parts, wrap(_summary(judgement))])


def markdown(judgement: Judgement) -> str:
    def text(words: str) -> str:
        # Entities, not backslashes, so that no mention, link or cell border survives.
        return re.sub(r"[\\`*_\[\]<>|&~@#:!$]", lambda sign: f"&#{ord(sign[0])};", words)

    header, *rows = (f"| {' | '.join(map(text, row))} |" for row in _rows(judgement))
    rule = "|---" * (header.count("|") - 1) + "|"
    parts = [f"## {text(printable(judgement.problem))}", _summary(judgement)]
    parts.append("\n".join([header, rule, *rows]))
    for solution in _noteworthy(judgement):
        details = _details(solution)
        fence = "`" * max([3, *(len(run) + 1 for run in re.findall("`+", details))])
        parts.append(f"### {text(printable(solution.path))}: {text(_headline(solution))}")
        parts.append(f"{fence}text\n{details}\n{fence}")
    return "\n\n".join(parts) + "\n"


def html(judgement: Judgement) -> str:
    from gridjudge.replay.page import document

    rows = "".join(
        f"<tr>{''.join(f'<{tag}>{escape(cell)}</{tag}>' for cell in row)}</tr>"
        for number, row in enumerate(_rows(judgement))
        for tag in ["td" if number else "th"]
    )
    body = f'<p class="lead">{_summary(judgement)}</p>'
    body += f'<section class="card"><table>{rows}</table></section>'
    for solution in _noteworthy(judgement):
        heading = escape(f"{printable(solution.path)}: {_headline(solution)}")
        details = escape(_details(solution))
        body += f'<section class="card"><h2>{heading}</h2><pre>{details}</pre></section>'
    return document(f"Judging {judgement.problem}", body)


def junit(judgement: Judgement) -> str:
    from xml.etree import ElementTree

    name, verdicts = printable(judgement.problem), [each.verdict for each in judgement.solutions]
    skipped = verdicts.count(None)
    failures = len(verdicts) - verdicts.count("AC") - skipped
    root = ElementTree.Element("testsuites")
    counts = {"tests": len(verdicts), "failures": failures, "errors": 0, "skipped": skipped}
    suite = ElementTree.SubElement(
        root, "testsuite", {k: str(n) for k, n in counts.items()}, name=name
    )
    for each in judgement.solutions:
        seconds = f"{(each.cpu_ms or 0) / 1000:.4f}"
        test = ElementTree.SubElement(
            suite, "testcase", classname=name, name=printable(each.path), time=seconds
        )
        if each.verdict != "AC":
            tag, kind = ("failure", {"type": each.verdict}) if each.verdict else ("skipped", {})
            ElementTree.SubElement(test, tag, kind, message=_headline(each)).text = _details(each)
    ElementTree.indent(root)
    return f'<?xml version="1.0" encoding="UTF-8"?>\n{ElementTree.tostring(root, "unicode")}\n'


def writer_for(path: Path) -> Callable[[Judgement], str]:
    writers = {".md": markdown, ".html": html, ".xml": junit}
    if path.suffix.lower() not in writers:
        raise UsageError(f"a report's name ends in .md, .html or .xml, unlike {path}")
    return writers[path.suffix.lower()]
