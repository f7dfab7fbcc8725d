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
ROLES = ("reference", "generator", "validator", "checker")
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
    **programs: PathName | None,
) -> Settings:
    check_range("the time limit", time_limit, LONGEST_TIME)
    check_range("the memory limit", memory_limit, MOST_MEMORY)
    check_range("the tolerance", tolerance or None)
    includes = paths_of(include)
    for headers in includes:
        if not headers.is_dir():
            raise UsageError(f"{headers}: no such folder")
    memory = int(memory_limit * MIB) if memory_limit else None
    reference, generator, validator, checker = (
        Path(path) if (path := programs[role]) else None for role in ROLES
    )
    folder = Path(cases) if cases else None
    return Settings(
        time_limit,
        memory,
        folder,
        tolerance,
        includes,
        pypy,
        reference,
        generator,
        validator,
        checker,
    )


def open_problem(workshop: Workshop, name: PathName | None, settings: Settings) -> Problem:
    """A puzzle's name wins over a folder of that name; `./shark` is the folder."""
    programs = [path for role in ROLES if (path := getattr(settings, role))]
    workshop.hide([*programs, *filter(None, [settings.cases])])
    if isinstance(name, str) and name in puzzles.NAMES:
        if programs:
            raise UsageError(f"{name} has its own reference, generator, validator and checker")
        return PuzzleProblem(name, settings, workshop.listener.warn)
    if name is None and not settings.reference:
        raise UsageError("name a puzzle or a problem's folder, or give a reference and a generator")
    if name is not None and not os.path.isdir(name):
        raise UsageError(f"{name} is neither a puzzle ({', '.join(puzzles.NAMES)}) nor a folder")

    if name is not None:
        os.listdir(name)  # so that a folder that cannot be read says so itself

    from gridjudge.problems.formats import open_folder  # with YAML, slow to import

    folder = None if name is None else Path(name)
    workshop.hide(filter(None, [folder]))
    return open_folder(workshop, folder, settings)
