"""Solutions that talk to an interactor, by the rules of ICPC and Polygon on who failed first."""

from functools import partial
from pathlib import Path

from gridjudge.model.case import Case
from gridjudge.model.messages import Message
from gridjudge.model.topics import Cause, Note
from gridjudge.model.verdict import Verdict
from gridjudge.problem.adapters.base import Adapter, Exchange, Passes
from gridjudge.problem.compare import checkers
from gridjudge.problem.compare.checkers import ICPC_ACCEPTS
from gridjudge.problem.compare.tokens import shown
from gridjudge.problem.formats.base import Convention
from gridjudge.problem.formats.casefiles import LARGEST_CASE
from gridjudge.problem.programs import ROOMY, ProblemProgram
from gridjudge.sandbox.classify import Outcome, classify
from gridjudge.sandbox.conversation import Conversation, converse
from gridjudge.sandbox.executor import Executor, Rigour
from gridjudge.sandbox.job import Job, Stop


class InteractorAdapter(Adapter):
    """An outcome may be WA. Its output is what the interactor wrote for a checker."""

    is_interactive = True
    allows_redirection = False
    takes_long_answers = False

    def __init__(self, interactor: ProblemProgram) -> None:
        self._interactor = interactor
        self._is_icpc = interactor.convention is Convention.ICPC

    def run(
        self, executor: Executor, case: Case, job: Job, rigour: Rigour, passes: Passes
    ) -> Exchange:
        job = job._replace(weigh_exactly=rigour is Rigour.TIMED)
        exchange = self._exchange(executor, case, job)
        cause = exchange.outcome.cause
        if cause and cause.topic == Cause.CPU_TIME and rigour in (Rigour.CONFIRMED, Rigour.TIMED):
            return self._exchange(executor, case, job)  # time is noisy
        return exchange

    def _exchange(self, executor: Executor, case: Case, job: Job) -> Exchange:
        for_the_checker: list[bytes] = []

        def collect(folder: Path) -> str:
            for_the_checker.append(checkers.left_in(folder, "output", LARGEST_CASE))
            return checkers.judge_message(folder)

        talk = converse(
            (partial(executor.run, rigour=Rigour.FRESH), job),
            (
                partial(self._interactor.executor.run, rigour=Rigour.FRESH),
                self._job(case)._replace(collect=collect),
            ),
            self._accepts,
        )
        run = talk.solution.measured._replace(stdout=for_the_checker[0], has_read_stdin=True)
        if run.stop is Stop.TOLD or talk.silence:
            run = run._replace(stop=None, status=0)  # how it ended then was our doing
        own = classify(run, job.limits, executor.program.out_of_memory)
        return self._decide(talk, own, case)

    def _decide(self, talk: Conversation, own: Outcome, case: Case) -> Exchange:
        if talk.silence:
            stalled = own._replace(verdict=Verdict.TLE, cause=Cause.STALLED(seconds=talk.silence))
            return Exchange(stalled, talk.transcript, self._why_it_stalled(talk))
        has_failed_first = talk.was_cut_off and not own.ended_well
        if has_failed_first or self._accepts(talk.interactor):
            return Exchange(own, talk.transcript)
        objection = self._objection(talk.interactor, case)
        return Exchange(own._replace(verdict=Verdict.WA, cause=objection), talk.transcript)

    def _why_it_stalled(self, talk: Conversation) -> Message | None:
        if self._accepts(talk.interactor):
            return None  # it merely failed to end
        if first_line := talk.held_back.strip().partition(b"\n")[0]:
            return Note.NOT_FLUSHED(text=shown(first_line))
        return Note.PERHAPS_NOT_FLUSHED()

    def _job(self, case: Case) -> Job:
        if self._is_icpc:
            return checkers.icpc_job(self._interactor, case)
        files = {"input": case.input, "output": b"", "answer": case.answer}
        return Job(limits=ROOMY, files=files, file_arguments=tuple(files))

    def _accepts(self, interactor: Outcome) -> bool:
        if interactor.measured.status == ICPC_ACCEPTS:
            return True
        return interactor.ended_well and not self._is_icpc

    def _objection(self, outcome: Outcome, case: Case) -> Message:
        """It raises if the interactor has failed, and not objected."""
        is_icpc = self._is_icpc or outcome.measured.status == checkers.ICPC_REJECTS
        read = checkers.icpc_objection if is_icpc else checkers.testlib_objection
        said = read(self._interactor, case, outcome) or outcome.measured.stderr.strip()
        if said:
            return Cause.QUOTED(text=said[: checkers.LONGEST_MESSAGE])
        return Cause.INTERACTOR_REJECTS()
