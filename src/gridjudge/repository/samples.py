"""Whether the samples bear out a guess at a file's problem."""

import math
from collections import defaultdict
from pathlib import Path

from gridjudge.inputs.supply import Supply
from gridjudge.model.case import Case, smallest_first
from gridjudge.model.errors import CannotJudgeError, UsageError
from gridjudge.model.long_text import text_hash
from gridjudge.model.messages import Message
from gridjudge.model.sampling import spread
from gridjudge.model.topics import Note, Skip
from gridjudge.problem.preparing import SolutionBuildError, prepare_file

MOST_SAMPLES = 5
MOST_PROBES = 10
LARGEST_PROBE = 20_000


class Samples:
    """A problem's published samples, and a few more small cases. Many have no samples."""

    def __init__(self, supply: Supply) -> None:
        self._problem = problem = supply.problem
        own = [case for case in problem.cases if case.size <= LARGEST_PROBE]
        self._samples = [case for case in own if "sample" in case.name.lower()][:MOST_SAMPLES]
        others = [case for case in own if case not in self._samples]
        others += supply.probes()
        others = smallest_first(others or problem.cases)
        small = [case for case in others if case.size <= LARGEST_PROBE] or others[:2]
        self._others = spread(_varied(small) if problem.constraints else small, MOST_PROBES)

    def objection(self, path: Path) -> Message | None:
        """None if the file behaves as a solution to this problem."""
        name, cases = self._problem.name, self._samples + self._others
        if not cases:
            return Skip.NO_SAMPLES(problem=name)
        passed: list[Case] = []
        try:
            with prepare_file(self._problem, path, lambda: cases) as solution:
                for case in cases:
                    attempt = solution.grade(case)
                    if attempt.passed:
                        passed.append(case)
                    elif attempt.verdict.is_over_a_limit:
                        break
        except SolutionBuildError as error:
            for hint in error.hints:
                if hint.topic == Note.MISSING_LIBRARY:
                    return Skip.CANNOT_TRY(problem=name, reason=hint)
            return Skip.DOES_NOT_BUILD(problem=name)
        except (CannotJudgeError, UsageError) as error:
            return Skip.CANNOT_TRY(problem=name, reason=error.reason)
        return None if self._are_enough(passed) else Skip.NOT_BORNE_OUT(problem=name)

    def _are_enough(self, passed: list[Case]) -> bool:
        # Any program may print 0 or NO.
        answers = set(map(_hash_of_answer, self._samples + self._others))
        if len(set(map(_hash_of_answer, passed))) < min(2, len(answers)):
            return False
        passes_the_samples = self._samples and all(case in passed for case in self._samples)
        return bool(passes_the_samples) or 2 * len(passed) >= len(self._samples + self._others)


def _hash_of_answer(case: Case) -> int:
    return text_hash(case.answer_text)


def _varied(cases: list[Case]) -> list[Case]:
    """As many for each answer. Most drawn inputs may have one answer, such as -1."""
    by_answer: defaultdict[int, list[Case]] = defaultdict(list)
    for case in cases:
        by_answer[_hash_of_answer(case)].append(case)
    share = math.ceil(MOST_PROBES / max(len(by_answer), 1))
    return smallest_first(case for same in by_answer.values() for case in same[-share:])
