"""A check's solutions by member and by problem."""

from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from gridjudge.model.messages import Message
from gridjudge.model.results import Agreement, Check, CheckedSolution, Skipped

File = CheckedSolution | Skipped
NO_MEMBER = Message("(unknown)")


class Row(NamedTuple):
    """One problem."""

    name: str
    cells: dict[str, list[File]]
    """By member."""


def members_table(check: Check) -> tuple[list[str], list[Row]]:
    """The members, and the rows. A skipped file is in it if its problem is known."""
    rows: dict[str, Row] = {}
    for solution in check.solutions:
        title = solution.details.title
        name = f"{solution.problem} {title}" if title else solution.problem
        row = rows.setdefault(solution.problem, Row(name, {}))
        row.cells.setdefault(solution.member or NO_MEMBER, []).append(solution)
    for skipped in check.skipped:
        if problem := skipped.details.problem:
            row = rows.setdefault(problem, Row(problem, {}))
            row.cells.setdefault(skipped.details.member or NO_MEMBER, []).append(skipped)
    members = {member for row in rows.values() for member in row.cells}
    # Shorter first, which puts the numbers of one site in order.
    problems = sorted(rows, key=lambda problem: (len(problem), problem))
    return sorted(members, key=str.casefold), [rows[problem] for problem in problems]


def file_names(cell: Sequence[File]) -> list[str]:
    """The ends of their paths: as few parts as tell them apart."""
    paths = [file.path.split("/") for file in cell]
    names: list[str] = []
    for length in range(1, max(map(len, paths), default=0) + 1):
        names = ["/".join(parts[-length:]) for parts in paths]
        if len(set(names)) == len(names):
            break
    return names


def unjudged(check: Check) -> list[list[CheckedSolution]]:
    """In groups with one problem and one reason, as the reason is mostly the whole problem's."""
    groups = defaultdict(list)
    for solution in check.solutions:
        if not (solution.verdict or solution.details.disagreement or solution.agreement):
            groups[solution.problem, solution.message].append(solution)
    return list(groups.values())


def agreements(check: Check) -> dict[str, Agreement]:
    """By problem."""
    return {each.problem: each.agreement for each in check.solutions if each.agreement}
