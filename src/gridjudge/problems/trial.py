"""One solution against one case, and making a solution ready for that."""

from pathlib import Path
from typing import NamedTuple

from gridjudge.core.display import listing
from gridjudge.problems.problem import Case, Problem
from gridjudge.run.build import CompileError, build
from gridjudge.run.hints import hints
from gridjudge.run.runner import Limits, Outcome, Program, Runs
from gridjudge.run.sources import redirected
from gridjudge.run.workshop import Workshop

OVER_A_LIMIT = ("TLE", "MLE", "OLE")


class Attempt(NamedTuple):
    case: Case
    verdict: str
    message: str
    outcome: Outcome

    def hints(self) -> list[str]:
        found = hints(self.outcome.stderr)
        wanted, given = self.case.answer.split(), self.outcome.stdout.split()
        if (
            self.verdict == "WA"
            and 0 < len(wanted) < len(given)
            and wanted
            in (
                given[: len(wanted)],
                given[-len(wanted) :],
            )
        ):
            found.append("The right answer is there, among other output. Is that a debug print?")
        return found


def attempt(
    problem: Problem, runner: Runs, case: Case, limits: Limits, fresh: bool = False
) -> Attempt:
    outcome = runner.run(case.input, limits, case.arguments, case.files, fresh)
    if outcome.verdict:
        return Attempt(case, outcome.verdict, outcome.detail, outcome)
    objection = problem.objection(case, outcome.stdout)
    return Attempt(case, "AC" if objection is None else "WA", objection or "", outcome)


def confirmed(problem: Problem, runner: Runs, case: Case, limits: Limits) -> Attempt:
    """An attempt whose failure stands only if a fresh process fails too."""
    first = attempt(problem, runner, case, limits)
    if first.verdict == "AC" or (first.outcome.fresh and first.verdict != "TLE"):
        return first
    second = attempt(problem, runner, case, limits, fresh=True)
    if second.verdict == "AC" and first.verdict != "TLE":
        runner.is_warm = False  # this program can tell a fork from a fresh start
    return second


def prepare(workshop: Workshop, problem: Problem, path: Path) -> Program:
    """Builds a solution. One that reads a file in place of standard input is made to work too."""
    source = problem.source(path)
    program = build(workshop, source)
    if not (swapped := redirected(source)):
        return program
    cases = problem.cases
    if any(case.files for case in cases):
        return program
    try:
        variant = build(workshop, swapped[0])
    except CompileError:
        return program

    # Naming a file proves nothing, as the code may be switched off. Only behaviour does.
    probes = list({case.answer: case for case in reversed(cases[:30])}.values())[-3:]

    def merit(candidate: Program) -> tuple[int, int]:
        with workshop.runner(candidate) as runner:
            limits = problem.limits(candidate.language)
            verdicts = [attempt(problem, runner, case, limits).verdict for case in probes]
        return verdicts.count("AC"), verdicts.count("WA")

    if merit(variant) <= merit(program):
        return program
    names = listing(list(dict.fromkeys(swapped[1])))
    note = (
        f"It uses the file {names}, which a contest would refuse. Here it got the standard streams."
    )
    return variant._replace(notes=(*variant.notes, note))
