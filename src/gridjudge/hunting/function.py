"""Runs a Python function as if it were a program: each call in a fork, so it can be stopped."""

import os
import select
import signal
import sys
import time
import traceback
import warnings
from collections.abc import Callable, Mapping, Sequence
from typing import NoReturn

from gridjudge.run.runner import Limits, Outcome


class FunctionRunner:
    is_warm = False

    def __init__(self, function: Callable[[str], object]) -> None:
        self._function = function

    def run(
        self,
        stdin: bytes,
        limits: Limits,
        arguments: Sequence[str] = (),
        files: Mapping[str, bytes] | None = None,
        fresh: bool = False,
    ) -> Outcome:
        reader, writer = os.pipe()
        with warnings.catch_warnings(action="ignore"):  # newer Pythons warn of any other thread
            pid = os.fork()
        if not pid:
            self._call(stdin, limits, writer)
        os.close(writer)
        # The child's own timer counts CPU time. This one is for a function that sleeps.
        deadline, said, has_ended = time.monotonic() + 4 * limits.seconds + 1, [], False
        try:
            while (
                not has_ended
                and select.select([reader], [], [], max(0, deadline - time.monotonic()))[0]
            ):
                said.append(os.read(reader, 1 << 16))
                has_ended = not said[-1]
        finally:
            os.close(reader)
            os.kill(pid, signal.SIGKILL)
            _, status, usage = os.wait4(pid, 0)

        reply, seconds = b"".join(said), usage.ru_utime + usage.ru_stime
        if not has_ended or os.waitstatus_to_exitcode(status) == -signal.SIGPROF:
            return Outcome(
                "TLE", f"it took more than {limits.seconds:g} s", b"", "", seconds=seconds
            )
        if reply.startswith(b"="):
            return Outcome(None, "", reply[1:], "", seconds=seconds)
        detail = "it raised an exception" if reply else "it ended its process"
        return Outcome("RE", detail, b"", reply[1:].decode(), 1, seconds)

    def _call(self, stdin: bytes, limits: Limits, writer: int) -> NoReturn:
        try:
            with open(writer, "wb") as pipe, open(os.devnull, "r+") as nothing:
                for descriptor in range(3):
                    os.dup2(nothing.fileno(), descriptor)
                sys.stdin = sys.stdout = sys.stderr = nothing
                signal.signal(signal.SIGPROF, signal.SIG_DFL)
                signal.setitimer(signal.ITIMER_PROF, limits.seconds)
                try:
                    answer = self._function(stdin.decode(errors="replace"))
                    reply = b"=" + (answer if isinstance(answer, bytes) else str(answer).encode())
                except BaseException:
                    reply = b"!" + traceback.format_exc(-20).encode(errors="replace")
                pipe.write(reply)
        finally:
            os._exit(0)
