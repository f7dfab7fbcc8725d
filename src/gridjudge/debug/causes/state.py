"""State that is left over from one test case, and spoils a later one."""

import re
from collections.abc import Iterator

from gridjudge.debug.causes.study import Study
from gridjudge.debug.drawing import SMALL_INPUT
from gridjudge.inputs.shape.guess import guesses
from gridjudge.inputs.shape.parts import fit_each_test_case, lines_of, test_case_of, written
from gridjudge.model.messages import Message
from gridjudge.model.results import RootCause
from gridjudge.model.verdict import Verdict

MOST_TEST_CASES = 6
MOST_SHAPES = 4
_NUMBER_OF_A_CASE = re.compile(rb"(?im)^(?:#|case #?|test #?)\d+:?")


def cause(study: Study) -> RootCause | None:
    failure = study.failure
    if failure.verdict is not Verdict.WA or study.problem.adapter.calls_a_function:
        return None
    for parts in _splits(failure.case.input) if failure.case.size <= SMALL_INPUT else ():
        alone = [study.run_edited(part) for part in parts]
        if not all(each and each.passed for each in alone):
            continue
        # The lines may be items of one problem. They are test cases if the answers only add up.
        answers = b"\n".join(each.case.answer for each in alone if each)
        has_them_all = len(_tokens(failure.outcome.measured.stdout)) > len(parts) - 1
        if _tokens(answers) == _tokens(failure.case.answer) and has_them_all:
            return RootCause(
                "leftover-state",
                Message("Something is left over from an earlier test case, and not reset."),
                Message(
                    "It passes each of this input's {count} test cases alone, and fails them "
                    "together.",
                    count=len(parts),
                ),
            )
    return None


def _splits(data: bytes) -> Iterator[list[bytes]]:
    """The ways to give each test case an input of its own."""
    lines = lines_of(data)
    if len(lines[0]) != 1 or not lines[0][0].isdigit():
        return
    count = int(lines[0][0])
    if not 1 < count <= MOST_TEST_CASES:
        return
    if count == len(lines) - 1:
        yield [b"1\n" + line for line in data.splitlines(keepends=True)[1:]]
    for shape in list(filter(test_case_of, guesses([lines])))[:MOST_SHAPES]:
        body = test_case_of(shape) or ()
        yield [b"1\n" + written(body, each) for each in fit_each_test_case(shape, lines)]


def _tokens(output: bytes) -> list[bytes]:
    return _NUMBER_OF_A_CASE.sub(b"", output).split()
