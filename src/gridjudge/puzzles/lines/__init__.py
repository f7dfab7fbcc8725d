"""Lines: text to answer, importing as little as possible."""

from gridjudge.core.errors import InputError, LimitError
from gridjudge.core.source import MIB, Source, blocks

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from gridjudge.core.puzzle import Warn

try:
    from gridjudge.puzzles.lines._kernel import answer as kernel
except ImportError:
    kernel = None  # type: ignore[assignment]

LARGEST_FILE = 1024 * MIB
LARGEST_SIZE = 10**9
LARGEST_SIZE_WITH_PATHS = 2000
OPTIONS = {
    "moves": {
        "adjacent": "to one of the eight neighbours",
        "path": "any distance along empty cells, four ways",
        "any": "to any empty cell",
    },
    "count": {
        "final": "the lines on the last board",
        "formed": "the lines through the moved ball, summed over the moves",
    },
    "on_invalid": {
        "zero": "incorrect data makes the answer 0",
        "skip": "leave the incorrect entry out and go on",
    },
}


def largest_size(moves: str) -> int:
    return LARGEST_SIZE_WITH_PATHS if moves == "path" else LARGEST_SIZE


def solve(
    source: Source,
    warn: "Warn",
    moves: str = "adjacent",
    count: str = "final",
    on_invalid: str = "zero",
) -> int:
    engine = kernel
    if engine is None:
        from gridjudge.puzzles.lines.text import answer as engine

    skip: Callable[[InputError], None] | None = warn if on_invalid == "skip" else None
    try:
        return engine(blocks(source, LARGEST_FILE), moves, count, largest_size(moves), skip)
    except InputError as error:
        if warn is None or isinstance(error, LimitError):
            raise
        warn(error)
        return 0
