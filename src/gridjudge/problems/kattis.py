"""The ICPC and Kattis problem package: the legacy version and 2025-09, pass-fail problems."""

import math
import os
import re
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from gridjudge.core.errors import ProblemError, UsageError
from gridjudge.core.source import MIB
from gridjudge.problems.casefiles import find_cases, read_case_file
from gridjudge.problems.compare import Comparison
from gridjudge.problems.folder import Draft, FolderProblem
from gridjudge.problems.helper import Helper
from gridjudge.problems.metadata import Metadata, words
from gridjudge.problems.problem import Case, Settings
from gridjudge.run.languages import ToolchainError
from gridjudge.run.runner import Limits
from gridjudge.run.sources import Source, files_in
from gridjudge.run.workshop import Workshop

_UNSUPPORTED = {"scoring": "scored", "score": "scored", "interactive": "interactive"}
_UNSUPPORTED |= {"multi-pass": "multi-pass", "submit-answer": "submit-answer"}
_CODES = {"Python": "python3", "PyPy": "python3", "C++": "cpp"}
_TOLERANCES = {
    "float_tolerance": ("absolute", "relative"),
    "float_absolute_tolerance": ("absolute",),
    "float_relative_tolerance": ("relative",),
}


class KattisPackage(FolderProblem):
    folder: Path
    answers_are_outputs = False  # an answer file may be a mere hint for the validator

    @staticmethod
    def recognises(folder: Path) -> bool:
        return any(
            (folder / name).exists() for name in ("problem.yaml", "data/secret", "data/sample")
        )

    def __init__(self, workshop: Workshop, folder: Path, settings: Settings) -> None:
        super().__init__(workshop, folder, settings)
        self._metadata = metadata = Metadata.read(folder / "problem.yaml")
        for kind in metadata.words("type") + metadata.words("validation"):
            if kind in _UNSUPPORTED:
                raise UsageError(f"{folder}: {_UNSUPPORTED[kind]} problems are not supported")
        version = str(metadata.values.get("problem_format_version", "legacy"))
        self._is_legacy = version.startswith("legacy")
        self._limits = metadata.section("limits")
        if not settings.validator:  # one that the user names keeps its own conventions
            self.valid_statuses = (42,)
        self._accepted: list[Helper] = []
        self._seconds = 0.0

    def open(self) -> None:
        super().open()
        self._seconds = self.settings.seconds or self._stated_seconds() or self._derived_seconds()

    def _entries(self, *folders: str) -> list[Path]:
        found = (path for name in folders for path in sorted((self.folder / name).glob("[!.]*")))
        return [path for path in found if path.suffix not in (".h", ".hpp", ".md", ".yaml")]

    def find_programs(self) -> None:
        accepted = self._entries("submissions/accepted")
        self._accepted = self.runnable("reference", (p for p in accepted if not _is_python_2(p)))
        self._accepted.sort(key=lambda helper: helper.source.language.name not in ("C", "C++"))
        self.reference = next(iter(self._accepted), None)

        validators = self._entries("input_validators", "input_format_validators")
        self.validators = self.runnable("validator", validators)
        self.can_validate = len(self.validators) == len(validators)
        if self._is_legacy:
            is_custom = "custom" in self._metadata.words("validation")
            checkers = self._entries("output_validators") if is_custom else []
            if is_custom and not checkers:
                raise self._metadata.fault("validation is custom, but output_validators is empty")
        else:
            checkers = self._entries("output_validators")  # as drafts of this version had it
            checkers += [self.folder / "output_validator"] * bool(self._entries("output_validator"))
        self.checkers = [self.helper("output validator", path) for path in checkers]

    def program_of(self, path: Path) -> Path:
        """Among the package's submissions, a folder is one program."""
        submissions = (self.folder / "submissions").resolve()
        return next((p for p in path.parents if p.resolve().parent.parent == submissions), path)

    def source(self, path: Path) -> Source:
        source = super().source(path)
        place = Path(os.path.relpath(path.resolve(), self.folder.resolve())).as_posix()
        is_own, files = not place.startswith("../"), dict(source.files)
        if "validator" not in place.partition("/")[0]:
            code = _CODES.get(source.language.name, source.language.name.lower())
            extras = (self.folder / "include" / name for name in (code, "default"))
            if included := next((files_in(extra) for extra in extras if extra.is_dir()), None):
                # An included main file is a driver, which knows the submission by its own name.
                if source.main in included and path.is_file():
                    files[path.name] = files[source.main]
                files |= included
        files = (
            {name: self._with_constants(code) for name, code in files.items()} if is_own else files
        )
        return source._replace(files=files)

    def _with_constants(self, code: bytes) -> bytes:
        constants = self._metadata.section("constants").values

        def value(match: re.Match[bytes]) -> bytes:
            name, _, variant = match[1].decode().partition(".")
            found = constants.get(name)
            found = (found if isinstance(found, dict) else {"value": found}).get(variant or "value")
            return match[0] if found is None else str(found).encode()

        return re.sub(rb"\{\{([\w.]+)\}\}", value, code) if constants else code

    def find_drafts(self) -> list[Draft]:
        data, drafts = self.folder / "data", []
        for group in filter(Path.is_dir, [data / "sample", data / "secret"]):
            for name, path, answer in find_cases(group):
                options = self._options(path)
                files = files_in(path.with_suffix(".files")) or None
                case = Case(
                    f"{group.name}/{name}",
                    read_case_file(path),
                    answer or b"",
                    "",
                    tuple(words(options.get("args"))),
                    files,
                    options,
                )
                drafts.append((case, answer is not None))
        return drafts

    def _options(self, case: Path) -> dict[str, Any]:
        """A case's settings, and those that it inherits from the groups above it."""
        groups = [p for p in reversed(case.parents) if p.is_relative_to(self.folder / "data")]
        paths = [group / name for group in groups for name in ("testdata.yaml", "test_group.yaml")]
        options: dict[str, Any] = {}
        for path in filter(Path.is_file, [*paths, case.with_suffix(".yaml")]):
            values = Metadata.read(path, self._with_constants).values
            options |= {str(key).replace("_flags", "_args"): value for key, value in values.items()}
        return options

    def _flags(self, case: Case, key: str, name: str) -> list[str]:
        value = (case.options or {}).get(key)
        if isinstance(value, dict) and "flags" in value:
            value = value["flags"] if value.get("name", name) == name else None
        return words(value.get(name) if isinstance(value, dict) else value)

    def validator_arguments(self, validator: Helper, case: Case) -> Sequence[str]:
        if self.settings.validator:
            return ()
        return [
            *self._flags(case, "input_validator_args", validator.source.path.stem),
            *case.arguments,
        ]

    def _output_flags(self, case: Case, name: str) -> list[str]:
        return self._metadata.words("validator_flags") + self._flags(
            case, "output_validator_args", name
        )

    def comparison(self, case: Case) -> Comparison:
        flags = self._output_flags(case, "default")
        tolerances = dict.fromkeys(("absolute", "relative"), self.settings.tolerance)
        for flag, value in zip(flags, [*flags[1:], ""], strict=False):
            for kind in _TOLERANCES.get(flag, ()) if self.settings.tolerance is None else ():
                try:
                    tolerances[kind] = float(value)
                except ValueError:
                    raise self._metadata.fault(f"{flag} needs a number, not {value!r}") from None
        return Comparison(
            tolerances["absolute"],
            tolerances["relative"],
            ignores_case="case_sensitive" not in flags,
            minds_spaces="space_change_sensitive" in flags,
        )

    def ask(self, checker: Helper, case: Case, output: bytes) -> str | None:
        if self.settings.checker:
            return super().ask(checker, case, output)
        files = {"input": case.input, "answer": case.answer, "feedback/": b""}
        arguments = [*files, *self._output_flags(case, checker.source.path.stem)]
        outcome, message = checker.call(
            output, arguments, files, report="feedback/judgemessage.txt"
        )
        if outcome.status not in (42, 43):
            raise checker.failure(outcome, case.name)
        return (
            None if outcome.status == 42 else message.strip() or "the output validator rejects it"
        )

    def own_limits(self, language: str) -> Limits:
        memory, output = self._limits.number("memory") or 2048, self._limits.number("output") or 8
        return Limits(self._seconds, int(memory * MIB), int(output * MIB))

    def _stated_seconds(self) -> float | None:
        """In problem.yaml, or where DOMjudge keeps it for a legacy package."""
        for name, pattern in (".timelimit", rb""), ("domjudge-problem.ini", rb"timelimit\s*=\W*"):
            text = read_case_file(self.folder / name) if (self.folder / name).is_file() else b""
            if match := re.search(pattern + rb"(?P<seconds>\d+(?:\.\d+)?)", text):
                return self._limits.number("time_limit") or float(match["seconds"])
        return self._limits.number("time_limit")

    def _derived_seconds(self) -> float:
        """A multiple of the slowest accepted submission's time, rounded up."""
        if not self.reference:
            return Limits().seconds

        def slowest(helper: Helper) -> float:
            try:
                runs = [helper.call(c.input, c.arguments, c.files).outcome for c in self.fixed]
            except (ProblemError, ToolchainError) as error:
                self.workshop.listener.warn(f"not timed: {str(error).splitlines()[0]}")
                return 0
            return max((run.seconds for run in runs if not run.verdict), default=0)

        others = [helper for helper in self._accepted if helper is not self.reference]
        seconds = max(
            [self.reference_seconds, *self.workshop.map(slowest, others, "Setting the time limit")]
        )
        factor = self._limits.section("time_multipliers").number("ac_to_time_limit") or 2
        factor = (self._limits.number("time_multiplier") or 5) if self._is_legacy else factor
        step = self._limits.number("time_resolution") or 1
        return max(1, math.ceil(seconds * factor / step)) * step


def _is_python_2(path: Path) -> bool:
    return path.suffix == ".py" and bool(re.match(rb"#!.*python2", path.read_bytes()))
