"""The last step of a hunt: the lines at which its findings show."""

from collections.abc import Sequence
from contextlib import closing, suppress

from gridjudge.core.errors import CannotJudgeError
from gridjudge.core.events import Stage
from gridjudge.hunting.findings import Finding
from gridjudge.locating.locator import Locator
from gridjudge.locating.original import Original
from gridjudge.problems.case import Case


def locate(
    original: Original, findings: list[Finding], passed: Sequence[Case], may_run: bool
) -> None:
    """With no finding, it looks for undefined behaviour on inputs that were `passed`."""
    with closing(Locator(original)) as locator, suppress(CannotJudgeError):
        for finding in findings:
            finding.places = locator.said_by(finding.best)
        if not may_run:
            return
        original.problem.scope.progress(Stage.LOCATING)
        for finding in findings:
            finding.places = locator.places(finding.best)
            finding.notes += locator.notes
        if not findings:
            locator.warn_of_undefined_behaviour(passed)
