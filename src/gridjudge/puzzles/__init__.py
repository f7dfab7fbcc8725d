"""Internal. The registry: the only place outside a puzzle's folder that knows its name.

A puzzle's package is light and only answers; `puzzle` and `study` modules hold the rest.
"""

import sys

from gridjudge.core.errors import InputError, UsageError

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from gridjudge.core.puzzle import Puzzle, Solver
    from gridjudge.core.study import Study

NAMES = ("shark", "lines")
_solvers: "dict[str, Solver]" = {}


def solver(name: str) -> "Solver":
    if name not in _solvers:
        _solvers[name] = _module(name)
    return _solvers[name]


def load(name: str) -> "Puzzle[Any]":
    puzzle: Puzzle[Any] = _module(name, ".puzzle").PUZZLE
    return puzzle


def study(name: str) -> "Study[Any]":
    found: Study[Any] = _module(name, ".study").STUDY
    return found


def _module(name: str, suffix: str = "") -> "Any":  # noqa: ANN401
    if name not in NAMES:
        raise UsageError(f"unknown puzzle {name!r}: choose {' or '.join(NAMES)}")
    module = f"{__name__}.{name}{suffix}"
    __import__(module)
    return sys.modules[module]


def check_options(name: str, options: dict[str, str]) -> None:
    known = solver(name).OPTIONS
    for option, value in options.items():
        if option not in known:
            raise UsageError(f"{name} has no option {option!r}")
        if value not in known[option]:
            raise UsageError(f"{option} is one of {', '.join(known[option])}, not {value!r}")


def as_bytes(data: str | bytes) -> bytes:
    if isinstance(data, str):
        return data.encode("utf-8", "surrogatepass")
    if isinstance(data, bytes | bytearray | memoryview):
        return bytes(data)
    raise TypeError(f"data is the input's text, as str or bytes, not {type(data).__name__}")


def _ignore(error: InputError) -> None:
    pass


def solve(
    puzzle: str,
    data: str | bytes,
    *,
    strict: bool = False,
    warn: "Callable[[InputError], None]" = _ignore,
    **options: str,
) -> int:
    """Answers `puzzle` for the input text `data`.

    Bad input raises InputError. Where a puzzle's rules give incorrect data an answer, that answer
    is returned and `warn` is called with the fault; `strict` raises it instead.
    """
    if options:
        check_options(puzzle, options)
    return solver(puzzle).solve(as_bytes(data), None if strict else warn, **options)
