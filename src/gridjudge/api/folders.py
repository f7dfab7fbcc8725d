"""What `solve` and `gen` do with a problem's folder."""

from collections.abc import Iterator
from contextlib import contextmanager

from gridjudge.core.display import excerpt
from gridjudge.core.errors import UsageError
from gridjudge.core.events import Listener
from gridjudge.core.facts import say
from gridjudge.core.language import tr
from gridjudge.core.messages import Notice
from gridjudge.inputs.generated import GeneratedInputs
from gridjudge.inputs.made.source import MadeInputs
from gridjudge.problems.case import Case
from gridjudge.problems.folder import FolderProblem
from gridjudge.problems.opening import open_problem
from gridjudge.problems.options import Options
from gridjudge.problems.programs import ROOMY
from gridjudge.run.machine import Machine


@contextmanager
def opened(folder: str, options: Options, listener: Listener) -> Iterator[FolderProblem]:
    with Machine(listener, options.sandbox) as machine, machine.scope() as scope:
        problem = open_problem(scope, folder, options)
        assert isinstance(problem, FolderProblem)
        if not problem.jury.reference:
            raise UsageError(
                tr("{folder} has no reference solution that can be run here", folder=folder)
            )
        yield problem


def answer(problem: FolderProblem, data: bytes) -> bytes:
    """Raises UsageError, with the validator's words, for an input that is not legal."""
    jury = problem.jury
    assert jury.reference
    if problem.is_interactive:
        raise UsageError(tr("the problem is interactive, so an input has no one answer"))
    case = Case(tr("the input"), data, setup=problem.description.setup)
    if not jury.validators:
        problem.scope.warn(Notice.NOT_VALIDATED())
    if rejection := jury.rejection(case):
        validator, outcome = rejection
        said = outcome.measured.stderr or outcome.measured.stdout.decode(errors="replace")
        if not said.strip() and outcome.cause:
            said = say(outcome.cause)
        raise UsageError(
            tr(
                "{name} rejects it: {said}",
                name=validator.path.name,
                said=excerpt(said, 3, from_end=True),
            )
        )
    outcome = jury.reference.run(case.job(ROOMY))
    if not outcome.ended_well:
        raise jury.reference.failure(outcome, case.name)
    return outcome.measured.stdout


def drawn(problem: FolderProblem, seeds: range) -> Iterator[Case]:
    """An input for each seed: from the validator if that can be done, or else from a generator."""
    made = MadeInputs(problem) if problem.can_tell_legal_inputs else None
    for seed in seeds:
        case = (made and made.one(seed)) or GeneratedInputs(problem).one(seed)
        if not case:
            raise UsageError(
                tr("{name} has no generator, nor a validator that gives inputs", name=problem.name)
            )
        yield case


def largest(problem: FolderProblem) -> bytes:
    if not problem.can_tell_legal_inputs:
        raise UsageError(
            tr(
                "--largest needs a validator that can be run, and {name} has none",
                name=problem.name,
            )
        )
    data = MadeInputs(problem).largest()
    if data is None:
        raise UsageError(
            tr("no input could be made from the validator of {name}", name=problem.name)
        )
    return data
