"""Solve, explain and judge programming puzzles, and find out why a solution is wrong.

The names in `__all__` are the public API. Every module inside the package is internal.
"""

from gridjudge.core.errors import Error, InputError, LimitError, UsageError
from gridjudge.puzzles import solve

__version__ = "0.1.0"
__all__ = ["Error", "InputError", "LimitError", "UsageError", "solve"]
