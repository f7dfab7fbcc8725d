"""The back end for Linux and macOS: the judge's end of a supervisor."""

import contextlib
import functools
import marshal
import os
import signal
import socket
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import Any, BinaryIO

from gridjudge.core.decoding import MIB
from gridjudge.core.errors import CannotJudgeError
from gridjudge.run import folders
from gridjudge.run.job import LARGEST_FILE, Job, Link, Measurement, Stop
from gridjudge.run.program import Fork, Memory, Program, Resident, in_authors_names
from gridjudge.run.sandbox import INTERPRETER, Confinement, Scratch, installation

SUPERVISOR = Path(os.path.abspath(__file__)).with_name("supervisor")
_TOO_SMALL_TO_GUESS = 32 * MIB
_KEPT_OF_STDERR = 16_000
_ALL_OF_STDERR = 4 * MIB
_KEPT_OF_A_STOPPED_RUN = 4096


class SupervisedRunner:
    def __init__(
        self, program: Program, hash_seed: int, parent: Path, confinement: Confinement | None
    ) -> None:
        self._program = program
        self._command = functools.cache(self._spell_command)
        self._home = Path(tempfile.mkdtemp(prefix="", dir=parent))
        self._scratch = Scratch(work=self._home / "work", tmp=self._home / "tmp")
        for folder in self._scratch:
            folder.mkdir()
        # Files, not pipes: none can fill up, and a flood never passes through the judge.
        self._stdin = _memory_file(self._home / "in")
        self._stdout = _memory_file(self._home / "out")
        self._stderr = _memory_file(self._home / "err")

        prefix: list[str] = []
        self._mount_points: set[str] = set()
        if confinement:
            visible = program.visible | _needed_by_the_supervisor()
            prefix, self._mount_points = confinement.prefix(self._scratch, visible, program.cwd)
        self._channel, far_end = socket.socketpair()
        with far_end:
            self._process = subprocess.Popen(
                [*prefix, *_supervisor_command(program, far_end.fileno())],
                stdin=self._stdin,
                stdout=self._stdout,
                stderr=self._stderr,
                pass_fds=[far_end.fileno()],
                cwd=program.cwd or self._scratch.work,
                env=_environment(self._scratch, hash_seed) | dict(program.env),
                start_new_session=True,  # Ctrl-C reaches the judge alone, which then hangs up
            )

    def run(self, job: Job, warm: bool) -> Measurement:
        try:
            self._set_up(job)
            reply = self._exchange(self._request(job, warm), job.link)
            collected = job.collect(self._scratch.work) if job.collect else ""
            nesting = max(
                folders.empty(self._scratch.work),
                folders.empty(self._scratch.tmp, keep=self._mount_points),
            )
        except OSError as error:
            raise CannotJudgeError(f"its scratch folder failed: {error}") from None

        stop = Stop(reply["stop"]) if reply["stop"] else None
        if reply["status"] == -signal.SIGXFSZ:
            stop = Stop.OUTPUT
        written = _size(self._stdout)
        is_cut_short = stop or written > job.limits.output
        kept = _KEPT_OF_A_STOPPED_RUN if is_cut_short else written
        return Measurement(
            status=reply["status"],
            stop=stop,
            seconds=reply["seconds"],
            peak=reply["peak"],
            stack=reply["stack"],
            stdout=os.pread(self._stdout.fileno(), kept, 0),
            stderr=self._read_stderr(_ALL_OF_STDERR if job.keeps_all_stderr else _KEPT_OF_STDERR),
            stdout_size=written,
            stderr_size=_size(self._stderr),
            has_read_stdin=self._stdin.tell() > 0,
            nesting=nesting,
            collected=collected,
        )

    def _set_up(self, job: Job) -> None:
        work = self._scratch.work
        for name, content in job.files.items():
            (work / os.path.dirname(name)).mkdir(parents=True, exist_ok=True)
            if not name.endswith("/"):
                (work / name).write_bytes(content)
                (work / name).chmod(0o755)
        for path in self._program.working_files:
            if not (work / path.name).exists():  # a case's own file comes first
                (work / path.name).symlink_to(path)
        for stream in self._stdin, self._stdout, self._stderr:
            stream.truncate(0)
            stream.seek(0)
        os.pwrite(self._stdin.fileno(), job.stdin, 0)

    def _request(self, job: Job, warm: bool) -> dict[str, object]:
        memory = Memory(job.limits.memory, job.roomy_heap, job.shallow_stack)
        paths = [f"{self._scratch.work}/{name}" for name in job.file_arguments]
        return {
            "command": self._command(memory, warm),
            "is_resident": warm and _stays(self._program.warm_start),
            "arguments": [*paths, *job.arguments],
            "seconds": job.limits.seconds,
            "memory": job.limits.memory,
            "output": job.limits.output,
            "file_size": max(job.limits.output + 1, LARGEST_FILE),
            "weigh_exactly": job.weigh_exactly or job.limits.memory < _TOO_SMALL_TO_GUESS,
            "piped": self._program.reopens_stdout and not job.link,
            "is_linked": job.link is not None,
            "may_sleep": bool(job.link and job.link.may_sleep),
        }

    def _spell_command(self, memory: Memory, warm: bool) -> list[str]:
        start = self._program.warm_start if warm else self._program
        return list(start.command(memory)) if isinstance(start, Program | Resident) else []

    def _exchange(self, request: dict[str, object], link: Link | None) -> dict[str, Any]:
        try:
            self._send(request)
            reply = self._follow(link) if link else self._channel.recv(256)
            # Plain words, since nothing that comes out of the sandbox is unmarshalled.
            status, seconds, peak, stack, stop = reply.decode().split(",")
        except (OSError, ValueError):
            reason = self._read_stderr().strip() or "it was killed"
            raise CannotJudgeError(
                f"the process that supervises the runs has stopped: {reason}"
            ) from None
        return {
            "status": int(status),
            "seconds": float(seconds),
            "peak": int(peak),
            "stack": int(stack),
            "stop": stop,
        }

    def _send(self, request: dict[str, object] | str) -> None:
        message = marshal.dumps(request)
        self._channel.sendall(len(message).to_bytes(4) + message)

    def _follow(self, link: Link) -> bytes:
        """Hands over the pipes, and passes on signs of life until the reply comes."""
        socket.send_fds(self._channel, [b"."], [link.stdin, link.stdout])
        is_told = False
        self._channel.settimeout(0.01)
        try:
            while True:
                if link.must_stop.is_set() and not is_told:
                    is_told = True
                    self._send("stop")
                with contextlib.suppress(TimeoutError):
                    data = self._channel.recv(4096)
                    link.on_life()
                    if not data or data.lstrip(b"."):
                        return data.lstrip(b".")
        finally:
            self._channel.settimeout(None)

    def _read_stderr(self, most: int = _KEPT_OF_STDERR) -> str:
        """All of it, or its start and its end."""
        descriptor, size = self._stderr.fileno(), _size(self._stderr)
        if not size:
            return ""
        data = os.pread(descriptor, min(size, most), 0)
        if size > most:
            half = most // 2
            data = data[:half] + b"\n...\n" + os.pread(descriptor, half, size - half)
        text = data.decode(errors="replace")
        if build := self._program.build:
            return in_authors_names(text, build.source, build.folder)
        return text

    def interrupt(self) -> None:
        with contextlib.suppress(OSError):
            self._channel.shutdown(socket.SHUT_RDWR)

    def close(self) -> None:
        self.interrupt()
        # On that, the supervisor ends all that it started, and then itself.
        try:
            self._process.wait(5)
        except subprocess.TimeoutExpired:
            self._process.kill()
            self._process.wait()
        self._channel.close()
        for stream in self._stdin, self._stdout, self._stderr:
            stream.close()
        with contextlib.suppress(OSError):  # the machine tries again when it closes
            folders.remove(self._home)


def _stays(start: Fork | Resident | None) -> bool:
    if isinstance(start, Fork):
        return start.stays and sys.platform == "linux"
    return isinstance(start, Resident)


def _supervisor_command(program: Program, channel: int) -> list[str]:
    boot = [str(SUPERVISOR / "boot.py"), str(channel)]
    if isinstance(warm := program.warm_start, Fork):
        # With the same options as a fresh run, since a fork of it stands in for one.
        return [INTERPRETER, "-B", *boot, warm.script, *warm.preloaded]
    return [INTERPRETER, "-B", "-I", "-S", *boot]


def _needed_by_the_supervisor() -> set[Path]:
    needed = {SUPERVISOR, *installation(Path(INTERPRETER))}
    library = Path(os.path.abspath(sys.base_prefix))
    if library not in (Path.home(), Path("/")):
        needed.add(library)
    return needed


def _environment(scratch: Scratch, hash_seed: int) -> dict[str, str]:
    return {
        "HOME": str(scratch.tmp),
        "TMPDIR": str(scratch.tmp),
        "LANG": "en_US.UTF-8" if sys.platform == "darwin" else "C.UTF-8",
        "PYTHONHASHSEED": str(hash_seed),
    }


def _memory_file(path: Path) -> BinaryIO:
    if hasattr(os, "memfd_create"):
        return open(os.memfd_create(path.name), "r+b", buffering=0)
    stream = path.open("w+b", buffering=0)
    path.unlink()
    return stream


def _size(stream: BinaryIO) -> int:
    return os.fstat(stream.fileno()).st_size
