"""A problem's own programs: its references, generators, validators, checkers and interactors."""

from collections.abc import Callable
from pathlib import Path

from gridjudge.core.decoding import MIB
from gridjudge.core.display import excerpt
from gridjudge.core.errors import ProblemError
from gridjudge.core.facts import say
from gridjudge.core.language import tr
from gridjudge.core.messages import Cause, Note
from gridjudge.core.verdict import Verdict
from gridjudge.problems.formats.base import Convention, Role
from gridjudge.run import hints
from gridjudge.run.build import build, build_key
from gridjudge.run.classify import Outcome
from gridjudge.run.executor import Rigour
from gridjudge.run.job import Job, Limits
from gridjudge.run.languages import faster_than
from gridjudge.run.languages.base import CompileError
from gridjudge.run.machine import Scope
from gridjudge.run.program import Source

ROOMY = Limits(seconds=30, memory=4096 * MIB, output=128 * MIB)


class ProblemProgram:
    """It is built when it is made. Any thread may run it."""

    def __init__(self, scope: Scope, role: Role, source: Source, convention: Convention) -> None:
        self.role = role
        self.source = source
        self.path: Path = source.path
        self.convention = convention
        self._scope = scope
        try:
            self.executor = scope.executor(build(scope, source))
        except CompileError as error:
            raise self._build_fault(str(error)) from None
        self.key = build_key(source)

    def _build_fault(self, message: str) -> ProblemError:
        for hint in hints.after_build(self.source, message):
            if hint.topic is Note.MISSING_LIBRARY:
                name, install = hint.values["name"], hint.values["install"]
                return ProblemError(
                    tr(
                        "the problem's {role} {path} needs {name}, which was not found. Install "
                        "it ({install}).",
                        role=self.role.word,
                        path=self.path,
                        name=name,
                        install=install,
                    )
                )
        return self.fault(tr("does not build:\n{message}", message=excerpt(message, 12)))

    def run(
        self,
        job: Job,
        rigour: Rigour = Rigour.CONFIRMED,
        passes: Callable[[Outcome], bool] = lambda outcome: outcome.ended_well,
    ) -> Outcome:
        executor = self.executor
        outcome = executor.run(job, rigour, passes)
        faster = faster_than(executor.program.language)
        is_hopeless = outcome.verdict is Verdict.TLE and job.limits.seconds >= ROOMY.seconds
        if is_hopeless and faster and faster.is_installed():
            program = build(self._scope, self.source._replace(language=faster))
            self.executor = self._scope.executor(program)
            return self.executor.run(job, rigour, passes)
        return outcome

    def run_once(self, job: Job) -> Outcome:
        return self.executor.run(job, Rigour.FRESH)

    def failure(self, outcome: Outcome, where: str) -> ProblemError:
        cause = say(outcome.cause or Cause.EXIT_STATUS(status=0))
        stderr = outcome.measured.stderr
        said = f"\n{excerpt(stderr, 8, from_end=True)}" if stderr.strip() else ""
        return self.fault(
            tr("failed on {where}: {cause}{said}", where=where, cause=cause, said=said)
        )

    def fault(self, what: str) -> ProblemError:
        return ProblemError(
            tr(
                "the problem is at fault: its {role} {path} {what}",
                role=self.role.word,
                path=self.path,
                what=what,
            )
        )
