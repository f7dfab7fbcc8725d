"""Ways to tell whether an output is right: by comparing it, or by asking a program."""

import contextlib
import re
from collections.abc import Callable
from pathlib import Path
from typing import Protocol

from gridjudge.model.case import Case, read
from gridjudge.model.comparison import Comparison, Layout
from gridjudge.model.errors import CannotJudgeError
from gridjudge.model.long_text import AnyText
from gridjudge.model.topics import Cause, Notice
from gridjudge.problem.compare.pieces import Piece, pieces
from gridjudge.problem.compare.tokens import Assessment, assess
from gridjudge.problem.formats.base import Convention
from gridjudge.problem.formats.casefiles import Warn
from gridjudge.problem.options import Options
from gridjudge.problem.programs import ROOMY, ProblemProgram
from gridjudge.sandbox.classify import Outcome
from gridjudge.sandbox.job import Job
from gridjudge.storage.folders import real
from gridjudge.storage.spilling import spilled
from gridjudge.storage.system import with_unix_line_ends
from gridjudge.storage.text import decode

LONGEST_MESSAGE = 500
_WHOLE_NUMBER = re.compile(rb"(?<!\S)-?\d{1,300}(?!\S)")
_CRASHED = re.compile(r"(?m)Traceback \(most recent|Exception in thread|^Node\.js v|\(\w+Error\)$")
_IS_BROKEN = re.compile(r"(?m)^(?:Import|ModuleNotFound|Name|Syntax|FileNotFound)Error\b")
_TESTLIB_REJECTS = (1, 2, 4, 8)  # wrong answer, presentation, extra output, early end
_TESTLIB_POINTS = 7
# `_pc(n)` exits with n, even if that is 0, so only its words tell it from a verdict.
_TESTLIB_PARTIAL = re.compile(r"(?m)^(?:partially correct \(\d+\)|points )")
ICPC_ACCEPTS, ICPC_REJECTS = 42, 43


class Checker(Protocol):
    def assess(self, case: Case, output: AnyText) -> Assessment: ...


def chosen(comparison: Comparison, options: Options) -> Comparison:
    """A problem's own comparison, as changed by the user's options."""
    if options.compare:
        comparison = comparison._replace(layout=Layout(options.compare))
    if options.ignore_case:
        comparison = comparison._replace(ignores_case=True)
    if options.tolerance is not None:
        comparison = comparison._replace(absolute=options.tolerance, relative=options.tolerance)
    return comparison


class ByComparison:
    """The case's own comparison, or else the format's, as changed by the user's options."""

    def __init__(self, default: Comparison, options: Options, warn: Warn) -> None:
        self._default = default
        self._options = options
        self._warn = warn
        self._has_warned = not options.tolerance
        if options.tolerance and options.tolerance >= 1:
            warn(Notice.HUGE_TOLERANCE(tolerance=options.tolerance))
            self._has_warned = True

    def assess(self, case: Case, output: AnyText) -> Assessment:
        comparison = chosen(case.setup.comparison or self._default, self._options)
        answer = case.answer_text
        if not self._has_warned:
            self._warn_of_slack(comparison, answer)
        return assess(comparison, answer, output)

    def _warn_of_slack(self, comparison: Comparison, answer: AnyText) -> None:
        for token in _WHOLE_NUMBER.findall(answer[:2000].rpartition(b"\n")[0] or answer[:2000]):
            slack = comparison.slack(float(token))
            if slack >= 1:
                self._has_warned = True
                self._warn(Notice.TOLERANCE_ON_INTEGERS(answer=token.decode()[:40], slack=slack))
                return


class ByFunction:
    def __init__(self, accepts: Callable[[Case, bytes], bool]) -> None:
        self._accepts = accepts

    def assess(self, case: Case, output: AnyText) -> Assessment:
        return Assessment(None if self._accepts(case, read(output)) else Cause.CHECKER_REJECTS())


class ByPrograms:
    """Every one of them must accept."""

    def __init__(self, programs: list[ProblemProgram]) -> None:
        self._programs = programs

    def assess(self, case: Case, output: AnyText) -> Assessment:
        for program in self._programs:
            ask = _ASKERS.get(program.convention, _ask_testlib)
            said = ask(program, case, output)
            if said:
                return Assessment(Cause.QUOTED(text=said[:LONGEST_MESSAGE]))
            if said is not None:
                return Assessment(Cause.CHECKER_REJECTS())
        return Assessment()


def _ask_testlib(checker: ProblemProgram, case: Case, output: AnyText) -> str | None:
    """None if it accepts, and else its words."""
    answer = case.answer_text
    if checker.convention is Convention.TESTLIB_TRIMMED:
        answer, output = _trimmed(answer), _trimmed(output)
    files = {"input": case.input, "output": output, "answer": answer}
    job = Job(limits=ROOMY, files=files, file_arguments=tuple(files))
    return testlib_objection(checker, case, checker.run(job, passes=_is_testlib_verdict))


def testlib_objection(checker: ProblemProgram, case: Case, outcome: Outcome) -> str | None:
    run = outcome.measured
    if run.status == _TESTLIB_POINTS or _TESTLIB_PARTIAL.match(run.stderr):
        raise CannotJudgeError(
            "{path} gives a partial score on {name}, which is not supported",
            path=checker.path,
            name=case.name,
        )
    if not _is_testlib_verdict(outcome):
        raise checker.failure(outcome, case.name)
    if outcome.ended_well:
        return None
    return (run.stderr or run.stdout.decode(errors="replace")).strip()


def _is_testlib_verdict(outcome: Outcome) -> bool:
    run = outcome.measured
    rejects = run.status in _TESTLIB_REJECTS and not _CRASHED.search(run.stderr)
    return outcome.ended_well or rejects


def _trimmed(text: AnyText) -> AnyText:
    parts = map(_trimmed_piece, pieces(text))
    return b"".join(parts) if isinstance(text, bytes) else spilled(parts)


def _trimmed_piece(piece: Piece) -> bytes:
    text = piece.data.rstrip() if piece.is_last else piece.data
    if b" \n" in text or b"\t\n" in text or b"\r\n" in text:
        return re.sub(rb"(?<![ \t\r])[ \t\r]+\n", b"\n", text)
    return text


def _ask_icpc(checker: ProblemProgram, case: Case, output: AnyText) -> str | None:
    job = icpc_job(checker, case)._replace(stdin=read(output))
    return icpc_objection(checker, case, checker.run(job, passes=_is_icpc_verdict))


def icpc_job(validator: ProblemProgram, case: Case) -> Job:
    files = {"input": case.input, "answer": case.answer_text, "feedback/": b""}
    return Job(
        limits=ROOMY,
        files=files,
        file_arguments=tuple(files),
        arguments=case.setup.checker_flags.of(validator.path.stem),
        collect=judge_message,
    )


def icpc_objection(validator: ProblemProgram, case: Case, outcome: Outcome) -> str | None:
    if not _is_icpc_verdict(outcome):
        raise validator.failure(outcome, case.name)
    if outcome.measured.status == ICPC_ACCEPTS:
        return None
    return outcome.measured.collected.strip()


def _is_icpc_verdict(outcome: Outcome) -> bool:
    return outcome.measured.status in (ICPC_ACCEPTS, ICPC_REJECTS)


def _ask_cph(checker: ProblemProgram, case: Case, output: AnyText) -> str | None:
    files = {"input": case.input, "output": output}
    job = Job(limits=ROOMY, files=files, file_arguments=tuple(files))
    outcome = checker.run(job, passes=_is_cph_verdict)
    if not _is_cph_verdict(outcome):
        raise checker.failure(outcome, case.name)
    if outcome.ended_well:
        return None
    last_words = outcome.measured.stderr.strip().rpartition("\n")[2]
    return last_words or decode(outcome.measured.stdout).strip()


def _is_cph_verdict(outcome: Outcome) -> bool:
    """These checkers may reject by a failed assertion, or by an output that does not parse."""
    run = outcome.measured
    rejects = run.status > 0 and not _IS_BROKEN.search(run.stderr)
    return outcome.ended_well or rejects


_ASKERS = {Convention.ICPC: _ask_icpc, Convention.CPH: _ask_cph}


def judge_message(folder: Path) -> str:
    return left_in(folder, "feedback/judgemessage.txt", LONGEST_MESSAGE).decode(errors="replace")


def left_in(folder: Path, name: str, most: int) -> bytes:
    """The start of a file in a program's working folder, or nothing."""
    path = folder / name
    if real(path) == path and path.is_relative_to(folder) and path.is_file():  # not by a link
        with contextlib.suppress(OSError), path.open("rb") as file:
            return with_unix_line_ends(file.read(min(most, path.stat().st_size)))
    return b""
