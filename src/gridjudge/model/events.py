"""What a long piece of work tells whoever is watching it."""

from collections.abc import Callable
from enum import Enum
from typing import NamedTuple

from gridjudge.model.messages import Message
from gridjudge.model.results import Counterexample, Fix, Solution


class Stage(Enum):
    DOWNLOADING = Message("Getting the library")
    TESTING_LANGUAGES = Message("Testing")
    BUILDING_PROBLEM = Message("Building the problem")
    GENERATING = Message("Generating cases")
    CHECKING_CASES = Message("Checking the cases")
    STUDYING_VALIDATOR = Message("Studying the validator")
    MAKING_CASES = Message("Making cases from the bounds")
    SETTING_TIME_LIMIT = Message("Setting the time limit")
    BUILDING = Message("Building")
    RUNNING = Message("Running")
    TIMING = Message("Timing")
    COUNTING = Message("Counting instructions")
    SEARCHING = Message("Searching")
    SHRINKING = Message("Shrinking")
    DIAGNOSING = Message("Diagnosing")
    LOCATING = Message("Looking for the line")
    TRACING = Message("Tracing")
    FIXING = Message("Trying edits")
    CHECKING_FIX = Message("Checking a fix")


class Progress(NamedTuple):
    stage: Stage
    done: float = 0
    total: float = 0
    """0 if there is no telling."""


class CheckProgress(NamedTuple):
    """How far the check of a repository has got."""

    problem: str
    done: int
    total: int
    seconds_left: float | None


class Warned(NamedTuple):
    message: Message


class Judged(NamedTuple):
    """A solution has its verdict. Its rank, and the line of a crash, may be added later."""

    solution: Solution


class Found(NamedTuple):
    """A counterexample is as small as it will get."""

    counterexample: Counterexample


class Located(NamedTuple):
    """The same again, with such lines as were found."""

    counterexample: Counterexample


class Explained(NamedTuple):
    """The same again, if its cause was found."""

    counterexample: Counterexample


class FixFound(NamedTuple):
    fix: Fix


Event = Progress | CheckProgress | Warned | Judged | Found | Located | Explained | FixFound
Listener = Callable[[Event], None]
"""Any thread may call it."""


def ignore(event: Event) -> None:
    pass
