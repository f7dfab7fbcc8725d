"""Runs on small inputs, which show a cause or an edit what the solution does elsewhere."""

from collections.abc import Generator, Sequence
from contextlib import closing
from itertools import chain

from gridjudge.debug.context import HuntContext
from gridjudge.debug.runs import Run
from gridjudge.model.case import Case
from gridjudge.problem.attempt import Attempt

SMALL_INPUT = 3000
"""In bytes."""


def drawn_runs(
    context: HuntContext, seed: int, first: Sequence[Case] = ()
) -> Generator[Attempt | None, None, None]:
    """None stands for a turn that gave no small input, or one without an answer."""
    runs, supply = context.runs, context.supply

    def run_early(case: Case | None) -> tuple[Case, Run | None] | None:
        is_small = case and case.size <= SMALL_INPUT
        if case and is_small and (answered := supply.problem.oracle.with_answer(case)):
            return answered, runs.run_early(answered, hurry=True, hash_seed=runs.hash_seed)
        return None

    with (
        closing(supply.small_stream(seed)) as stream,
        closing(runs.ahead(run_early, chain(first, stream))) as turns,
    ):
        for turn in turns:
            yield turn and runs.run(turn[0], hurry=True, early=turn[1])
