"""What a language must say of itself, and what it may."""

import os
import re
import shutil
import subprocess
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import product
from pathlib import Path
from types import MappingProxyType
from typing import NamedTuple

from gridjudge.model.errors import CannotJudgeError, Error
from gridjudge.model.messages import Message, Topic, verbatim
from gridjudge.sandbox.namedfiles import NamedFiles
from gridjudge.sandbox.program import Memory, Program, Resident
from gridjudge.storage import text
from gridjudge.storage.system import IS_WINDOWS

_SETTINGS = Path("/etc")
_SECONDS_TO_LOCATE = 30
_INCLUDED_BY_OUR_DRIVER = r"(?m)^(?:In file included| +) from \S*gridjudge_driver\.\w+:\d+[:,]\n"


class ToolchainError(CannotJudgeError):
    """A language's tools are missing, broken or too old."""


class CompileError(Error):
    """Holds the compiler's message."""

    def __init__(self, message: str) -> None:
        super().__init__(verbatim(message))


class Allowance(NamedTuple):
    """The extra time and memory that a site gives a slow language."""

    time_factor: int = 1
    extra_seconds: int = 0
    memory_factor: int = 1
    extra_mib: int = 0


class Sign(NamedTuple):
    """A pattern in a compiler's or a crash's message, and the hint that it calls for.

    The pattern's first matching group is the hint's `name`.
    """

    pattern: str
    note: Topic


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
    """The class to start, if the problem names one; or a file to start in the place of `main`."""
    standard: str = ""
    """The language standard to try first."""
    defines: tuple[str, ...] = ("ONLINE_JUDGE",)
    is_optimised: bool = True
    zeroes_locals: bool = False
    """For a reference, whose answers must not hang on what happened to be in memory."""
    brings_files: bool = False
    """Whether it expects its own files in its working folder."""
    prelude: tuple[Path, ...] = ()
    """The builds of its `Prelude`: the one to compile it against, and any library."""
    flags: tuple[str, ...] = ()
    """Further options for the compiler."""
    named_files: NamedFiles | None = None
    is_experiment: bool = False
    """Whether we made it from one that builds. Then one try is enough, with all its errors."""
    seconds_to_build: float = 120
    """Of the compiler's CPU time. A build that passes it is stopped, with a CompileError."""
    is_as_written: bool = False
    """Whether to compile it without its language's `rewritten` files."""


class Prelude(NamedTuple):
    """What many sources begin with, and can be built once for them all."""

    source: Source
    rest: Source
    library: Source | None = None
    """What `source` only declares. Its build is linked with each of them."""


class WarmCompiler(NamedTuple):
    """One that stays between builds."""

    start: Resident
    arguments: tuple[str, ...]
    """For one build. The language's first tool takes them too."""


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


def in_authors_names(message: str, source: Source, folder: Path | None = None) -> str:
    """A compiler's or a runtime's message, with the file names that the author knows."""
    message = re.sub(_INCLUDED_BY_OUR_DRIVER, "", message)
    if folder:
        message = message.replace(f"{folder}{os.sep}", "")
    if source.main not in message:
        return message
    if source.main == source.path.name or source.path.name in source.files or source.path.is_dir():
        return message
    whole_name = rf"(?<![\w.-]){re.escape(source.main)}(?!\w)"
    return re.sub(whole_name, lambda _: source.path.name, message)


@dataclass(frozen=True, kw_only=True)
class Executable(Program):
    """A program, with what it was made from."""

    language: "Language"
    build: Build | None = None
    notes: tuple[Message, ...] = ()

    @classmethod
    def of(cls, language: "Language", command: Callable[[Memory], Sequence[str]]) -> "Executable":
        return cls(
            language=language,
            command=command,
            out_of_memory=language.out_of_memory,
            thread_crash=language.thread_crash,
            has_heap_cap=language.has_heap_cap,
            visible=frozenset(path for each in language.settings for path in _SETTINGS.glob(each)),
        )


class Language:
    # Every language says these, and defines `build_command` and `run_command`.
    name: str
    code: str
    """Its id in the ICPC problem package format."""
    suffixes: tuple[str, ...]
    tools: tuple[str, ...]
    """The programs that it needs. Each may list other names after a bar."""
    install: str
    self_test: str
    """A program that prints twice the number that it reads."""

    # The machine.
    env: Mapping[str, str] = MappingProxyType({})
    settings: tuple[str, ...] = ()
    """Patterns for what it needs of /etc in the sandbox."""
    locate: tuple[str, ...] = ()
    """Arguments that make the first tool print its true path or home, past any version manager."""
    standards: tuple[str, ...] = ("",)
    """Tried in turn until one builds."""
    faster: str = ""
    """The module of another implementation, to try when a solution times out."""
    flag = ""
    """The option that chooses it, if it has no suffix of its own."""

    # Its messages.
    signs: tuple[Sign, ...] = ()
    out_of_memory = ""
    """Matches the standard error of a program that was refused memory, and of no other."""
    thread_crash = ""
    """Matches the standard error of a program that lost a thread to an error, and went on."""
    crash_place = r"(?<![^\s/(']){file}:(\d+)"
    """Finds a crash's line, once the source's name is put in. The first match counts."""
    crashes: Mapping[str, Topic] = MappingProxyType({})
    """Patterns for a crash's error, each with its plain meaning."""
    has_sanitizers = False
    """Whether its compiler has the address and undefined-behaviour sanitizers."""
    greatest_exact_integer: int | None = None
    """Set if a function is handed its whole numbers as floating point."""
    takes_flags = False
    """Whether the user's `--flags`, which are GCC's options, are meant for it."""

    # How sites treat it.
    has_heap_cap = False
    """Whether `run_command` passes on `Memory.heap_mib`."""
    runtime_mib = 0
    """What its runtime needs beside the heap. Sites that cap only the heap do not count that."""
    baekjoon = Allowance()
    site_tags: Mapping[str, str] = MappingProxyType({})
    """Its names at testcase.ac, each with its standard. The first is the default."""
    entry_file = ""
    """Where a program of several files starts, if the language needs to be told."""

    def build_command(self, source: Source, standard: str) -> list[str]:
        """Runs in a folder that holds the source's files. What it leaves there is the build."""
        raise NotImplementedError

    def run_command(self, build: Build, memory: Memory) -> list[str]:
        raise NotImplementedError

    def decode(self, code: bytes) -> bytes:
        """The source as the compiler takes it, however it was saved."""
        return text.decode(code).encode()

    def main_name(self, path: Path, code: bytes) -> str:
        """The name of a single file's copy: one that is safe, and the same for equal files."""
        return "main" + self.suffixes[0]

    def complete(self, source: Source, includes: Sequence[Path]) -> Source:
        """The source with all else that its build needs, such as headers."""
        return source

    def suited_to(self, source: Source) -> "Language":
        """The implementation to use: this one, unless the source needs another that is here."""
        return self

    def standards_for(self, source: Source) -> Sequence[str]:
        """Those of its standards that could make a difference to this source."""
        return self.standards

    def rewritten(self, source: Source) -> Mapping[str, bytes]:
        """Files that the compiler must see changed, to run as on the sites. No line may move."""
        return {}

    def check(self, source: Source) -> None:
        """Raises ToolchainError for a source that these tools should not be given at all."""

    def is_too_new(self, source: Source, message: str) -> bool:
        """Whether a failed build is down to an old compiler, and not to the source."""
        return False

    def entry_point(self, source: Source, built: Path) -> str:
        """What `run_command` must know of a finished build. It may raise CompileError."""
        return source.entry

    def prelude(self, source: Source, standard: str) -> Prelude | None:
        """What may be built apart, to speed this build and others. It must change no result."""
        return None

    def host(self) -> Source | None:
        """A program of ours that runs others warm. `hosted` then gets its build."""
        return None

    def may_run_warm(self, build: Build) -> bool:
        """Whether the host may run it."""
        return False

    def hosted(self, build: Build, host: Build) -> Resident:
        raise NotImplementedError

    def warm_compiler(self, source: Source, standard: str, host: Build) -> WarmCompiler | None:
        """For experiments, which come by the dozen and give no verdict."""
        return None

    def refine(self, program: Executable, build: Build) -> Executable:
        """A last word on how a program is run."""
        return program

    def hints_for_source(self, source: Source, message: str) -> list[Message]:
        """Hints on a failed build that no `Sign` can give."""
        return []

    def text_value(self, literal: bytes) -> bytes:
        """A string literal as an expression that can stand where a sum of strings stood."""
        return literal

    @cached_property
    def toolchain(self) -> tuple[str, ...]:
        """The path of each of `tools`."""
        found: list[Path] = []
        for names in self.tools:
            # A later tool is best taken from beside the first: javac's own java.
            beside = [str(tool.resolve().parent) for tool in found]
            found.append(self._find(names.split("|"), [*beside, *os.get_exec_path()]))
        if self.locate and not found[0].resolve().is_relative_to("/usr"):
            found[0] = self._past_any_shim(found[0])
        return tuple(map(str, found))

    def is_installed(self) -> bool:
        try:
            return bool(self.toolchain)
        except ToolchainError:
            return False

    def _find(self, names: list[str], folders: list[str]) -> Path:
        # By whole paths, since on Windows a bare name is first looked for in the current folder.
        suffixes = (".exe", ".bat", ".cmd") if IS_WINDOWS else ("",)
        for name, folder, suffix in product(names, folders, suffixes):
            path = Path(folder, name.removesuffix(suffix) + suffix).absolute()
            if shutil.which(str(path)):
                return path
        raise ToolchainError(
            "{names} was not found: install {install}", names=names[0], install=self.install
        )

    def _past_any_shim(self, tool: Path) -> Path:
        """A version manager's stand-in is slow, and needs the home folder, which is hidden."""
        try:
            question = [str(tool), *self.locate]
            asked = subprocess.run(question, capture_output=True, timeout=_SECONDS_TO_LOCATE)
        except (OSError, subprocess.TimeoutExpired):
            return tool
        found = Path(asked.stdout.decode(errors="replace").strip() or tool)
        if found.is_dir():
            found = found / "bin" / tool.name
        return found if found.is_file() else tool


def file_arguments(names: Sequence[str]) -> list[str]:
    """File names in a form that no compiler takes for options."""
    return [f"./{name}" if name.startswith(("-", "@", "+")) else name for name in names]
