"""Baby Shark: text to answer, importing as little as possible."""

from gridjudge.core.source import MIB, Source, blocks

TYPE_CHECKING = False
if TYPE_CHECKING:
    from gridjudge.core.puzzle import Warn

try:
    from gridjudge.puzzles.shark._kernel import answer as kernel
except ImportError:
    kernel = None  # type: ignore[assignment]

LARGEST_FILE = 64 * MIB
LARGEST_N = 2000
OPTIONS: dict[str, dict[str, str]] = {}


def solve(source: Source, warn: "Warn") -> int:
    if not isinstance(source, bytes) or len(source) > LARGEST_FILE:
        source = b"".join(blocks(source, LARGEST_FILE))
    if kernel is not None and (seconds := kernel(source, LARGEST_N)) is not None:
        return seconds

    from gridjudge.puzzles.shark import rules, text

    board = text.read(source)
    seconds = None if kernel is None else kernel(text.dump(board).encode(), LARGEST_N)
    return rules.Game(board).answer() if seconds is None else seconds
