"""The folders and the standard streams of a run, as every back end has them."""

import os
import shutil
import sys
import tempfile
from collections.abc import Collection
from pathlib import Path
from typing import BinaryIO

from gridjudge.model.long_text import BLOCK, LongText, blocks
from gridjudge.model.units import MIB
from gridjudge.sandbox.confinement import Scratch
from gridjudge.sandbox.job import Job, Measurement, Stop
from gridjudge.sandbox.program import Program
from gridjudge.sandbox.quota import Quota
from gridjudge.storage import folders, system, text
from gridjudge.storage.spilling import blocks_of_file, spilled

_KEPT_OF_STDERR = 16_000
_ALL_OF_STDERR = 4 * MIB
_KEPT_OF_A_STOPPED_RUN = 4096
_NOT_ASCII = bytes(range(0x80, 0x100))


class Workspace:
    def __init__(self, program: Program, parent: Path) -> None:
        self._program = program
        self._home = Path(tempfile.mkdtemp(prefix="", dir=parent))
        self.scratch = Scratch(work=self._home / "work", tmp=self._home / "tmp")
        for folder in self.scratch:
            folder.mkdir()
        # Files, not pipes: none can fill up, and a flood never passes through the judge.
        self.stdin = _stream_file(self._home / "in")
        self.stdout = _stream_file(self._home / "out")
        self.stderr = _stream_file(self._home / "err")

    def set_up(self, job: Job) -> None:
        self.quota = Quota(self.scratch, job)
        work = self.scratch.work
        for name, content in job.files.items():
            (work / os.path.dirname(name)).mkdir(parents=True, exist_ok=True)
            if not name.endswith("/"):
                with open(work / name, "wb") as file:
                    file.writelines(blocks(content))
                (work / name).chmod(0o755)
        for path in self._program.working_files:
            if not (work / path.name).exists():  # a case's own file comes first
                _provide(path, work / path.name)
        for stream in self.stdin, self.stdout, self.stderr:
            stream.truncate(0)
            stream.seek(0)
        self.stdin.write(job.stdin)
        self.stdin.seek(0)

    def arguments(self, job: Job) -> list[str]:
        work = self.scratch.work
        return [*(os.path.join(work, name) for name in job.file_arguments), *job.arguments]

    def complete(
        self, job: Job, run: Measurement, kept_in_tmp: Collection[str] = ()
    ) -> Measurement:
        """Adds what the run wrote, and empties its folders."""
        work, tmp = self.scratch
        has_left_files = not (folders.is_empty(work) and folders.is_empty(tmp, kept_in_tmp))
        if has_left_files:
            self.quota.check()
        if self.quota.is_exceeded:
            run = run._replace(stop=Stop.SCRATCH)
        collected = job.collect(work) if job.collect else ""
        nesting = max(folders.empty(work), folders.empty(tmp, kept_in_tmp)) if has_left_files else 0
        written = size_of(self.stdout)
        is_cut_short = run.stop or written > job.limits.output
        held = _KEPT_OF_A_STOPPED_RUN if is_cut_short else written
        is_spilled = job.spills_output and held > BLOCK
        return run._replace(
            stdout=_read(self.stdout, 0, BLOCK if is_spilled else held),
            spilled=self._spilled_output() if is_spilled else None,
            stderr=self.error_text(_ALL_OF_STDERR if job.keeps_all_stderr else _KEPT_OF_STDERR),
            stdout_size=written,
            stderr_size=size_of(self.stderr),
            has_read_stdin=self.stdin.tell() > 0,
            nesting=nesting,
            collected=collected,
        )

    def _spilled_output(self) -> LongText:
        self.stdout.seek(0)
        return spilled(map(system.with_unix_line_ends, blocks_of_file(self.stdout)))

    def error_text(self, most: int = _KEPT_OF_STDERR) -> str:
        """All of standard error, or its start and its end."""
        if not (size := size_of(self.stderr)):
            return ""
        data = _read(self.stderr, 0, min(size, most))
        if size > most:
            half = most // 2
            # Half a character at a cut would make it all look like another encoding.
            start = data[:half].rstrip(_NOT_ASCII)
            end = _read(self.stderr, size - half, half).lstrip(_NOT_ASCII)
            data = start + b"\n...\n" + end
        return self._program.tidy_stderr(text.decode(data))

    def close(self) -> None:
        for stream in self.stdin, self.stdout, self.stderr:
            stream.close()
        folders.discard(self._home)  # the machine tries again when it closes


def size_of(stream: BinaryIO) -> int:
    return os.fstat(stream.fileno()).st_size


def _stream_file(path: Path) -> BinaryIO:
    if hasattr(os, "memfd_create"):
        return open(os.memfd_create(path.name), "r+b", buffering=0)
    return path.open("w+b", buffering=0)


def _read(stream: BinaryIO, offset: int, size: int) -> bytes:
    stream.seek(offset)
    return system.with_unix_line_ends(stream.read(size))


def _provide(path: Path, target: Path) -> None:
    if sys.platform != "win32":  # where a link needs special rights
        target.symlink_to(path)
    elif path.is_dir():
        shutil.copytree(path, target)
    else:
        shutil.copy(path, target)
