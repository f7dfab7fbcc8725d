"""How many wrong variants of the learners' programs the built-in suites reject.

A variant is exposable if a suite case, or an input of a large seeded pool, makes it answer wrongly,
crash or hang. The variants that the suite lets through are listed on standard error.
"""

import ast
import sys
import warnings
from collections.abc import Iterator
from functools import cache
from itertools import chain
from pathlib import Path
from random import Random
from types import CodeType
from typing import NamedTuple

from bench.measure import Row
from bench.variants_edits import edited
from bench.variants_run import checks, first_failure
from gridjudge import puzzles
from tests.learners import slips

LEAST_EXPOSABLE = 200
DRAWS = {"shark": 1200, "lines": 1500}
VARIATIONS_OF_A_CASE = 3
POOL_SECONDS = 0.002
"""An input that takes the right program longer is left out of the pool."""


class Variant(NamedTuple):
    edit: str
    program: CodeType


def source(base: str) -> str:
    return Path(slips.__file__).with_name(f"{base}.py").read_text()


def right(base: str) -> CodeType:
    return compile(source(base), base, "exec")


def slipped(puzzle: str, base: str) -> Iterator[tuple[str, str]]:
    """Each of the slips that are written for this program, and the program with it."""
    code = source(base)
    for old, template, values in slips.SLIPS[puzzle][base]:
        if code.count(old) != 1:
            raise AssertionError(f"{old!r} is not in {base} exactly once")
        for value in values:
            new = template.replace("K", f"({value})")
            yield " ".join(new.split()), code.replace(old, new)


def variants(puzzle: str, base: str) -> Iterator[Variant]:
    """All that differ from one another, and compile."""
    seen = {ast.unparse(ast.parse(source(base)))}
    for edit, code in chain(slipped(puzzle, base), edited(source(base))):
        try:
            with warnings.catch_warnings(action="ignore"):
                plain = ast.unparse(ast.parse(code))
                program = compile(code, base, "exec")
        except SyntaxError:  # such as a `break` outside any loop
            continue
        if plain not in seen:
            seen.add(plain)
            yield Variant(edit, program)


def suite(puzzle: str) -> list[str]:
    return [sample.text for sample in puzzles.load(puzzle).suite()]


@cache
def pool(puzzle: str) -> list[str]:
    """What a hunt builds and draws, and inputs that lie just beside the suite's cases."""
    kit = puzzles.hunt_kit(puzzle)
    rng = Random(f"{puzzle} variants")
    inputs = list(kit.built())
    inputs += [kit.draw(rng, None) for _ in range(DRAWS[puzzle])]
    for text in suite(puzzle):
        case = kit.editor.parse(text.encode())
        inputs += [kit.vary(rng, case) for _ in range(VARIATIONS_OF_A_CASE)]
    return [kit.editor.dump(case).decode() for case in dict.fromkeys(inputs) if kit.is_fair(case)]


def rows(folder: Path) -> Iterator[Row]:
    for puzzle, bases in slips.SLIPS.items():
        made = rejected = missed = 0
        for base in bases:
            cases = checks(puzzle, right(base), suite(puzzle))
            further = checks(puzzle, right(base), pool(puzzle))
            further = [check for check in further if check.seconds <= POOL_SECONDS]
            for edit, program in variants(puzzle, base):
                made += 1
                if first_failure(program, cases):
                    rejected += 1
                elif first_failure(program, further):
                    missed += 1
                    print(f"  {base}: MISSED {edit}", file=sys.stderr)
                else:
                    print(f"  {base}: never exposed: {edit}", file=sys.stderr)
        yield Row(
            f"Exposable {puzzle.title()} variants: rejected by the suite",
            f"{made:,} variants of {len(bases)} programs, {len(suite(puzzle))} cases",
            f"{rejected:,} of {rejected + missed:,}",
            f"all, of {LEAST_EXPOSABLE} or more",
            not missed and rejected >= LEAST_EXPOSABLE,
        )
