"""How a solution takes its input. The usual way is the standard streams, and others extend that."""

from collections.abc import Callable
from typing import NamedTuple

from gridjudge.languages.base import Executable, Language, Source
from gridjudge.model.case import Case
from gridjudge.model.comparison import Comparison, Layout
from gridjudge.model.errors import UsageError
from gridjudge.model.messages import Message
from gridjudge.problem.compare.checkers import ByComparison, Checker, chosen
from gridjudge.problem.compare.nearmisses import near_miss
from gridjudge.problem.compare.tokens import Assessment
from gridjudge.problem.formats.casefiles import Warn
from gridjudge.problem.options import Options
from gridjudge.sandbox.classify import Outcome
from gridjudge.sandbox.executor import Executor, Rigour
from gridjudge.sandbox.job import Job

Passes = Callable[[Outcome], bool]


class Exchange(NamedTuple):
    """One run on one case."""

    outcome: Outcome
    """Its standard output is the answer that the solution gave, in whatever way."""
    dialogue: str | None = None
    hint: Message | None = None


class Adapter:
    is_interactive = False
    """If not, a run depends on its input alone, and the oracle's answer can be shown."""
    allows_redirection = True
    """Whether a file that a solution opens may be taken to stand for a standard stream."""
    calls_a_function = False
    takes_long_answers = True
    """Whether an answer may stay on disk, as it needs no decoding."""
    parameters: tuple[str, ...] = ()
    """The names of an input's lines, if it has such."""

    def adapt(self, source: Source, is_reference: bool = False) -> Source:
        """The source as it must be built to take its input in this way."""
        return source

    def adapt_command(self, command: Executable) -> Executable:
        return command

    def run(
        self, executor: Executor, case: Case, job: Job, rigour: Rigour, passes: Passes
    ) -> Exchange:
        """`passes` tells the executor whether a warm run needs no second look."""
        return Exchange(executor.run(job, rigour, passes))

    def shares_a_process(self, executable: Executable) -> bool:
        """Whether its site gives it one input after another in one process, as LeetCode does."""
        return False

    def checker(self, comparison: Comparison, options: Options, warn: Warn) -> Checker:
        """How its answers are compared, if the problem has no program for that."""
        if chosen(comparison, options).layout in (Layout.ANY_ORDER, Layout.ANY_ORDER_NESTED):
            raise UsageError("any-order is for a function's answer; a program needs a --checker")
        return ByComparison(comparison, options, warn)

    def near_miss(self, case: Case, outcome: Outcome, assessment: Assessment) -> Message | None:
        """A hint, if a wrong answer is nearly right."""
        if self.is_interactive:
            return None
        return near_miss(case.answer_text, outcome.measured.output, assessment)

    def excuse(self, language: Language, case: Case) -> Message | None:
        """Why no solution in this language can be asked to pass the case."""
        return None

    def hints(self, failed: Outcome) -> list[Message]:
        return []
