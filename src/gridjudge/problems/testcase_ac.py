"""The format of testcase.ac, after its testcase/FORMAT.en.md."""

import re
from pathlib import Path

from gridjudge.core.source import MIB
from gridjudge.problems.casefiles import read_case_file
from gridjudge.problems.folder import Draft, FolderProblem
from gridjudge.problems.helper import Helper
from gridjudge.problems.metadata import Metadata
from gridjudge.problems.problem import Case, Settings
from gridjudge.run.languages import CPP, PYPY, PYTHON, C, language_of
from gridjudge.run.runner import Limits
from gridjudge.run.sources import Source
from gridjudge.run.workshop import Workshop

_STANDARDS = {"cpp23": "gnu++2b", "cpp20": "gnu++20", "cpp17": "gnu++17", "cpp14": "gnu++14"}
_STANDARDS |= {"c11": "gnu11", "c99": "gnu99"}
# What Baekjoon grants a language: times the time, plus seconds; times the memory, plus MiB.
_ALLOWANCES = {
    "Python": (3, 2, 2, 32),
    "PyPy": (3, 2, 2, 128),
    "Java": (2, 1, 2, 16),
    "Kotlin": (2, 1, 2, 16),
    "JavaScript": (3, 2, 2, 0),
    "Go": (1, 2, 1, 512),
    "Rust": (1, 0, 1, 16),
}


def _programs(folder: Path, prefix: str) -> list[Path]:
    return sorted(p for p in folder.glob(f"{prefix}*") if language_of(p) or p.suffix == ".cs")


class TestcaseAc(FolderProblem):
    folder: Path

    @staticmethod
    def recognises(folder: Path) -> bool:
        return (folder / "metadata.yaml").is_file() or bool(_programs(folder, "correct"))

    def __init__(self, workshop: Workshop, folder: Path, settings: Settings) -> None:
        super().__init__(workshop, folder, settings)
        self._metadata = Metadata.read(folder / "metadata.yaml")
        self._seconds = (self._metadata.number("timeLimitMs") or 2000) / 1000
        self._mib = self._metadata.number("memoryLimitMb") or 512
        self._singles: list[Helper] = []

    def find_programs(self) -> None:
        references = self.runnable("reference", _programs(self.folder, "correct"))
        self.reference = next(iter(references), None)
        self.generators = self.runnable("generator", _programs(self.folder, "generator"))
        self._singles = self.runnable("generator", _programs(self.folder, "singlegen"))
        self.validators = [
            self.helper("validator", p) for p in _programs(self.folder, "validator.")
        ]
        self.checkers = [self.helper("checker", p) for p in _programs(self.folder, "checker.")]
        if self._metadata.values.get("isSpecialJudge") and not (
            self.checkers or self.settings.checker or self.settings.tolerance
        ):
            self.workshop.listener.warn(
                "the original problem takes several answers, but this folder has no checker: "
                "an answer other than the reference's is rejected"
            )

    def helpers(self) -> list[Helper]:
        return [*super().helpers(), *self._singles]

    def find_drafts(self) -> list[Draft]:
        if self._metadata.values.get("outputOnly"):
            return [(Case("no input", b"", b""), False)]
        names = sorted(path.name for path in self.folder.iterdir() if path.is_file())
        inputs = [name for name in names if ".in" in name or name.startswith("testcase")]
        cases = [
            Case(name, read_case_file(self.folder / name), b"")
            for name in inputs
            if not re.search(r"\.(out|ans)\b", name) and not language_of(Path(name))
        ]
        cases += self.workshop.map(
            lambda single: self.generated(single, []), self._singles, "Generating cases"
        )
        # A plain folder with a `correct.py` in it lands here too, and keeps its own cases.
        test = self.folder / "test"
        return [*map(self._with_answer, cases), *(self.drafts_in(test) if test.is_dir() else [])]

    def _with_answer(self, case: Case) -> Draft:
        for suffix in ".out", ".ans":
            name = case.name.replace(".in", suffix, 1) if ".in" in case.name else case.name + suffix
            if (self.folder / name).is_file():
                return case._replace(answer=read_case_file(self.folder / name)), True
        return case, False

    def source(self, path: Path) -> Source:
        source = super().source(path)
        is_own = path.resolve().parent == self.folder.resolve()
        tag = self._metadata.section("codes").values.get(path.name) if is_own else None
        if source.language is PYTHON and tag == "pypy3":
            return source._replace(language=PYPY)
        if source.language in (C, CPP):
            default = "cpp23" if source.language is CPP else "c11"
            return source._replace(standard=_STANDARDS.get(str(tag), _STANDARDS[default]))
        return source

    def own_limits(self, language: str) -> Limits:
        is_baekjoon = "acmicpc.net" in str(self._metadata.values.get("externalLink"))
        none = (1, 0, 1, 0)
        times, seconds, memories, mib = _ALLOWANCES.get(language, none) if is_baekjoon else none
        return Limits(
            self._seconds * times + seconds, int((self._mib * memories + mib) * MIB), 80 * MIB
        )

    def ask(self, checker: Helper, case: Case, output: bytes) -> str | None:
        """The site trims lines before its checkers see them, and some rely on that."""

        def trimmed(text: bytes) -> bytes:
            return b"\n".join(line.rstrip() for line in text.rstrip().split(b"\n"))

        return super().ask(checker, case._replace(answer=trimmed(case.answer)), trimmed(output))
