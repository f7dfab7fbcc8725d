"""A problem's own programs: its reference, generators, validators and checkers."""

import contextlib
import re
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

from gridjudge.core.display import excerpt
from gridjudge.core.errors import ProblemError
from gridjudge.core.source import MIB
from gridjudge.run.build import CompileError, build
from gridjudge.run.hints import RUNAWAY_RECURSION
from gridjudge.run.languages import SCRIPTS
from gridjudge.run.runner import Limits, Outcome, Program, Runner
from gridjudge.run.sources import Source
from gridjudge.run.workshop import Workshop

ROOMY = Limits(seconds=30, memory=4096 * MIB, output=128 * MIB)
_GET_TESTLIB = (
    "Get it from https://github.com/MikeMirzayanov/testlib, then put it beside the problem or "
    "name its folder with --include."
)


class Reply(NamedTuple):
    outcome: Outcome
    report: str
    """The file that was asked for, if the program wrote it."""


class Helper:
    """Any thread may call it: each takes an idle runner, or starts another."""

    def __init__(self, workshop: Workshop, role: str, source: Source) -> None:
        self.role = role
        self.source = source
        self._workshop = workshop
        self._program: Program | None = None
        self._idle: list[Runner] = []
        self._forks_well: bool | None = None

    def program(self) -> Program:
        self._program = self._program or self._build()
        return self._program

    def _build(self) -> Program:
        try:
            program = build(self._workshop, self.source)
        except CompileError as error:
            if "testlib.h" in str(error) and "testlib.h" not in self.source.files:
                raise self.fault(f"needs testlib.h, which was not found. {_GET_TESTLIB}") from None
            raise self.fault(f"does not build:\n{excerpt(str(error), 12)}") from None
        if self.source.language is SCRIPTS:
            return program._replace(cwd=Path(program.command[0]).parent)
        return program

    def call(
        self,
        stdin: bytes,
        arguments: Sequence[str] = (),
        files: Mapping[str, bytes] | None = None,
        fresh: bool = False,
        limits: Limits = ROOMY,
        report: str = "",
    ) -> Reply:
        """An argument that names one of `files` is given as that file's full path."""
        try:
            runner = self._idle.pop()
        except IndexError:
            runner = self._workshop.start(self.program())
        words = [
            f"{runner.scratch}/{word}" if word in (files or ()) else word for word in arguments
        ]
        outcome = runner.run(stdin, limits, words, files, fresh or not self._forks_well)
        if self._forks_well is None and runner.is_warm:
            forked = runner.run(stdin, limits, words, files)
            self._forks_well = (forked.status, forked.stdout) == (outcome.status, outcome.stdout)
        elif not outcome.fresh and re.search(RUNAWAY_RECURSION, outcome.stderr):
            # A fork starts a few calls deep, and that must not be held against the program.
            outcome = runner.run(stdin, limits, words, files, fresh=True)
        written = ""
        if report and (path := runner.scratch / report).resolve() == path and path.is_file():
            with contextlib.suppress(OSError), path.open(errors="replace") as file:
                written = file.read(2000)
        self._idle.append(runner)
        return Reply(outcome, written)

    def failure(self, outcome: Outcome, where: str) -> ProblemError:
        said = f"\n{excerpt(outcome.stderr, 8, from_end=True)}" if outcome.stderr.strip() else ""
        return self.fault(f"failed on {where}: {outcome.detail or 'it exited with status 0'}{said}")

    def fault(self, what: str) -> ProblemError:
        return ProblemError(f"the problem is at fault: its {self.role} {self.source.path} {what}")
