"""From the name of a problem to one that is ready to be used."""

import os
from pathlib import Path

from gridjudge import puzzles
from gridjudge.core.errors import UsageError
from gridjudge.problems.builtin import PuzzleProblem
from gridjudge.problems.folder import FolderProblem
from gridjudge.problems.formats import describe
from gridjudge.problems.formats.base import Description
from gridjudge.problems.options import Options, PathName
from gridjudge.problems.problem import Problem
from gridjudge.run.languages import language_of
from gridjudge.run.machine import Scope


def open_problem(scope: Scope, name: PathName | None, options: Options) -> Problem:
    """A puzzle's name wins over a folder of that name; `./shark` is the folder."""
    scope.hide([*options.programs, *options.extra_cases, *filter(None, [options.cases])])
    if isinstance(name, str) and name in puzzles.NAMES:
        if options.programs:
            raise UsageError(f"{name} has its own reference, generator, validator and checker")
        return PuzzleProblem(name, scope, options)
    if name is None:
        if not options.reference:
            raise UsageError(
                "the problem is missing: name a puzzle or a problem's folder, or give --reference "
                "and --generator"
            )
        description = Description(options.reference.parent, scope.warn)
        return FolderProblem(str(options.reference), scope, description, options)

    folder = Path(name)
    _check_folder(folder)
    scope.hide([folder])
    return FolderProblem(str(folder), scope, describe(folder, scope.warn), options)


def _check_folder(folder: Path) -> None:
    if os.path.isfile(folder) and language_of(folder):
        raise UsageError(
            f"{folder} is a source file, but the problem comes first: a puzzle "
            f"({', '.join(puzzles.NAMES)}) or a folder. If it is a right solution, name it with "
            "--reference, and give inputs with --generator or --cases"
        )
    if not os.path.isdir(folder):
        raise UsageError(f"{folder} is neither a puzzle ({', '.join(puzzles.NAMES)}) nor a folder")
    try:
        os.listdir(folder)
    except OSError as error:
        raise UsageError(f"{folder}: {error.strerror}") from None
