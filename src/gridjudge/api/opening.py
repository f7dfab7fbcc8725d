"""From a caller's arguments to a problem."""

import math
import os
from collections.abc import Iterable
from pathlib import Path

from gridjudge import puzzles
from gridjudge.core.errors import UsageError
from gridjudge.core.source import MIB
from gridjudge.problems.builtin import PuzzleProblem
from gridjudge.problems.problem import Problem, Settings
from gridjudge.run.workshop import Workshop

PathName = str | os.PathLike[str]
LONGEST_TIME = 24 * 3600
MOST_MEMORY = 1 << 20


def paths_of(given: PathName | Iterable[PathName]) -> list[Path]:
    return [Path(given)] if isinstance(given, str | os.PathLike) else list(map(Path, given))


def check_range(name: str, value: float | None, most: float = math.inf) -> None:
    if value is not None and not 0 < value <= most:
        limit = f" and at most {most:,}" if most < math.inf else ""
        raise UsageError(f"{name} must be above 0{limit}, not {value}")


def settings_from(
    time_limit: float | None,
    memory_limit: float | None,
    cases: PathName | None,
    tolerance: float | None,
    include: PathName | Iterable[PathName],
    pypy: bool,
) -> Settings:
    check_range("the time limit", time_limit, LONGEST_TIME)
    check_range("the memory limit", memory_limit, MOST_MEMORY)
    check_range("the tolerance", tolerance or None)
    includes = paths_of(include)
    for folder in includes:
        if not folder.is_dir():
            raise UsageError(f"{folder}: no such folder")
    memory = int(memory_limit * MIB) if memory_limit else None
    return Settings(time_limit, memory, Path(cases) if cases else None, tolerance, includes, pypy)


def open_problem(workshop: Workshop, name: PathName | None, settings: Settings) -> Problem:
    """A puzzle's name wins over a folder of that name; `./shark` is the folder."""
    workshop.hide([settings.cases] if settings.cases else [])
    if isinstance(name, str) and name in puzzles.NAMES:
        return PuzzleProblem(name, settings, workshop.listener.warn)
    raise UsageError(f"{name} is neither a puzzle ({', '.join(puzzles.NAMES)}) nor a folder")
