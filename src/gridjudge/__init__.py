"""Solve, explain and judge programming puzzles, and find out why a solution is wrong.

The names in `__all__` are the public API. Every module inside the package is internal.
"""

from gridjudge.model.errors import Error, InputError, LimitError, ProblemError, UsageError
from gridjudge.puzzles import solve

__version__ = "0.3.0"
__all__ = [
    "Agreement",
    "CancelToken",
    "Cancelled",
    "Check",
    "CheckProgress",
    "Checked",
    "CheckedSolution",
    "Counterexample",
    "Diagnosis",
    "Disagreement",
    "Error",
    "Explained",
    "Explanation",
    "Failure",
    "Fix",
    "FixFound",
    "Found",
    "Growth",
    "Hunt",
    "InputError",
    "Judged",
    "Judgement",
    "LimitError",
    "Located",
    "Location",
    "Parting",
    "ProblemError",
    "Progress",
    "Rerun",
    "RootCause",
    "Size",
    "Skipped",
    "Solution",
    "UsageError",
    "Warned",
    "check",
    "explain",
    "hunt",
    "judge",
    "run",
    "solve",
]

TYPE_CHECKING = False
if TYPE_CHECKING:
    from gridjudge.api.check import check
    from gridjudge.api.explain import explain
    from gridjudge.api.hunt import hunt
    from gridjudge.api.judge import judge
    from gridjudge.api.run import run
    from gridjudge.model.cancel import Cancelled, CancelToken
    from gridjudge.model.events import (
        CheckProgress,
        Explained,
        FixFound,
        Found,
        Judged,
        Located,
        Progress,
        Warned,
    )
    from gridjudge.model.results import (
        Agreement,
        Check,
        Checked,
        CheckedSolution,
        Counterexample,
        Diagnosis,
        Disagreement,
        Failure,
        Fix,
        Growth,
        Hunt,
        Judgement,
        Location,
        Parting,
        Rerun,
        RootCause,
        Size,
        Skipped,
        Solution,
    )
    from gridjudge.puzzles.replay.explanation import Explanation
else:
    # Loaded on first use, so that `solve` starts fast.
    _MODELS = ("model.results", "model.events", "model.cancel", "puzzles.replay.explanation")

    def __getattr__(name: str) -> object:
        homes = [f"api.{name}"] if name.islower() else _MODELS
        for home in homes if name in __all__ else []:
            module = __import__(f"{__name__}.{home}", fromlist=[name])
            if hasattr(module, name):
                return getattr(module, name)
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")

    def __dir__() -> list[str]:
        return __all__
