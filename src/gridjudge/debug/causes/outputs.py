"""Causes that show in the outputs: each wrong one is the right one, in another form."""

import json
import re
from collections.abc import Callable
from contextlib import suppress
from itertools import islice

from gridjudge.debug.causes.study import Study
from gridjudge.model.messages import Message
from gridjudge.model.results import RootCause
from gridjudge.model.verdict import Verdict
from gridjudge.problem.attempt import Attempt

MORE_RUNS = 40
FEWEST_ANSWERS = 3
_LAYOUT = re.compile(rb"[\s\[\](),'\"]")
_REAL = re.compile(rb"-?\d+(?:\.\d+)?(?:[eE][-+]?\d+)?")

Relation = Callable[[bytes, bytes], bool]
"""Of an answer and a wrong output."""


def cause(study: Study) -> RootCause | None:
    if study.failure.verdict is not Verdict.WA:
        return None
    for id, summary, holds in _relations(study):
        if _holds_on(holds, study.failure) and (count := _on_every_failure(study, holds)):
            evidence = Message("That is so on all {count:,} failing inputs tried.", count=count)
            return RootCause(id, summary, evidence)
    return None


def _relations(study: Study) -> list[tuple[str, Message, Relation]]:
    found: list[tuple[str, Message, Relation]] = [
        (
            "rounding",
            Message("Its numbers are close, but rounded or printed otherwise."),
            _is_close,
        ),
        (
            "format",
            Message("Its values are right. Only spaces, brackets, quotes or capitals differ."),
            _differs_in_format,
        ),
        ("order", Message("It gives the right items in another order."), _differs_in_order),
    ]
    for modulus in study.problem.oracle.constants():
        summary = Message("Its answer is right only modulo {modulus:,}.", modulus=modulus)
        found.append(("modulus", summary, _is_congruent(modulus)))
    return found


def _holds_on(holds: Relation, attempt: Attempt) -> bool:
    return holds(attempt.case.answer, attempt.outcome.measured.stdout)


def _on_every_failure(study: Study, holds: Relation) -> int:
    """How many there are; 0 if it fails on one, or if they are too alike to tell."""
    failures = [each for each in study.known if not each.passed]
    if not all(_holds_on(holds, each) for each in failures):
        return 0
    failures += [each for each in islice(study.drawn(), MORE_RUNS) if not each.passed]
    is_varied = len({each.case.answer for each in failures}) >= FEWEST_ANSWERS
    is_plain = holds is _differs_in_format  # one such output is evidence enough
    is_always = all(_holds_on(holds, each) for each in failures)
    return (
        len({each.case.input for each in failures}) if is_always and (is_varied or is_plain) else 0
    )


def _differs_in_format(answer: bytes, output: bytes) -> bool:
    bare_answer, bare_output = (_LAYOUT.sub(b"", each.lower()) for each in (answer, output))
    # In a function's string, a space or a capital is a part of the value.
    is_a_value = b'"' in answer and b'"' in output
    return bool(bare_answer) and bare_answer == bare_output and not is_a_value


def _differs_in_order(answer: bytes, output: bytes) -> bool:
    with suppress(ValueError, TypeError, RecursionError):
        right, given = json.loads(answer), json.loads(output)
        are_lists = isinstance(right, list) and isinstance(given, list)
        return are_lists and sorted(map(repr, right)) == sorted(map(repr, given))
    return sorted(answer.split()) == sorted(output.split())


def _is_close(answer: bytes, output: bytes) -> bool:
    if (
        b"." not in answer + output
        or _REAL.sub(b"", answer).split() != _REAL.sub(b"", output).split()
    ):
        return False
    rights, givens = _REAL.findall(answer), _REAL.findall(output)
    if len(rights) != len(givens) or rights == givens:
        return False
    return all(map(_is_near, rights, givens))


def _is_near(right: bytes, given: bytes) -> bool:
    """Within one unit of the last digit that both have, if either has a point."""
    if b"." not in right + given:
        return right == given
    decimals = min(len(each.partition(b".")[2]) for each in (right, given))
    return bool(abs(float(right) - float(given)) <= 1.001 * 10**-decimals)


def _is_congruent(modulus: int) -> Relation:
    def holds(answer: bytes, output: bytes) -> bool:
        with suppress(ValueError):
            pairs = list(zip(map(int, answer.split()), map(int, output.split()), strict=True))
            return all(given % modulus == right for right, given in pairs)
        return False

    return holds
