"""What can go wrong outside the solution under test. The command exits 2 on any of these."""

from gridjudge.core.language import tr


class Error(Exception):
    """The base of every error that gridjudge raises on purpose."""


class UsageError(Error, ValueError):
    """An argument that cannot be honoured: an unknown puzzle, a missing file, a bad option."""


class InputError(Error, ValueError):
    """Input that breaks a puzzle's format or rules. Lines and columns count from 1."""

    def __init__(self, cause: str, line: int = 1, column: int = 1) -> None:
        super().__init__(cause, line, column)
        self.cause = cause
        self.line = line
        self.column = column

    def __str__(self) -> str:
        return tr(
            "line {line}, column {column}: {cause}",
            line=self.line,
            column=self.column,
            cause=self.cause,
        )


class ProblemError(Error):
    """A problem's own program failed, or disagreed with the problem's own answers."""


class LimitError(InputError):
    """Input that may be correct but is past a stated limit, so it gets no answer at all."""


class CannotJudgeError(Error):
    """Trouble that is no fault in a solution's logic. It leaves that one solution unjudged."""
