"""A search that keeps each input that shows something new, and varies those.

New is a statement, a part of a condition or a boundary that is reached for the first time, in the
solution or the reference; a new kind of answer; or, as in PerfFuzz, any count that is higher than
ever. Only probed copies are run here. What fails them, or is new, goes on to the hunt itself.
"""

import re
from collections.abc import Generator, Hashable, Iterator
from contextlib import suppress
from random import Random
from typing import NamedTuple

from gridjudge.debug.context import HuntContext
from gridjudge.debug.locate.copies import Copies
from gridjudge.debug.locate.original import Original
from gridjudge.debug.locate.probes import Probed, Profile
from gridjudge.inputs.learnt import LearntInputs
from gridjudge.inputs.mutating import mutated
from gridjudge.languages.base import CompileError
from gridjudge.languages.syntax import kinds
from gridjudge.languages.syntax.code import Code
from gridjudge.languages.syntax.nodes import text
from gridjudge.model.case import Case, Kind, Origin
from gridjudge.model.errors import CannotJudgeError
from gridjudge.model.messages import Message
from gridjudge.model.sampling import spread

LARGEST_VARIED = 1500
MOST_SEEDS = 120
VARIED_FOR_EACH_DRAWN = 6
MOST_MISSES_IN_A_ROW = 2000
SHARE_OF_NEW_PLACES = 0.5
SHARE_OF_MOST_STEPS = 0.3
LATEST_LEADS = 3
TRIES_FOR_A_NEW_PLACE = 200
"""By which an input that reached one is preferred, until it has been varied so often."""
_WORD = re.compile(rb"[A-Za-z]{2,12}")


class _Kept:
    def __init__(self, case: Case, has_a_new_place: bool, steps: int) -> None:
        self.case = case
        self.steps = steps
        self.credit = TRIES_FOR_A_NEW_PLACE if has_a_new_place else 0


class _Tried(NamedTuple):
    case: Case
    profiles: list[Profile]
    is_varied: bool


class Guide:
    def __init__(self, context: HuntContext, original: Original | None) -> None:
        self._context = context
        self._problem = context.supply.problem
        self._rng = Random(f"{context.options.seed} guided")
        programs = [original, Original.of_the_reference(self._problem)]
        self._probed = self._problem.scope.map(_probed, programs)
        codes = [each.code for each in programs if each and each.code]
        self._constants = sorted({value for code in codes for value in _constants_in(code)})
        self._highest: dict[Hashable, int] = {}
        self._kept: list[_Kept] = []
        self._learnt: list[Case] = []
        self._seen: set[int] = set()

    def close(self) -> None:
        LearntInputs(self._problem).add(self._learnt)

    def beside(self, plain: Iterator[Case | None]) -> Generator[Case | None, None, None]:
        """By turns with the plain draws, which bring other sizes."""
        attempts = self._context.runs.seen.values()
        seeds = sorted((each.case for each in attempts), key=lambda case: case.size)
        seeds = spread([case for case in seeds if case.size <= LARGEST_VARIED], MOST_SEEDS)
        self._seen = {hash(case.input) for case in seeds}
        for tried in self._problem.scope.in_order(self._try, seeds, lambda: True):
            self._take(tried)
            yield None
        for tried in self._problem.scope.in_order(self._try, self._next(plain), lambda: True):
            is_new = self._take(tried)
            is_due = tried and (is_new or not tried.is_varied or self._seems_to_fail(tried))
            yield tried.case if tried and is_due else None

    def _next(self, plain: Iterator[Case | None]) -> Iterator[Case | None]:
        misses = 0
        for drawn in plain:
            yield drawn
            for _ in range(VARIED_FOR_EACH_DRAWN if misses < MOST_MISSES_IN_A_ROW else 0):
                varied = self._varied()
                misses = 0 if varied else misses + 1
                yield varied

    def _varied(self) -> Case | None:
        if not self._kept:
            return None
        data = mutated(self._parent().case.input, self._rng, self._constants)
        if hash(data) in self._seen:
            return None
        self._seen.add(hash(data))
        origin = Origin(Kind.GUIDED, is_edited=True)
        return Case(
            Message("a varied input"), data, None, origin, "", self._problem.description.setup
        )

    def _parent(self) -> _Kept:
        """The latest with a new place, the one with the most steps, or any."""
        leads = [each for each in self._kept if each.credit > 0]
        choice = self._rng.random()
        if leads and choice < SHARE_OF_NEW_PLACES:
            lead = self._rng.choice(leads[-LATEST_LEADS:])
            lead.credit -= 1
            return lead
        if choice < SHARE_OF_NEW_PLACES + SHARE_OF_MOST_STEPS:
            return max(self._kept, key=lambda each: each.steps)
        return self._rng.choice(self._kept)

    def _try(self, case: Case | None) -> _Tried | None:
        """Any thread may call this."""
        answered = case and self._problem.oracle.with_answer(case)
        if not answered:
            return None
        limits = self._context.runs.limits
        probed = self._probed if answered.size <= LARGEST_VARIED else []
        profiles = [each.profile(answered, limits) if each else Profile() for each in probed]
        return _Tried(answered, profiles, answered.origin.kind is Kind.GUIDED)

    def _seems_to_fail(self, tried: _Tried) -> bool:
        outcome = tried.profiles[0].outcome if tried.profiles else None
        if not outcome or not outcome.ended_well:
            return True
        is_right = self._problem.oracle.accepts(tried.case, outcome.measured.stdout)
        return not is_right and not tried.case.has_no_answer

    def _take(self, tried: _Tried | None) -> bool:
        """Keeps it if it is new, and says whether it was."""
        if not tried or not tried.profiles:
            return False
        counts: dict[Hashable, int] = {_kind_of(tried.case.answer): 1}
        for program, profile in enumerate(tried.profiles):
            counts |= {(program, node.id): count for node, count in profile.spent.items()}
            counts |= {(program, cell): count for cell, count in profile.tests.items()}
        places = [key for key in counts if key not in self._highest]
        higher = [key for key, count in counts.items() if count > self._highest.get(key, 0)]
        if not higher:
            return False
        self._highest |= {key: counts[key] for key in higher}
        is_of_the_reference = any(isinstance(key, tuple) and key[0] == 1 for key in places)
        if tried.is_varied and is_of_the_reference and not tried.case.has_no_answer:
            self._learnt.append(tried.case)
        steps = sum(tried.profiles[0].spent.values())
        self._kept.append(_Kept(tried.case, bool(places), steps))
        return True


def _probed(original: Original | None) -> Probed | None:
    if original and (code := original.code):
        copies = Copies(original, code.dialect)
        for with_tests in True, False:
            with suppress(CompileError, CannotJudgeError):
                return Probed(copies, code, with_tests)
    return None


def _constants_in(code: Code) -> Iterator[bytes]:
    for node in code.all(kinds.NUMBERS):
        if digits := re.fullmatch(r"(\d{1,18})[lL]*", text(node)):
            value = int(digits[1])
            yield from (b"%d" % each for each in (value, -value))
    for node in code.all(kinds.STRINGS):
        if letter := re.fullmatch(r"""["']([!-~])["']""", text(node)):
            yield letter[1].encode()


def _kind_of(answer: bytes) -> str:
    """Zero, negative, empty, a word such as `impossible`, or two equal items."""
    tokens = re.findall(rb"-?[\w.]+", answer[:LARGEST_VARIED])
    words = tokens[:1] if len(tokens) == 1 and _WORD.fullmatch(tokens[0]) else []
    has_a_negative = any(each.startswith(b"-") for each in tokens)
    return repr([words, b"0" in tokens, has_a_negative, len(set(tokens)) < len(tokens), not tokens])
