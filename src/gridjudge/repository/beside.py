"""The statement that BaekjoonHub, LeetHub or leetgo has saved beside a solution."""

import os
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from gridjudge.languages.sources import looks_like_a_solution
from gridjudge.model.errors import Error
from gridjudge.problem.library.added import STATEMENTS
from gridjudge.storage import reading
from gridjudge.storage.folders import paths_in


def statement_of(solution: Path, is_a_function: Callable[[], bool], root: Path) -> Path | None:
    for path in (solution.with_name(name) for name in STATEMENTS):
        if not os.path.isfile(path) or not reading.is_inside(path, [root]):
            continue
        from gridjudge.problem.statements.statement import Statement  # most folders have none

        with suppress(Error):
            if bool(Statement(path).parameters) == is_a_function():
                return path
    return None


def has_the_folder_to_itself(solution: Path) -> bool:
    """If not, the others may be for other problems, and so may it."""
    others = filter(looks_like_a_solution, paths_in(solution.parent))
    return {path.stem for path in others} == {solution.stem}
