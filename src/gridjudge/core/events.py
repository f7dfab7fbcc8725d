"""What a long piece of work tells whoever is watching it."""

from collections.abc import Callable
from enum import Enum
from typing import NamedTuple

from gridjudge.core.facts import Fact


class Stage(Enum):
    DOWNLOADING = "Getting the library"
    TESTING_LANGUAGES = "Testing"
    BUILDING_PROBLEM = "Building the problem"
    GENERATING = "Generating cases"
    CHECKING_CASES = "Checking the cases"
    STUDYING_VALIDATOR = "Studying the validator"
    MAKING_CASES = "Making cases from the bounds"
    SETTING_TIME_LIMIT = "Setting the time limit"
    BUILDING = "Building"
    RUNNING = "Running"
    TIMING = "Timing"
    COUNTING = "Counting instructions"
    SEARCHING = "Searching"
    SHRINKING = "Shrinking"
    DIAGNOSING = "Diagnosing"
    LOCATING = "Looking for the line"
    MENDING = "Trying edits"
    CHECKING_FIX = "Checking a fix"


class Progress(NamedTuple):
    stage: Stage
    done: float = 0
    total: float = 0
    """0 if there is no telling."""


class Checking(NamedTuple):
    """How far the check of a repository has got."""

    problem: str
    done: int
    total: int
    seconds_left: float | None


class Warned(NamedTuple):
    fact: Fact


Event = Progress | Checking | Warned
Listener = Callable[[Event], None]
"""Any thread may call it."""


def ignore(event: Event) -> None:
    pass
