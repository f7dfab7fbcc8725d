"""What a back end is asked to run, and the raw measurements that it returns."""

import threading
from collections.abc import Callable, Mapping
from enum import Enum
from pathlib import Path
from typing import NamedTuple, Protocol

from gridjudge.model.case import Case
from gridjudge.model.limits import Limits
from gridjudge.model.long_text import AnyText, LongText
from gridjudge.model.units import MIB

LARGEST_FILE = 64 * MIB
"""Of standard error and of scratch files, unless the output may be larger still."""
DEEPEST_FOLDER = 100
MOST_SCRATCH_FILES = 10_000
_LEAST_SCRATCH_QUOTA = 256 * MIB


def scratch_quota(limits: Limits) -> int:
    """In bytes. It leaves room for an output that goes to a file, and for a copy of that."""
    return max(_LEAST_SCRATCH_QUOTA, 2 * limits.output)


class Link(NamedTuple):
    """The pipes of a run that talks to another. The conversation then judges its idleness."""

    stdin: int
    stdout: int
    may_sleep: bool
    """Whether a sleep of a set length counts as work."""
    on_activity: Callable[[], None]
    """To be called at its start, and whenever it is seen at work."""
    must_stop: threading.Event


class Job(NamedTuple):
    """One run of a program."""

    stdin: bytes = b""
    limits: Limits = Limits()
    arguments: tuple[str, ...] = ()
    files: Mapping[str, AnyText] = {}
    """Put into its working folder. A name that ends in a slash is a folder."""
    file_arguments: tuple[str, ...] = ()
    """Those of the files whose full paths come before the arguments."""
    collect: Callable[[Path], str] | None = None
    """Gets the working folder after the run, before that is emptied."""
    hash_seed: int = 0
    weigh_exactly: bool = False
    """Without this a run starts sooner, but a peak of a few MiB may read too low, or as 0."""
    shallow_stack: bool = False
    """Gives a runtime so small a stack that it reports an overflow before memory runs out."""
    keeps_all_stderr: bool = False
    """Otherwise only the start and the end of a long one come back."""
    spills_output: bool = False
    """Leaves a long output on disk, for a caller who reads the measurement's `output`."""
    roomy_heap: bool = False
    """Lifts the cap on a runtime's heap, so that only the measured memory counts."""
    link: Link | None = None

    @classmethod
    def on(cls, case: Case, limits: Limits, hash_seed: int = 0) -> "Job":
        return cls(case.input, limits, case.setup.arguments, case.setup.files, hash_seed=hash_seed)


class Stop(Enum):
    """Why a back end cut a run short, or what else it knows of the end."""

    TIME = "time"
    SLEEP = "sleep"
    MEMORY = "memory"
    OUTPUT = "output"
    SCRATCH = "scratch"
    PROCESSES = "processes"
    TOLD = "told"
    """Its link said that it must stop."""
    EXCEPTION = "exception"
    """A function raised one."""
    EXIT = "exit"
    """A function ended its process."""


class Measurement(NamedTuple):
    status: int = 0
    """The exit status, or minus the signal that killed it."""
    stop: Stop | None = None
    seconds: float = 0
    """Of CPU time, for all its processes together."""
    peak: int = 0
    """Resident bytes."""
    stack: int = 0
    """The most that the main stack was seen to hold."""
    stdout: bytes = b""
    """Only its start, if the run was cut short or the output was spilled."""
    stderr: str = ""
    stdout_size: int = 0
    stderr_size: int = 0
    has_read_stdin: bool = True
    nesting: int = 0
    """How deep the folders were that it left behind."""
    collected: str = ""
    spilled: LongText | None = None

    @property
    def output(self) -> AnyText:
        return self.spilled or self.stdout


class Runner(Protocol):
    """A back end: runs one program many times, for one thread at a time. It judges nothing."""

    def run(self, job: Job, warm: bool) -> Measurement:
        """`warm` asks for the program's quick start, and is set only if it has one.

        A runner with a resident runtime gets only warm runs, all with the same memory and output.
        """

    def interrupt(self) -> None:
        """Ends the present run and all later ones. Any thread may call this."""

    def close(self) -> None: ...
