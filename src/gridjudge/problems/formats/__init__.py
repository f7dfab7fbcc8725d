"""The formats of problem folders: a file each. They describe, and run nothing. Internal."""

from collections.abc import Collection
from pathlib import Path

from gridjudge.problems.casefiles import Warn
from gridjudge.problems.formats.base import Description
from gridjudge.problems.formats.cph import CphProblem
from gridjudge.problems.formats.kattis import KattisPackage
from gridjudge.problems.formats.library_checker import LibraryCheckerProblem
from gridjudge.problems.formats.plain import PlainFolder
from gridjudge.problems.formats.polygon import PolygonPackage
from gridjudge.problems.formats.testcase_ac import TestcaseAc

# The first that recognises a folder describes it.
FORMATS: tuple[type[Description], ...] = (
    KattisPackage,
    PolygonPackage,
    LibraryCheckerProblem,
    TestcaseAc,
    CphProblem,
    PlainFolder,
)


def describe(folder: Path, warn: Warn, solutions: Collection[Path] = ()) -> Description:
    kind = next(kind for kind in FORMATS if kind.recognises(folder))
    return kind(folder, warn, solutions)
