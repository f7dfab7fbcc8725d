"""The results for one problem's files, each kept in the cache under what it was made from.

The key covers the solution and the options. Beside the result lies a record of all that was read
from the disk to open the problem, and the result is used only while that would read the same.
"""

import os
from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

from gridjudge import __version__
from gridjudge.languages import faster_than, language_of
from gridjudge.languages.build import build_key
from gridjudge.languages.sources import read_source
from gridjudge.model.errors import Error
from gridjudge.model.events import ignore
from gridjudge.model.messages import Message
from gridjudge.model.results import CheckedSolution
from gridjudge.model.topics import Cause, Note, Skip
from gridjudge.opening import open_settled
from gridjudge.problem.adapters.choice import function_in
from gridjudge.problem.formats import describe
from gridjudge.problem.formats.base import Role
from gridjudge.problem.formats.links import followed
from gridjudge.problem.formats.sampled import Sampled
from gridjudge.problem.loading import load
from gridjudge.problem.options import Options
from gridjudge.problem.problem import Problem
from gridjudge.problem.remembered import CUT_SHORT
from gridjudge.repository.judging import NO_MAJORITY, Assignment, FileResult, ProblemCheck, given_up
from gridjudge.sandbox.machine import Machine, Scope
from gridjudge.storage import codec, folders, reads
from gridjudge.storage.cache import key_of
from gridjudge.storage.reads import Question, Snapshot

FORMAT = 5
"""Raise it whenever the same file and problem could get another result."""
BATCH = 12
"""So many solutions are judged before their results are stored."""


class CheckSettings(NamedTuple):
    """What is the same for every problem of a check."""

    machine: Machine
    options: Options
    locates: bool


class _ProblemSources(NamedTuple):
    """What a problem was made from."""

    files: tuple[Snapshot, ...]
    tools: dict[str, str]
    """By the suffix of each of its programs."""

    def are_current(self, known: dict[Question, bytes]) -> bool:
        has_same_tools = all(_tools(suffix) == key for suffix, key in self.tools.items())
        return has_same_tools and all(each.is_current(known) for each in self.files)

    def plus(self, more: Snapshot) -> "_ProblemSources":
        return self._replace(files=(*self.files, more))


class _Stored(NamedTuple):
    sources: _ProblemSources
    solution: CheckedSolution | None
    why_skipped: Message | None


class CachedProblem:
    """The problem itself is opened only if some result is not in the cache."""

    def __init__(
        self,
        settings: CheckSettings,
        name: str,
        folder: Path | None,
        peers: Sequence[Assignment],
        samples: Sequence[Path] = (),
    ) -> None:
        """`peers` are all the repository's files for it. `samples` may be all that it has."""
        self._samples = samples
        self._machine, self._options, self._locates = settings
        self._name = name
        self._folder = folder
        self._peers = peers
        self._known: dict[Question, bytes] = {}

    def cached(self, file: Assignment) -> FileResult | None:
        with suppress(OSError, ValueError):
            if entry := self._machine.cache.find("results", self._key(file)):
                stored = codec.loads((entry / "result").read_bytes(), _Stored)
                if stored.sources.are_current(self._known):
                    return stored.solution or stored.why_skipped
        return None

    def judge(self, files: Sequence[Assignment]) -> Iterator[tuple[Assignment, FileResult]]:
        # With no reference to say otherwise, a problem calls a function if the solution is one.
        functions = [file for file in files if self._has_no_reference and _is_a_function(file.path)]
        programs = [file for file in files if file not in functions]
        if programs:
            yield from self._judge(programs, [])
        for function in functions:
            yield from self._judge([function], [function.path])

    def _judge(
        self, files: Sequence[Assignment], solutions: list[Path]
    ) -> Iterator[tuple[Assignment, FileResult]]:
        waiting = list(files)
        try:
            with self._machine.scope(ignore) as scope:
                problem, sources = self._open(scope, files, solutions)
                check = ProblemCheck(problem, self._locates)
                if self._needs_a_vote and not problem.oracle.can_answer:
                    check.vote(self._voters())
                while waiting:
                    # Taken first, so that a file which is saved meanwhile is not thought judged.
                    keys = {file: self._key(file) for file in waiting[:BATCH]}
                    read = {file: _read_for(problem, file.path) for file in keys}
                    for file, result in check.judge(list(keys)).items():
                        if _is_lasting(result) and keys[file] == self._key(file):
                            _store(scope, keys[file], result, sources.plus(read[file]))
                        waiting.remove(file)
                        yield file, result
        except Error as error:  # one problem's trouble is no other's
            for file in waiting:
                yield file, given_up(file, self._name, error)

    def _open(
        self, scope: Scope, files: Sequence[Assignment], solutions: list[Path]
    ) -> tuple[Problem, _ProblemSources]:
        with reads.recording() as record:
            problem = self._opened(scope, files, solutions)
            problem.read_everything()
            for case in problem.unanswered:
                problem.description.saved_output(case)
        programs = [path for role in Role for path in problem.programs.paths(role)]
        programs += problem.description.borrowed
        suffixes = {path.suffix for path in programs}
        return problem, _ProblemSources(
            (record.snapshot(),), {each: _tools(each) for each in suffixes}
        )

    def _opened(self, scope: Scope, files: Sequence[Assignment], solutions: list[Path]) -> Problem:
        name, options = self._name, self._options
        if self._samples:
            return load(name, scope, Sampled(self._samples, scope.warn), options, False)
        under_test = [file.path for file in (*self._peers, *files)]
        return open_settled(scope, name, self._folder, options, False, solutions, under_test)

    def _voters(self) -> dict[Assignment, list[Path]]:
        """Copies of one program have one vote."""
        from gridjudge.repository.copies import fingerprint  # slow to import

        copies: dict[str, list[Assignment]] = {}
        for peer in self._peers:
            copies.setdefault(fingerprint(followed(peer.path)), []).append(peer)
        return {same[0]: [each.path for each in same] for same in copies.values()}

    @property
    def _needs_a_vote(self) -> bool:
        return bool(self._samples) or (len(self._peers) > 1 and self._has_no_reference)

    @cached_property
    def _has_no_reference(self) -> bool:
        if not self._folder:
            return False
        with suppress(Error):
            description = describe(self._folder, lambda _: None)
            return not description.programs(Role.REFERENCE) and not description.is_interactive
        return False

    def _key(self, file: Assignment) -> str:
        return key_of(self._problem_key, self._source_key(file.path), file.is_sure)

    @cached_property
    def _problem_key(self) -> str:
        parts: list[object] = [__version__, FORMAT, self._name, self._options, self._locates]
        parts += [self._folder, self._samples, self._machine.sandbox is not None]
        if self._needs_a_vote:
            parts += sorted((self._source_key(peer.path), peer.is_sure) for peer in self._peers)
        return key_of(*parts)

    def _source_key(self, path: Path) -> str:
        """It covers its headers and its compiler, and its name, which messages hold."""
        try:
            source = read_source(followed(path))
            source = source.language.complete(source, self._options.include)
            faster = faster_than(source.language)
            return key_of(build_key(source), path.name, bool(faster and faster.is_installed()))
        except (Error, OSError):
            return str(path)


def _store(scope: Scope, key: str, result: FileResult, sources: _ProblemSources) -> None:
    stored = (
        _Stored(sources, None, result)
        if isinstance(result, Message)
        else _Stored(sources, result, None)
    )
    folder = scope.new_folder()
    (folder / "result").write_bytes(codec.dumps(stored))
    if stale := scope.cache.find("results", key):  # its problem has changed since
        folders.discard(stale)
    scope.cache.store("results", key, folder)


def _read_for(problem: Problem, solution: Path) -> Snapshot:
    """A problem may add files of its own to a solution."""
    with reads.recording() as record, suppress(Error):
        problem.description.source(solution)
    return record.snapshot()


def _is_a_function(path: Path) -> bool:
    with suppress(Error):
        return function_in(read_source(followed(path))) is not None
    return False


def _tools(suffix: str) -> str:
    """Changes when those for such a file are installed, removed or updated."""
    language = language_of(Path("any").with_suffix(suffix))
    if not language or not language.is_installed():
        return ""
    files = [os.stat(tool) for tool in language.toolchain]
    return key_of(language.toolchain, [(file.st_size, file.st_mtime_ns) for file in files])


def _is_lasting(result: FileResult) -> bool:
    """What the machine lacks today, time included, it may have tomorrow."""
    if isinstance(result, Message):
        return result.topic != Skip.CANNOT_TRY
    topics = {each.topic for each in (*result.warnings, *result.notes) if isinstance(each, Message)}
    if topics & {CUT_SHORT, Note.MISSING_IMPORT, Note.MISSING_LIBRARY}:
        return False
    is_settled = result.verdict is not None or result.agreement is not None
    return is_settled or result.message in (Cause.NO_ANSWERS(), NO_MAJORITY())
