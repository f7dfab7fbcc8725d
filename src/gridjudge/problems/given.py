"""What a user may name as a place with cases: a folder, a zip, or cph's `.prob` file."""

import os
from collections.abc import Collection
from pathlib import Path

from gridjudge.problems.case import Case
from gridjudge.problems.casefiles import files_under
from gridjudge.problems.formats.cph import CphProblem
from gridjudge.problems.formats.plain import cases_among
from gridjudge.run.machine import Scope


def unpacked(scope: Scope, place: Path) -> Path:
    """A zip's contents, in the scope's scratch folder; or else the place itself."""
    if place.suffix.lower() != ".zip" or os.path.isdir(place):
        return place
    from gridjudge.problems import archives  # slow to import

    return archives.unpack(place, scope.new_folder())


def cases_in(scope: Scope, place: Path, solutions: Collection[Path] = ()) -> list[Case]:
    place = unpacked(scope, place)
    if CphProblem.recognises(place):
        return CphProblem(place, scope.warn, solutions).cases()
    return cases_among(files_under(place, scope.warn), place, scope.warn, solutions)
