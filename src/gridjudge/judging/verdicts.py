"""Runs every solution on every case."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path

from gridjudge.core.source import MIB
from gridjudge.judging.results import LONGEST_TEXT, Failure, Solution
from gridjudge.problems.problem import Problem
from gridjudge.problems.trial import OVER_A_LIMIT, Attempt, confirmed, prepare
from gridjudge.run.build import CompileError
from gridjudge.run.hints import hints
from gridjudge.run.languages import ToolchainError
from gridjudge.run.runner import Program
from gridjudge.run.workshop import Workshop


@dataclass
class Entrant:
    """A solution while it is being judged."""

    solution: Solution
    program: Program | None
    attempts: dict[int, Attempt] = field(default_factory=dict)
    """By the number of the case."""
    is_stopped: bool = False

    def slowest_case(self) -> int:
        attempts = self.attempts.copy()  # another lane may be adding to them
        return max(attempts, key=lambda index: attempts[index].outcome.seconds)


def enter(workshop: Workshop, problem: Problem, path: Path) -> Entrant:
    language = problem.source(path).language.name
    solution = Solution(str(path), language, total=len(problem.cases))
    try:
        return Entrant(solution, prepare(workshop, problem, path))
    except CompileError as error:
        solution.verdict, solution.message = "CE", str(error)
        solution.notes = tuple(hints(str(error)))
    except ToolchainError as error:
        solution.message = str(error)
    return Entrant(solution, None)


def run_all(workshop: Workshop, problem: Problem, entrants: Sequence[Entrant]) -> None:
    cases = problem.cases
    ready = [(entrant, entrant.program) for entrant in entrants if entrant.program]
    # With processors to spare, several lanes share one solution's cases.
    lanes = min(max(1, workshop.jobs // max(1, len(ready))), 1 + len(cases) // 8)
    queues = [iter(range(len(cases))) for _ in ready]

    def drive(number: int) -> None:
        entrant, program = ready[number]
        limits = problem.limits(program.language)
        with workshop.runner(program) as runner:
            for index in queues[number]:
                result = entrant.attempts[index] = _slim(
                    confirmed(problem, runner, cases[index], limits)
                )
                # Larger cases would each take the whole limit, and tell nothing new.
                entrant.is_stopped |= result.verdict in OVER_A_LIMIT
                done = sum(len(cases) if e.is_stopped else len(e.attempts) for e, _ in ready)
                workshop.listener.progress("Running", done, len(cases) * len(ready))
                if entrant.is_stopped:
                    return
            # A fork starts with less memory and time spent, so the hardest case runs afresh.
            index = entrant.slowest_case() if entrant.attempts else -1
            if index >= 0 and not entrant.attempts[index].outcome.fresh:
                runner.is_warm = False
                entrant.attempts[index] = _slim(confirmed(problem, runner, cases[index], limits))

    workshop.map(drive, [number for number in range(len(ready)) for _ in range(lanes)])
    for entrant, program in ready:
        conclude(entrant, program)


def _slim(result: Attempt) -> Attempt:
    """Keeps no more of the output than a report can show."""
    kept = 0 if result.verdict == "AC" else LONGEST_TEXT + 1
    return result._replace(outcome=result.outcome._replace(stdout=result.outcome.stdout[:kept]))


def conclude(entrant: Entrant, program: Program) -> None:
    solution, attempts = entrant.solution, [entrant.attempts[i] for i in sorted(entrant.attempts)]
    # Other lanes may have run past the case that stopped this solution.
    last = next(
        (i for i, each in enumerate(attempts) if each.verdict in OVER_A_LIMIT), len(attempts)
    )
    attempts = attempts[: last + 1]
    failed = [each for each in attempts if each.verdict != "AC"]
    solution.ran, solution.passed = len(attempts), len(attempts) - len(failed)
    solution.cpu_ms = round(max(each.outcome.seconds for each in attempts) * 1000, 2)
    solution.peak_mib = round(max(each.outcome.peak for each in attempts) / MIB, 1)
    telling = (failed or attempts)[0]
    solution.verdict, solution.message = telling.verdict, telling.message
    solution.failure = Failure.of(telling) if failed else None
    solution.notes = (*program.notes, *telling.hints())
