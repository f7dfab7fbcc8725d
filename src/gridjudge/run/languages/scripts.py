"""A folder with `build` and `run` scripts of its own, as problem packages have."""

from gridjudge.core.language import tr
from gridjudge.run.languages.base import Language
from gridjudge.run.program import Build, Memory, Source


class Scripts(Language):
    name = tr("build and run scripts")
    code = ""
    suffixes = ()
    tools = ("sh",)
    install = tr("a POSIX shell")
    self_test = ""

    def build_command(self, source: Source, standard: str) -> list[str]:
        return [self.toolchain[0], "-c", "test ! -e build || ./build && test -x run"]

    def run_command(self, build: Build, memory: Memory) -> list[str]:
        return [build.main]


LANGUAGE = Scripts()
