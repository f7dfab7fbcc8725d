"""Ranks the accepted solutions. One runs at a time, each run in a fresh process."""

import re
import shutil
import statistics
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import TypeVar

from gridjudge.core.errors import UsageError
from gridjudge.core.source import MIB
from gridjudge.judging.verdicts import Entrant, conclude
from gridjudge.problems.problem import Problem
from gridjudge.problems.trial import attempt
from gridjudge.run.runner import Limits, Program
from gridjudge.run.sandbox import installation
from gridjudge.run.workshop import Workshop

METHODS = ("time", "instructions", "none")
ROUNDS = 7
LARGEST_CASES = 3
MOST_CASES = 6
MARGIN = 1.10
"""Times that differ by less than this are not told apart."""
LEAST_GAP = 0.0003
_COUNTER = "--tool=cachegrind --cache-sim=no --cachegrind-out-file=/dev/null --trace-children=yes"
_COUNT = re.compile(r"^==\d+== I\s+refs:\s+([\d,]+)", re.MULTILINE)
Score = TypeVar("Score")


def check_method(method: str) -> None:
    if method not in METHODS:
        raise UsageError(f"rank is one of {', '.join(METHODS)}, not {method!r}")
    if method == "instructions" and not shutil.which("valgrind"):
        raise UsageError("ranking by instructions needs valgrind; install it, or rank by time")


def rank(
    workshop: Workshop,
    problem: Problem,
    entrants: Sequence[Entrant],
    method: str,
) -> None:
    accepted = [(e, e.program) for e in entrants if e.solution.verdict == "AC" and e.program]
    if method == "time" and accepted:
        _by_time(workshop, problem, accepted)
    elif method == "instructions":
        _by_instructions(workshop, problem, accepted)


def places(scores: Sequence[Score], beats: Callable[[Score, Score], bool]) -> list[int]:
    """Ranks for scores given best first. A group lasts until its leader clearly beats one."""
    ranks: list[int] = []
    for index, score in enumerate(scores):
        is_tied = ranks and not beats(scores[ranks[-1] - 1], score)
        ranks.append(ranks[-1] if is_tied else index + 1)
    return ranks


def is_clearly_faster(ours: list[float], theirs: list[float]) -> bool:
    """Whether the middle runs of two sets do not overlap, and their medians are well apart."""
    ours, theirs = sorted(ours), sorted(theirs)
    fast, slow = statistics.median(ours), statistics.median(theirs)
    return ours[-2] < theirs[1] and fast * MARGIN + LEAST_GAP < slow


def _by_time(workshop: Workshop, problem: Problem, accepted: list[tuple[Entrant, Program]]) -> None:
    cases = problem.cases
    hardest = [entrant.slowest_case() for entrant, _ in accepted]
    wanted = [*range(len(cases))[-LARGEST_CASES:], *statistics.multimode(hardest), *hardest]
    timed = list(dict.fromkeys(wanted))[:MOST_CASES]
    # One solution has no rival, and so no need of rounds.
    turns = (ROUNDS if accepted[1:] else 1) * len(accepted)
    samples: list[list[float]] = [[] for _ in accepted]
    for turn in range(turns):  # taking turns spreads the noise evenly
        workshop.listener.progress("Timing", turn, turns)
        entrant, program = accepted[turn % len(accepted)]
        limits, solution = problem.limits(program.language), entrant.solution
        with workshop.runner(program) as runner:
            results = {i: attempt(problem, runner, cases[i], limits, fresh=True) for i in timed}
        outcomes = [result.outcome for result in results.values()]
        samples[turn % len(accepted)].append(statistics.fmean(each.seconds for each in outcomes))
        solution.peak_mib = max(solution.peak_mib or 0, *(round(o.peak / MIB, 1) for o in outcomes))
        if failed := {i: each for i, each in results.items() if each.verdict in ("WA", "RE")}:
            entrant.attempts |= failed
            conclude(entrant, program)
            solution.notes += ("It is flaky: it passed this case once, and failed it when timed.",)

    order = [number for number, (e, _) in enumerate(accepted) if e.solution.verdict == "AC"]
    order.sort(key=lambda number: statistics.median(samples[number]))
    ranks = places([samples[number] for number in order], is_clearly_faster)
    for number, place in zip(order, ranks, strict=True):
        solution = accepted[number][0].solution
        solution.rank, solution.cpu_ms = place, round(statistics.median(samples[number]) * 1000, 2)


def _by_instructions(
    workshop: Workshop, problem: Problem, accepted: list[tuple[Entrant, Program]]
) -> None:
    valgrind = Path(shutil.which("valgrind") or "valgrind")

    def count(entry: tuple[Entrant, Program]) -> None:
        solution, program = entry[0].solution, entry[1]
        limits = problem.limits(program.language)
        roomy = Limits(limits.seconds * 100, limits.memory + 2048 * MIB, limits.output)
        counter = program._replace(
            command=(str(valgrind), *_COUNTER.split(), *program.command),
            visible=program.visible | installation(valgrind),
            script=None,
        )
        with workshop.runner(counter) as runner:
            outcomes = [
                runner.run(c.input, roomy, c.arguments, c.files)
                for c in problem.cases[-LARGEST_CASES:]
            ]
        counts = [_COUNT.findall(outcome.stderr) for outcome in outcomes]
        if all(counts) and not any(outcome.verdict for outcome in outcomes):
            solution.instructions = sum(int(n.replace(",", "")) for found in counts for n in found)
        else:
            solution.notes += ("It does not run under valgrind, so it has no rank.",)

    workshop.map(count, accepted, "Counting instructions")
    counted = [entrant.solution for entrant, _ in accepted if entrant.solution.instructions]
    counted.sort(key=lambda solution: solution.instructions or 0)
    ranks = places([solution.instructions or 0 for solution in counted], int.__lt__)
    for solution, place in zip(counted, ranks, strict=True):
        solution.rank = place
