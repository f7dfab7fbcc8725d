"""A program on its way from source to process."""

import os
import re
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from gridjudge.core.decoding import MIB
from gridjudge.core.facts import Fact
from gridjudge.run.namedfiles import NamedFiles
from gridjudge.run.system import IS_MACOS, IS_WINDOWS

if TYPE_CHECKING:
    from gridjudge.run.languages.base import Language


class Source(NamedTuple):
    """A copy of a program, as its compiler will see it."""

    path: Path
    """Where the user keeps it."""
    language: "Language"
    files: Mapping[str, bytes]
    main: str
    units: tuple[str, ...]
    """The files to compile, as opposed to those that are only included or read."""
    entry: str = ""
    """The class to start, if the problem names one."""
    standard: str = ""
    """The language standard to try first."""
    defines: tuple[str, ...] = ("ONLINE_JUDGE",)
    is_optimised: bool = True
    zeroes_locals: bool = False
    """For a reference, whose answers must not hang on what happened to be in memory."""
    brings_files: bool = False
    """Whether it expects its own files in its working folder."""
    prelude: Path | None = None
    """The build of its `Prelude`, to compile it against."""
    flags: tuple[str, ...] = ()
    """Further options for the compiler."""
    named_files: NamedFiles | None = None
    is_experiment: bool = False
    """Whether we made it from one that builds. Then one try is enough, with all its errors."""


class Prelude(NamedTuple):
    """What many sources begin with, and can be built once for them all."""

    source: Source
    rest: Source
    uses_that_pay: int


class Build(NamedTuple):
    source: Source
    folder: Path
    entry: str
    """The class to start, in a language that has one."""
    standard: str = ""

    def as_experiment(self, changed: Source, flags: tuple[str, ...]) -> Source:
        """A changed copy of its source, to be built in the same way but for these options."""
        flags = changed.flags + flags
        return changed._replace(standard=self.standard, flags=flags, is_experiment=True)

    @property
    def main(self) -> str:
        return str(self.folder / self.source.main)


class Memory(NamedTuple):
    """A run's memory limit, as shares to tell a runtime of."""

    limit: int
    roomy_heap: bool = False
    shallow_stack: bool = False

    @property
    def heap_mib(self) -> int:
        if self.roomy_heap:
            return 2 * self.limit // MIB + 64
        # A runtime needs room beside its heap, or garbage alone would take it over the limit.
        return max(self.limit // MIB - 40, 32)

    @property
    def stack_kib(self) -> int:
        share = 0.1 if self.shallow_stack else 0.9
        kib = int(min(self.limit, 1024 * MIB) // 1024 * share)
        return kib // 64 * 64  # on macOS, older JVMs ignore a size that is not whole pages

    @property
    def main_stack_kib(self) -> int:
        """For a runtime that must make do with the stack of its first thread."""
        if IS_WINDOWS:
            return min(self.stack_kib, 7 * 1024)  # node.exe is linked with 8 MiB
        if IS_MACOS:
            return min(self.stack_kib, 56 * 1024)  # the system caps it at 64 MiB
        return self.stack_kib


class Fork(NamedTuple):
    """A warm start: a fork of the supervisor, which is a Python interpreter, runs the program."""

    script: str
    preloaded: tuple[str, ...]
    """Modules to import once, for all runs."""
    stays: bool = False
    """Whether one fork may make many runs."""
    seconds_saved: float = 0.05
    """More than a warm run can save on a fresh one; and likewise for memory."""
    memory_saved: int = 8 * MIB


class Resident(NamedTuple):
    """A warm start: one process of the runtime stays, and runs the program again and again."""

    command: Callable[[Memory], Sequence[str]]
    seconds_saved: float
    memory_saved: int


class Program(NamedTuple):
    """Something that is ready to run."""

    language: "Language"
    command: Callable[[Memory], Sequence[str]]
    env: Mapping[str, str] = {}
    visible: frozenset[Path] = frozenset()
    """What it may read in the sandbox."""
    build: Build | None = None
    warm_start: Fork | Resident | None = None
    depends_on_hash_seed: bool = False
    reopens_stdout: bool = False
    """Opening /dev/stdout empties a file, so such a program writes to a pipe."""
    working_files: tuple[Path, ...] = ()
    named_files: NamedFiles | None = None
    cwd: Path | None = None
    notes: tuple[Fact, ...] = ()


def in_authors_names(message: str, source: Source, folder: Path | None = None) -> str:
    """A compiler's or a runtime's message, with the file names that the author knows."""
    if folder:
        message = message.replace(f"{folder}{os.sep}", "")
    if source.main == source.path.name or source.path.name in source.files or source.path.is_dir():
        return message
    whole_name = rf"(?<![\w.-]){re.escape(source.main)}(?!\w)"
    return re.sub(whole_name, lambda _: source.path.name, message)
