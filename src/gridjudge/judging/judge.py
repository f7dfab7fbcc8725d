"""A whole judging, from paths to ranks."""

from collections.abc import Sequence
from pathlib import Path

from gridjudge.judging import ranking
from gridjudge.judging.results import Judgement, Solution
from gridjudge.judging.verdicts import Entrant, enter, run_all
from gridjudge.problems.problem import Problem
from gridjudge.run.command import SANDBOX_HINT, from_command
from gridjudge.run.workshop import Workshop


def judge(
    workshop: Workshop, problem: Problem, paths: Sequence[Path], commands: Sequence[str], rank: str
) -> Judgement:
    programs = [from_command(command) for command in commands]
    total = len(problem.cases)  # made here, before several threads ask for them
    entrants = workshop.map(lambda path: enter(workshop, problem, path), paths, "Building")
    for command, program in zip(commands, programs, strict=True):
        entrants.append(Entrant(Solution(command, program.language, total=total), program))
    run_all(workshop, problem, entrants)
    for entrant in entrants[len(paths) :] if workshop.sandbox else ():
        if entrant.solution.failure and entrant.solution.failure.stderr:
            entrant.solution.notes += (SANDBOX_HINT,)
    ranking.rank(workshop, problem, entrants, rank)

    def standing(solution: Solution) -> tuple[float, ...]:
        if solution.rank:
            return 0, solution.rank, solution.cpu_ms or 0
        return 1, solution.verdict != "AC", solution.verdict is None, -solution.passed

    solutions = tuple(sorted((entrant.solution for entrant in entrants), key=standing))
    warnings = tuple(workshop.listener.warnings)
    return Judgement(problem.name, solutions, rank, bool(workshop.sandbox), warnings)
