"""The ways in which a well-formed entry is incorrect, and the words that both engines use."""

from gridjudge.core.errors import InputError, LimitError

# Fault, to the field that is to blame (0 is the keyword) and the cause.
_CAUSES = {
    "no-size": (0, "no SIZE comes before this entry"),
    "second-size": (0, "a second SIZE"),
    "no-board": (1, "SIZE must be at least 1, not {0}"),
    "late-ball": (0, "a BALL after a MOVE"),
    "ball-off": (1, "the ball at {0},{1} is off the {size}×{size} board"),
    "from-off": (1, "the move starts at {0},{1}, off the {size}×{size} board"),
    "to-off": (3, "the move ends at {2},{3}, off the {size}×{size} board"),
    "from-empty": (1, "there is no ball at {0},{1} to move"),
    "onto-itself": (3, "the ball at {0},{1} moves onto itself"),
    "onto-ball": (3, "the move ends at {2},{3}, which holds a ball"),
    "too-far": (3, "{2},{3} is too far: it is not a neighbour of {0},{1}"),
    "no-path": (3, "no path of empty cells leads from {0},{1} to {2},{3}"),
}


def incorrect(
    fault: str, numbers: tuple[int, ...], size: int, line: int, columns: tuple[int, ...]
) -> InputError:
    field, cause = _CAUSES[fault]
    return InputError(cause.format(*numbers, size=size), line, columns[field])


def nothing_given() -> InputError:
    return InputError("the input has no SIZE")


def too_large(size: object, largest: int, moves: str, line: int, column: int) -> LimitError:
    reading = " with moves along paths" if moves == "path" else ""
    return LimitError(f"SIZE is {size}; the limit{reading} is {largest:,}", line, column)
