"""From a first failure to a small one that has been confirmed."""

import time
from collections.abc import Callable
from dataclasses import dataclass, field
from itertools import islice

from gridjudge.hunting.results import Counterexample
from gridjudge.hunting.shrink import shrink
from gridjudge.hunting.subject import Subject, way_of_failing
from gridjudge.problems.problem import Case
from gridjudge.problems.trial import OVER_A_LIMIT, Attempt
from gridjudge.run.hints import error_line

MOST_RUNS = 2500
MOST_TIME_OUTS = 30
RESTARTS, RESTART_DRAWS, UNEDITED_DRAWS = 2, 120, 1000


@dataclass
class Finding:
    """A failure as it is made smaller. It can be reported at any moment."""

    chain: list[Attempt]
    """Ever simpler failures."""
    is_confirmed: bool = False
    is_flaky: bool = False
    is_slow: bool = False
    needs: list[str] = field(default_factory=list)

    @property
    def best(self) -> Attempt:
        return self.chain[-1]

    @property
    def way(self) -> str:
        return way_of_failing(self.best)


def first_check(subject: Subject, failure: Attempt) -> Finding | None:
    """Tells a real failure from a flaky one, and from an artefact of the way it was run."""
    if failure.verdict in OVER_A_LIMIT:
        return Finding([failure])  # each run of these is dear, so only the last is confirmed
    finding = _repeated(subject, failure)
    if not failure.outcome.fresh and (not finding or _look(finding.best) != _look(failure)):
        subject.distrust_forks()
    return finding


def _look(result: Attempt) -> tuple[str, list[bytes]]:
    return way_of_failing(result), result.outcome.stdout.split() * (result.verdict == "WA")


def _repeated(subject: Subject, failure: Attempt) -> Finding | None:
    """Runs it again in fresh processes, more often if they disagree."""
    case = subject.problem.settled(failure.case)
    results = [subject.afresh(case) for _ in range(1 if failure.verdict in OVER_A_LIMIT else 2)]
    if failure.verdict not in OVER_A_LIMIT:
        results += [failure] * (failure.outcome.fresh and case == failure.case)
        while all(result.verdict == "AC" for result in results) and len(results) < 12:
            results.append(subject.afresh(case))
    failed = [result for result in results if result.verdict != "AC"]
    is_flaky = any(_look(result) != _look(results[0]) for result in results)
    return Finding([failed[0]], is_confirmed=True, is_flaky=is_flaky) if failed else None


def confirm(subject: Subject, finding: Finding) -> bool:
    """Settles on the simplest input of the chain that fails afresh, at the full limit."""
    if finding.is_confirmed:
        return True
    chain = finding.chain
    # Back up the chain in doubling steps, ending at the first failure.
    places = dict.fromkeys(
        max(0, len(chain) - (1 << step)) for step in range(len(chain).bit_length() + 1)
    )
    for place in places:
        if again := _repeated(subject, chain[place]):
            finding.chain[place:] = again.chain
            finding.is_confirmed, finding.is_flaky = True, finding.is_flaky or again.is_flaky
            return True
    return False


def make_smaller(
    subject: Subject,
    finding: Finding,
    seed: int,
    seconds: float,
    allows: Callable[[Attempt], bool] = bool,
) -> None:
    problem, way, editor = subject.problem, finding.way, subject.problem.editor
    deadline, last_run = time.monotonic() + seconds, subject.runs + MOST_RUNS
    time_outs = spent_waiting = 0.0

    def is_spent() -> bool:
        is_dear = time_outs > MOST_TIME_OUTS or spent_waiting > 3 * subject.limits.seconds
        return is_dear or subject.runs > last_run or time.monotonic() > deadline

    def failure_on(case: Case | None) -> Attempt | None:
        nonlocal time_outs, spent_waiting
        if case is None:
            return None
        result = subject.run(case, hurry=True)
        if result.verdict == "TLE":
            time_outs, spent_waiting = time_outs + 1, spent_waiting + result.outcome.seconds
        return result if way_of_failing(result) == way and allows(result) else None

    def weight(result: Attempt) -> tuple[object, ...]:
        data = result.case.input
        return editor.weight(editor.parse(data)) if editor else (len(data),)

    def offer(result: Attempt) -> None:
        if weight(result) < weight(finding.best):
            finding.chain.append(result)
            finding.is_confirmed = False
            del finding.chain[1:-200]

    def descend(start: Attempt) -> None:
        offer(start)
        if editor:
            latest = start

            def still_fails(candidate: object) -> bool | None:
                nonlocal latest
                case = problem.edited(start.case, editor.dump(candidate))
                result = failure_on(case)
                latest = result or latest
                return None if case is None else result is not None

            for _ in shrink(editor, editor.parse(start.case.input), still_fails, is_spent):
                offer(latest)

    descend(finding.best)
    # A different failure may shrink further. With nothing to edit, others are the only hope.
    restarts = 0
    others = problem.others(seed, lambda: finding.best.case)
    for case in islice(others, RESTART_DRAWS if editor else UNEDITED_DRAWS):
        if is_spent() or restarts == RESTARTS:
            break
        if result := failure_on(case):
            restarts += bool(editor)
            descend(result)


def plain_counterexample(subject: Subject, finding: Finding) -> Counterexample:
    """The facts, with no diagnosis."""
    result, notes = finding.best, finding.best.hints()
    message = result.message
    if result.verdict == "RE" and (line := error_line(result.outcome.stderr)):
        message = f"{message}: {line}"
    if finding.is_flaky:
        notes.append(
            "The solution is flaky: runs on this one input differ. Look for uninitialised "
            "memory, an index out of range, randomness or threads."
        )
    elif not finding.is_confirmed:
        notes.append("This failure has not been confirmed in a fresh process.")
    if not subject.problem.editor:
        notes.append(
            "This is the smallest failing input met, unedited: with no validator to run, an "
            "edited one might be illegal."
        )
    texts = (result.case.input, result.case.answer.rstrip(), result.outcome.stdout.rstrip())
    given, expected, actual = (data.decode(errors="replace") for data in texts)
    return Counterexample(
        given,
        expected,
        actual,
        result.verdict,
        message,
        needs=tuple(finding.needs),
        flaky=finding.is_flaky,
        notes=tuple(notes),
    )
