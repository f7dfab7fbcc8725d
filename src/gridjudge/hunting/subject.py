"""The solution under investigation, and all that it has been seen to do."""

import re

from gridjudge.problems.problem import Case, Problem
from gridjudge.problems.trial import OVER_A_LIMIT, Attempt, attempt
from gridjudge.run.hints import error_line
from gridjudge.run.runner import Limits, Runs

SHORTEST_LIMIT = 0.1
LARGEST_REMEMBERED = 20_000


def way_of_failing(result: Attempt) -> str:
    """Equal for two failures that look like the same fault."""
    if result.verdict == "RE":
        kind = re.search(r"\w*(?:Error|Exception)\b", error_line(result.outcome.stderr))
        return f"RE {result.outcome.status} {kind[0] if kind else ''}"
    # Whether a runaway meets the limit on time or on memory first is chance.
    return "TLE" if result.verdict in OVER_A_LIMIT else result.verdict


class Subject:
    def __init__(self, problem: Problem, runner: Runs, limits: Limits) -> None:
        self.problem = problem
        self.limits = limits
        self.runs = 0
        self.seconds = 0.0
        self.seen: dict[bytes, Attempt] = {}
        self.cut_short: set[bytes] = set()
        """Inputs on which it was stopped before the full limit."""
        self._runner = runner
        self._slowest: dict[int, float] = {}  # among runs that ended, by the input's magnitude
        self._fastest = limits.seconds

    def run(self, case: Case, hurry: bool = False) -> Attempt:
        """With `hurry`, gives up once it has taken far longer than like inputs did."""
        is_memorable = len(case.input) <= LARGEST_REMEMBERED and not (
            case.arguments or case.files or case.options
        )
        if is_memorable and case.input in self.seen and (hurry or case.input not in self.cut_short):
            return self.seen[case.input]
        seconds = self.limits.seconds
        if hurry:
            seconds = min(
                seconds, max(SHORTEST_LIMIT, 3 * (self._usual_seconds(case.input) or seconds))
            )
        result = self.measure(case, self.limits._replace(seconds=seconds))
        if is_memorable:
            self.seen[case.input] = result
            self.cut_short.discard(case.input)
            if result.verdict == "TLE" and seconds < self.limits.seconds:
                self.cut_short.add(case.input)
        return result

    def measure(self, case: Case, limits: Limits, fresh: bool = False) -> Attempt:
        result = attempt(self.problem, self._runner, case, limits, fresh)
        self.runs += 1
        self.seconds += result.outcome.seconds
        if result.verdict not in OVER_A_LIMIT:
            size, seconds = len(case.input).bit_length(), result.outcome.seconds
            self._slowest[size] = max(self._slowest.get(size, 0), seconds)
            self._fastest = min(self._fastest, seconds)
        return result

    def afresh(self, case: Case) -> Attempt:
        return self.measure(case, self.limits, fresh=True)

    def distrust_forks(self) -> None:
        self._runner.is_warm = False
        self.seen = {data: result for data, result in self.seen.items() if result.outcome.fresh}

    def _usual_seconds(self, data: bytes) -> float:
        """The longest that it took on an input of about this size or less."""
        size = len(data).bit_length()
        return max((s for other, s in self._slowest.items() if other <= size), default=0)

    def extra_seconds(self, data: bytes) -> float:
        """How much longer than its mere start it may take on this input."""
        return self._usual_seconds(data) - self._fastest

    def has_slowed_to(self, seconds: float) -> bool:
        """Whether a run took that long and ended, while another took a fraction of it."""
        return max(self._slowest.values(), default=0) >= max(seconds, 4 * self._fastest)
