"""One run of a solution on one input, beside the right answer."""

import re

from gridjudge.debug.locate.original import Original
from gridjudge.model.case import Case, Kind, Origin
from gridjudge.model.errors import UsageError
from gridjudge.model.messages import Message
from gridjudge.model.results import Rerun, cut_text
from gridjudge.model.topics import Notice
from gridjudge.problem import earlier
from gridjudge.problem.problem import Problem
from gridjudge.problem.solution import PreparedSolution
from gridjudge.sandbox.executor import Rigour


def rerun(solution: PreparedSolution, data: bytes, is_traced: bool) -> Rerun:
    problem, scope = solution.problem, solution.problem.scope
    attempt = solution.run(_answered(problem, data), Rigour.TIMED)
    if attempt.doubt:
        scope.warn(Message("its answer is not known: {reason}", reason=attempt.doubt.reason))
    trace = None
    if is_traced:
        from gridjudge.debug.trace.tracing import trace_of  # which needs tree-sitter

        found = trace_of(Original.of(solution), attempt)
        if isinstance(found, Message):
            scope.warn(found)
        else:
            trace = found
    details = attempt.details(problem.adapter.parameters)
    details.trace = trace
    is_known = details.answer is not None and not attempt.doubt
    return Rerun(
        problem=problem.name,
        solution=solution.name,
        input=cut_text(data),
        expected=cut_text(details.answer or b"").rstrip() if is_known else None,
        actual=cut_text(attempt.outcome.measured.stdout).rstrip(),
        stderr=details.stderr,
        verdict=attempt.verdict if attempt.outcome.ended_well else attempt.outcome.verdict,
        message=attempt.cause or attempt.outcome.cause or "",
        trace=trace,
        sandboxed=scope.is_sandboxed,
        warnings=tuple(scope.warnings),
        details=details,
    )


def _answered(problem: Problem, data: bytes) -> Case:
    if problem.adapter.calls_a_function:
        data = _without_names(data, problem.adapter.parameters)
    case = Case(Message("the input"), data, None, Origin(Kind.GIVEN), "", problem.description.setup)
    if known := earlier.answered(problem, data):
        if not problem.oracle.can_validate and known not in problem.cases:
            problem.scope.warn(Notice.NOT_VALIDATED())
        return known
    if objection := problem.oracle.objection(case):
        raise UsageError("the input is not legal: {objection}", objection=objection)
    return case.without_answer()


def _without_names(data: bytes, parameters: tuple[str, ...]) -> bytes:
    """Reports show an argument as `nums = [2, 7]`, and so people type it that way."""
    lines = data.splitlines(keepends=True)
    for index, name in enumerate(parameters[: len(lines)]):
        lines[index] = re.sub(rb"^\s*%b\s*=\s*" % re.escape(name.encode()), b"", lines[index])
    return b"".join(lines)
