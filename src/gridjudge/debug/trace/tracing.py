"""Recording a run. A trace is given only if the traced copy did what the solution had done."""

import json
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

from msgspec import structs
from tree_sitter import Node

from gridjudge.debug.locate.original import Original
from gridjudge.debug.trace.divergence import divergence
from gridjudge.debug.trace.trimming import trimmed
from gridjudge.languages.base import CompileError
from gridjudge.languages.syntax import kinds, module_for
from gridjudge.languages.syntax.code import Code
from gridjudge.languages.syntax.nodes import enclosing, function_name
from gridjudge.languages.syntax.stepping import MOST_STEPS, TRACE_FILE, Stepping
from gridjudge.languages.syntax.text import rewritten
from gridjudge.model.errors import CannotJudgeError
from gridjudge.model.events import Stage
from gridjudge.model.messages import Message
from gridjudge.model.traces import Container, Frame, Step, Trace, Value
from gridjudge.model.units import MIB
from gridjudge.problem.attempt import Attempt
from gridjudge.problem.compare.checkers import left_in
from gridjudge.sandbox.classify import Outcome
from gridjudge.sandbox.executor import Rigour
from gridjudge.sandbox.job import Job

LARGEST_INPUT = 2000
LARGEST_RECORD = 64 * MIB
SECONDS = 20
DEEPEST_SHOWN = 30
NOT_TRACED = Message(
    "A run is traced only for one file of Python, Java, C or C++, on an input of up to 2,000 bytes."
)
UNFAITHFUL = Message(
    "This run could not be traced: a copy that records it does not behave the same."
)


def trace_of(
    original: Original | None, attempt: Attempt, mended: bytes | None = None
) -> Trace | Message:
    """Or else why there is none. `mended` is the source with a fix."""
    code = original and original.code
    module = module_for(code.dialect, "stepping") if code else None
    if not original or not code or not module or attempt.case.size > LARGEST_INPUT:
        return NOT_TRACED
    if original.problem.adapter.is_interactive:
        return NOT_TRACED
    original.problem.scope.progress(Stage.TRACING)
    codes = [code, Code(mended, code.dialect, code.called)] if mended else [code]
    (steps, outcome), *others = original.problem.scope.map(
        lambda each: _record(original, each, module.STEPPING, attempt), codes
    )
    is_cut = len(steps) > MOST_STEPS
    if not steps or not (is_cut or _is_the_same(outcome, attempt.outcome)):
        return UNFAITHFUL
    runs = trimmed([steps[:MOST_STEPS], *(each[:MOST_STEPS] for each, _ in others)])
    trace = Trace(tuple(original.lines), tuple(runs[0]), is_cut)
    if mended and runs[1]:
        return structs.replace(trace, divergence=divergence(trace, runs[1], mended))
    return trace


def _is_the_same(traced: Outcome | None, plain: Outcome) -> bool:
    if not traced or traced.ended_well != plain.ended_well:
        return False
    return not plain.ended_well or traced.measured.stdout.startswith(plain.measured.stdout)


def _record(
    original: Original, code: Code, stepping: Stepping, attempt: Attempt
) -> tuple[list[Step], Outcome | None]:
    statements = [node for node in code.nodes if stepping.is_step(code, node)]
    wraps = [stepping.step(code, node, number) for number, node in enumerate(statements)]
    data = stepping.finished(rewritten(code.data, wraps=[*stepping.other_wraps(code), *wraps]))
    runtime = {stepping.runtime_name: stepping.runtime.read_bytes()}
    case = attempt.case
    try:
        with original.copy(data, runtime, stepping.is_a_unit) as copy:
            limits = copy.limits._replace(seconds=SECONDS, memory=copy.limits.memory + 256 * MIB)
            job = Job.on(case, limits, attempt.hash_seed)._replace(collect=_recorded_in)
            outcome = copy.execute(case, Rigour.FRESH, job)
        frames = [_frame_of(code, statement) for statement in statements]
        return list(_steps(outcome.measured.collected, frames)), outcome
    except (CompileError, CannotJudgeError, ValueError, LookupError, TypeError, RecursionError):
        return [], None  # the program itself may have written to the record


def _recorded_in(folder: Path) -> str:
    return left_in(folder, TRACE_FILE, LARGEST_RECORD).decode(errors="replace")


def _frame_of(code: Code, statement: Node) -> Frame:
    function = enclosing(statement, kinds.FUNCTIONS)
    name = (function_name(function) or "lambda") if function else ""
    return Frame(name, code.line_at(statement.start_byte))


def _steps(record: str, frames: Sequence[Frame]) -> Iterator[Step]:
    calls: list[tuple[int, Frame]] = []
    known: dict[Value, Value] = {}
    for line in record.split("\n")[:-1]:  # a crash may have cut the last
        number, depth, written = json.loads(line)
        while calls and calls[-1][0] >= depth:
            calls.pop()
        calls.append((depth, frames[number]))
        values = {str(name): _value(each) for name, each in written.items() if each is not None}
        shared = {name: known.setdefault(value, value) for name, value in values.items()}
        yield Step(tuple(frame for _, frame in calls[-DEEPEST_SHOWN:]), shared)


def _value(written: Any) -> Value:  # noqa: ANN401
    if not isinstance(written, list):
        return "?" if written is None else str(written)
    kind, length, *items = written
    return Container(str(kind), int(length), tuple(map(_value, items)))
