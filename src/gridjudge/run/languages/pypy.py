"""Python on PyPy, which starts slowly and then runs loops many times as fast."""

from types import MappingProxyType

from gridjudge.run.languages.base import Allowance
from gridjudge.run.languages.python import Python
from gridjudge.run.program import Build, Program


class PyPy(Python):
    name = "PyPy"
    suffixes = ()
    flag = "--pypy"
    tools = ("pypy3",)
    install = "PyPy (Debian: pypy3; Homebrew: pypy3)"
    settings = ("pypy*",)
    locate = ("-c", "import sys; print(sys.executable)")
    faster = ""
    baekjoon = Allowance(3, 2, 2, 128)
    site_tags = MappingProxyType({"pypy3": ""})
    # Its nursery is by default half the processor's last cache, which on a server is huge.
    env = MappingProxyType({"PYPY_GC_NURSERY": "4MB"})

    def refine(self, program: Program, build: Build) -> Program:
        return program  # it has no warm start, and its sets keep their order


LANGUAGE = PyPy()
