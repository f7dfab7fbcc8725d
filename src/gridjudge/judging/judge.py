"""A whole judging: solutions are built, run on every case, and ranked."""

import threading
from collections import Counter
from collections.abc import Callable, Sequence
from itertools import count
from pathlib import Path

from gridjudge.inputs.supply import Supply
from gridjudge.judging import ranking
from gridjudge.judging.entry import Entry
from gridjudge.judging.labels import hold_to
from gridjudge.judging.suite import SuiteRun
from gridjudge.languages import language_of
from gridjudge.model.case import Case
from gridjudge.model.errors import CannotJudgeError, UsageError
from gridjudge.model.events import Judged, Stage
from gridjudge.model.results import Judgement, Solution
from gridjudge.model.topics import Note
from gridjudge.model.verdict import Verdict
from gridjudge.problem.formats.labels import Label
from gridjudge.problem.preparing import SolutionBuildError, prepare_command, prepare_file
from gridjudge.problem.solution import PreparedSolution

CASES_WORTH_A_THREAD = 8


def judge(
    supply: Supply,
    paths: Sequence[Path],
    commands: Sequence[str] = (),
    labels: Sequence[Label] = (),
    rank: str = "none",
    explain: Callable[[Entry], None] = lambda _: None,
    earlier: Callable[[Path], Sequence[Case]] = lambda _: (),
) -> Judgement:
    """If there are `labels`, there is one for each path. `explain` may add to a rejection.

    `earlier` gives the cases that a file is to be tried on first.
    """
    problem, scope = supply.problem, supply.problem.scope
    if rank == "instructions" and problem.adapter.is_interactive:
        raise UsageError("an interactive problem can be ranked only by time")
    from_commands = [_entry(prepare_command(problem, line), supply.suite) for line in commands]
    if not supply.suite:
        raise UsageError(
            "{name} has no cases, and none could be made; add --generator", name=problem.name
        )
    sizes, largest_input = supply.coverage(supply.suite)
    entries = (
        scope.map(lambda path: _built(path, supply, earlier(path)), paths, Stage.BUILDING)
        + from_commands
    )
    _run_all(supply, [entry for entry in entries if entry.run])
    ranking.rank(scope, entries, rank)
    scope.map(lambda pair: hold_to(*pair), zip(entries, labels, strict=False))
    scope.map(explain, [entry for entry in entries if entry.result.failure])
    for entry in entries:
        result = entry.result
        result.sandboxed = scope.is_sandboxed
        result.details.is_command = entry in from_commands
        if result.failure and entry.failure and not supply.can_repeat(entry.failure.case):
            result.failure.seed = None
    results = sorted((entry.result for entry in entries), key=_place)
    return Judgement(
        problem=problem.name,
        solutions=tuple(results),
        findings=tuple(filter(None, (result.details.disagreement for result in results))),
        ranked_by=rank,
        sandboxed=scope.is_sandboxed,
        warnings=tuple(scope.warnings),
        sizes=sizes,
        largest_input=largest_input,
        details=problem.details,
    )


def _entry(solution: PreparedSolution, cases: Sequence[Case]) -> Entry:
    result = Solution(path=solution.name, language=solution.language.name, total=len(cases))
    return Entry(result, SuiteRun(solution, cases))


def _new_among(earlier: Sequence[Case], suite: Sequence[Case]) -> list[Case]:
    def is_in_the_suite(case: Case) -> bool:
        return any(each.size == case.size and each.input == case.input for each in suite)

    return [case for case in earlier if not is_in_the_suite(case)]


def _built(path: Path, supply: Supply, earlier: Sequence[Case]) -> Entry:
    """Any trouble with a solution's build is its own, and no other solution's."""
    language = language_of(path)
    name = language.name if language else ""
    entry = Entry(Solution(path=str(path), language=name, total=len(supply.suite)))
    try:
        solution = prepare_file(supply.problem, path, lambda: supply.suite)
        first = _new_among(earlier, supply.suite)
        return _entry(solution, [*first, *supply.suite] if first else supply.suite)
    except SolutionBuildError as error:
        lacks_a_library = any(hint.topic == Note.MISSING_LIBRARY for hint in error.hints)
        entry.result.verdict = None if lacks_a_library else Verdict.CE
        entry.result.message, entry.result.notes = error.message, tuple(error.hints)
    except (CannotJudgeError, UsageError, OSError) as error:
        entry.give_up(error)
    supply.problem.scope.emit(Judged(entry.result))
    return entry


def _run_all(supply: Supply, entries: Sequence[Entry]) -> None:
    """Each solution gets a thread. One with none left to start helps with another's cases."""
    scope, cases = supply.problem.scope, len(supply.suite)
    at_work: Counter[Entry] = Counter()
    ended: set[Entry] = set()  # these need no more help
    troubles: dict[Entry, CannotJudgeError] = {}
    lock = threading.Lock()
    done = count(1)

    def work_on(entry: Entry) -> None:
        assert entry.run
        with lock:
            if entry in ended:
                return
            at_work[entry] += 1
        try:
            entry.run.run_cases(
                on_case=lambda: scope.progress(Stage.RUNNING, next(done), cases * len(entries))
            )
        except CannotJudgeError as error:
            troubles.setdefault(entry, error)
        with lock:
            ended.add(entry)
            at_work[entry] -= 1
            if at_work[entry]:
                return
        _conclude(entry, troubles.get(entry))  # the last thread to end frees its processes
        scope.emit(Judged(entry.result))

    most_threads = min(scope.jobs, 1 + cases // CASES_WORTH_A_THREAD)
    scope.map(work_on, list(entries) * most_threads)


def _conclude(entry: Entry, trouble: CannotJudgeError | None) -> None:
    assert entry.run
    with entry.run.solution:
        try:
            if trouble:
                raise trouble
            entry.take(entry.run)
            _try_a_faster_implementation(entry, entry.run)
        except CannotJudgeError as error:
            entry.give_up(error)


def _try_a_faster_implementation(entry: Entry, slow: SuiteRun) -> None:
    """Sites offer PyPy beside CPython, and most people who need it choose it."""
    if not slow.failure or not slow.failure.is_too_slow:
        return
    faster = slow.solution.on_faster_implementation()
    if not isinstance(faster, PreparedSolution):
        entry.result.notes += (faster,) if faster else ()
        return
    name, case = faster.language.name, slow.failure.case
    with faster:
        # The case that timed out goes first, as that mostly settles it.
        for cases in [case], slow.cases:
            run = SuiteRun(faster, cases)
            run.run_cases()
            run.finish()
            if run.failure:
                entry.result.notes += (Note.FASTER_FAILS(faster=name, verdict=run.failure.verdict),)
                return
        entry.run, entry.result, entry.failure = run, run.result(), None
    language = slow.solution.language.name
    entry.result.notes += (Note.FASTER_ACCEPTED(language=language, case=case.name, faster=name),)


def _place(result: Solution) -> tuple[float, ...]:
    """Ranked ones first; then accepted, rejected and unjudged ones, by the cases they passed."""
    if result.rank:
        return 0, result.rank, result.cpu_ms or 0
    group = {Verdict.AC: 1, None: 3}.get(result.verdict, 2)
    return group, -result.passed
