"""A whole hunt: search and shrink, then the line, the cause and the fix.

Each step adds to the same bugs, so an interrupted hunt reports all that it has.
"""

from collections.abc import Sequence
from time import monotonic

from gridjudge.debug import where
from gridjudge.debug.bugs import Bug
from gridjudge.debug.context import HuntContext, HuntOptions
from gridjudge.debug.findings import smallest_finding
from gridjudge.debug.hinting import as_a_hint
from gridjudge.debug.locate.original import Original
from gridjudge.debug.runs import RunLog
from gridjudge.debug.search import Search
from gridjudge.inputs.supply import Supply
from gridjudge.judging.suite import note_on_unanswered, notes_on_unused
from gridjudge.model.cancel import INTERRUPTIONS
from gridjudge.model.case import Case
from gridjudge.model.events import Explained, FixFound, Found, Located, Stage
from gridjudge.model.messages import Message
from gridjudge.model.results import Counterexample, Fix, Hunt
from gridjudge.model.topics import Note
from gridjudge.model.traces import Trace
from gridjudge.problem.attempt import Attempt
from gridjudge.problem.solution import PreparedSolution


def hunt(
    solution: PreparedSolution, supply: Supply, options: HuntOptions, earlier: Sequence[Case] = ()
) -> Hunt:
    """`earlier` are cases to try first."""
    began = monotonic()
    hunter = _Hunter(HuntContext(RunLog(solution), supply, options), earlier)
    try:
        hunter.run()
    except INTERRUPTIONS:
        hunter.stop()
    result = hunter.result()
    result.seconds = round(monotonic() - began, 2)
    return result


class _Hunter:
    def __init__(self, context: HuntContext, earlier: Sequence[Case]) -> None:
        self._context = context
        self._runs, self._supply, self._options = context
        self._problem = context.supply.problem
        self._scope = self._problem.scope
        self._original = Original.of(self._runs.solution)
        self._search = Search(context, self._original, earlier)
        self._bugs: list[Bug] | None = None
        self._finding: Attempt | None = None
        self._edit: Fix | None = None
        self._is_a_fix = False
        self._trace: Trace | None = None
        self._is_interrupted = False

    def run(self) -> None:
        self._search.run()
        self._bugs = bugs = self._search.conclude()
        for bug in bugs:
            _drop_false_seed(bug, self._supply)
            self._scope.emit(Found(self._reported(bug)))
        if not bugs:
            self._finding = smallest_finding(self._context)
        if self._original:
            where.locate(self._original, bugs, self._search.passed_samples)
        for bug in bugs:
            self._scope.emit(Located(self._reported(bug)))
        for bug in bugs:
            self._explain(bug)
        if bugs and self._options.looks_for_a_fix:
            self._look_for_a_fix(bugs)
        if bugs and self._options.trace and self._options.shows_lines:
            self._record_a_trace(bugs[0])

    def stop(self) -> None:
        self._is_interrupted = True
        if self._bugs is None:
            self._bugs = self._search.conclude()
            where.from_crash_reports(self._original, self._bugs)

    def _explain(self, bug: Bug) -> None:
        from gridjudge.debug.causes import cause_of  # a hunt that finds nothing does without it

        self._scope.progress(Stage.DIAGNOSING)
        bug.cause = cause_of(self._context, self._original, bug)
        if bug.cause:
            self._scope.emit(Explained(self._reported(bug)))

    def _look_for_a_fix(self, bugs: list[Bug]) -> None:
        first, options = bugs[0], self._options
        has_its_hint = first.locations if options.shows_lines else first.cause
        if not options.fix and has_its_hint:
            return
        notes = list(first.notes)
        if self._problem.adapter.is_interactive:
            first.notes.append(Note.INTERACTIVE_NOT_FIXED())
        else:
            self._search_for_an_edit(bugs)
        if not options.shows_lines:
            first.notes = notes  # only the cause was asked for

    def _search_for_an_edit(self, bugs: list[Bug]) -> None:
        from gridjudge.debug.repair.fix import find_fix  # which needs tree-sitter

        unexplained = [bug for bug in bugs if not bug.cause]
        edit, is_a_fix = find_fix(self._context, self._original, bugs)
        for bug in unexplained:
            if bug.cause:
                self._scope.emit(Explained(self._reported(bug)))
        if edit and self._options.fix:
            self._edit, self._is_a_fix = edit, is_a_fix
            if is_a_fix:
                self._scope.emit(FixFound(edit))

    def _record_a_trace(self, bug: Bug) -> None:
        from gridjudge.debug.trace.tracing import trace_of  # which needs tree-sitter

        if bug.replay:
            return  # a puzzle has its games
        original, edit = self._original, self._edit
        mended = edit.details.content.decode(original.encoding) if edit and original else None
        found = trace_of(original, bug.best, mended.encode() if mended else None)
        if isinstance(found, Message):
            bug.notes.append(found)
        else:
            self._trace = found

    @property
    def _fix(self) -> Fix | None:
        return self._edit if self._is_a_fix else None

    def _reported(self, bug: Bug) -> Counterexample:
        found = bug.as_counterexample(self._problem.adapter.parameters, self._fix)
        found.details.source = tuple(self._original.lines) if self._original else ()
        if self._bugs and bug is self._bugs[0]:
            found.details.trace = self._trace
        return found if self._options.shows_lines else as_a_hint(found)

    def _advice(self, bug: Bug) -> Message | None:
        """How to be told more."""
        options, original = self._options, self._original
        if options.fix or self._is_interrupted or not original or not original.can_be_edited:
            return None
        if options.hint == 2:
            return Note.FOR_THE_FIX()
        is_shown = bug.diagnoses or (bug.locations and options.shows_lines)
        return None if is_shown else Note.FOR_THE_LINE()

    def _warn_of_unused(self) -> None:
        runs = self._runs
        shown = self._finding.doubt.reason if self._finding and self._finding.doubt else None
        others = [each for each in runs.unused if each.doubt and each.doubt.reason != shown]
        for note in notes_on_unused(others):
            self._scope.warn(note)
        for note in note_on_unanswered(runs.unanswered, self._problem.oracle):
            self._scope.warn(note)

    def result(self) -> Hunt:
        problem, solution, bugs = self._problem, self._runs.solution, self._bugs or []
        is_clean = not bugs and not self._is_interrupted
        largest = self._search.largest_tried
        sizes, largest_input = self._supply.coverage(largest) if is_clean else ((), 0)
        if is_clean:
            self._warn_of_unused()
        if bugs and (advice := self._advice(bugs[-1])):
            bugs[-1].notes.append(advice)
        findings = [self._finding] if self._finding else []
        return Hunt(
            problem=problem.name,
            solution=solution.name,
            seed=self._options.seed,
            runs=self._runs.count,
            seconds=0,
            counterexamples=tuple(map(self._reported, bugs)),
            findings=tuple(
                each.as_disagreement(solution.name, problem.name, problem.adapter.parameters)
                for each in findings
            ),
            tried=dict(self._search.tried),
            interrupted=self._is_interrupted,
            sandboxed=self._scope.is_sandboxed and solution.is_a_program,
            warnings=tuple(self._scope.warnings),
            sizes=sizes,
            largest_input=largest_input,
            fix=self._fix,
            candidate=None if self._is_a_fix else self._edit,
            details=problem.details,
        )


def _drop_false_seed(bug: Bug, supply: Supply) -> None:
    case = bug.best.case
    if not supply.can_repeat(case):
        case = case._replace(origin=case.origin._replace(seed=None))
        bug.chain[-1] = bug.best._replace(case=case)
