"""A `javac` that stays between builds. Once it is warm, a build takes a fraction of the time."""

from gridjudge.languages.base import Build, Source
from gridjudge.languages.java import archive
from gridjudge.sandbox.program import Resident

_ABNORMAL = 4
"""The status with which javac says that it has failed for a reason of its own."""
# With a small heap it stays within what the supervisor lets a resident runtime grow by.
_HEAP = ("-XX:+UseSerialGC", "-Xms24m", "-Xmn12m", "-Xss16m")


def compiler(java: str, source: Source, host: Build) -> Resident:
    """It takes the arguments of `javac` for each run."""
    # Its messages are parsed, and its class path is that of the real command.
    options = [*archive.options(source), *_HEAP, "-Dfile.encoding=UTF-8", "-Denv.class.path=."]
    command = [java, *options, "-cp", str(host.folder / "classes"), "gridjudge.Compiler"]
    return Resident(lambda _: command, 0, 0, declining_status=_ABNORMAL)
