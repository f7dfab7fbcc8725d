"""The solution under investigation, and all that it has been seen to do."""

from gridjudge.core.verdict import Verdict
from gridjudge.problems.case import Case
from gridjudge.problems.grading import Attempt
from gridjudge.problems.problem import Problem
from gridjudge.run.executor import Executor, Rigour
from gridjudge.run.job import Limits

SHORTEST_LIMIT = 0.1
LARGEST_REMEMBERED = 20_000


class Subject:
    def __init__(self, problem: Problem, executor: Executor) -> None:
        self.problem = problem
        self.executor = executor
        self.language = executor.program.language
        self.limits = problem.limits(self.language)
        self.hash_seed = 0
        self.runs = 0
        self.seconds = 0.0
        self._seen: dict[bytes, Attempt] = {}
        self._cut_short: set[bytes] = set()
        """Inputs on which it was stopped before the full limit."""
        self._slowest: dict[int, float] = {}  # among runs that ended, by the input's magnitude
        self._fastest = self.limits.seconds

    @property
    def seen(self) -> dict[bytes, Attempt]:
        """Its attempts at small inputs, as far as they still stand."""
        trusts = self.executor.trusts
        return {data: attempt for data, attempt in self._seen.items() if trusts(attempt.outcome)}

    def run(self, case: Case, hurry: bool = False) -> Attempt:
        """With `hurry`, gives up once it has taken far longer than like inputs did."""
        is_memorable = case.size <= LARGEST_REMEMBERED
        if is_memorable and (known := self._recall(case, hurry)):
            return known
        seconds = self.limits.seconds
        if hurry and (usual := self._usual_seconds(case.size)):
            seconds = min(seconds, max(SHORTEST_LIMIT, 3 * usual))
        attempt = self.measure(case, self.limits._replace(seconds=seconds))
        if is_memorable and attempt.outcome.measured.stdout_size <= LARGEST_REMEMBERED:
            data = case.input
            self._seen[data] = attempt
            self._cut_short.discard(data)
            if attempt.verdict is Verdict.TLE and seconds < self.limits.seconds:
                self._cut_short.add(data)
        return attempt

    def _recall(self, case: Case, hurry: bool) -> Attempt | None:
        data = case.input
        known = self._seen.get(data)
        if not known or not self.executor.trusts(known.outcome):
            return None
        is_same_run = known.case.setup == case.setup and known.hash_seed == self.hash_seed
        if not is_same_run or known.case.answer != case.answer:
            return None
        return known if hurry or data not in self._cut_short else None

    def measure(self, case: Case, limits: Limits, rigour: Rigour = Rigour.PROVISIONAL) -> Attempt:
        attempt = self.problem.grader.grade(self.executor, case, limits, rigour, self.hash_seed)
        seconds = attempt.outcome.measured.seconds
        self.runs += 1
        self.seconds += seconds
        if not attempt.verdict.is_over_a_limit:
            magnitude = case.size.bit_length()
            self._slowest[magnitude] = max(self._slowest.get(magnitude, 0), seconds)
            self._fastest = min(self._fastest, seconds)
        return attempt

    def afresh(self, case: Case) -> Attempt:
        return self.measure(case, self.limits, Rigour.FRESH)

    def _usual_seconds(self, size: int) -> float:
        """The longest that it took on an input of about this size or less."""
        magnitude = size.bit_length()
        times = [seconds for other, seconds in self._slowest.items() if other <= magnitude]
        return max(times, default=0)

    def extra_seconds(self, size: int) -> float:
        """How much longer than its mere start it may take on an input of this size."""
        return self._usual_seconds(size) - self._fastest

    def has_slowed_to(self, seconds: float) -> bool:
        """Whether a run took that long and ended, while another took a fraction of it."""
        return max(self._slowest.values(), default=0) >= max(seconds, 4 * self._fastest)
