"""Tells a folder's format by its contents."""

from pathlib import Path

from gridjudge.core.errors import UsageError
from gridjudge.problems.folder import FolderProblem
from gridjudge.problems.kattis import KattisPackage
from gridjudge.problems.problem import Settings
from gridjudge.problems.testcase_ac import TestcaseAc
from gridjudge.run.workshop import Workshop


def open_folder(workshop: Workshop, folder: Path | None, settings: Settings) -> FolderProblem:
    """With no folder, the problem is the programs named in `settings`."""
    home = (folder or (settings.reference or Path()).parent).resolve()
    shared = [above / "third_party/testlib" for above in (home, *home.parents)]
    headers = (place / "testlib.h" for place in (home, home.parent, *shared))
    settings = settings._replace(testlib=next(filter(Path.is_file, headers), None))

    problem: FolderProblem
    if folder and KattisPackage.recognises(folder):
        problem = KattisPackage(workshop, folder, settings)
    elif folder and TestcaseAc.recognises(folder):
        problem = TestcaseAc(workshop, folder, settings)
    else:
        patterns = (
            f"{'*/' * depth}{name}.yaml" for depth in (1, 2, 3) for name in ("metadata", "problem")
        )
        if folder and (inner := next((p for each in patterns for p in folder.glob(each)), None)):
            raise UsageError(f"{folder} holds whole problems; name one, such as {inner.parent}")
        problem = FolderProblem(workshop, folder, settings)
    problem.open()
    return problem
