"""YAML settings, read with errors that name the file and the key."""

from collections.abc import Callable
from pathlib import Path
from typing import Any, Self

import yaml

from gridjudge.core.errors import ProblemError
from gridjudge.problems.casefiles import read_case_file


class Metadata:
    def __init__(self, path: Path, values: object) -> None:
        self.path = path
        if not isinstance(values, dict | None):
            raise self.fault("expected keys with values")
        self.values: dict[Any, Any] = values or {}

    @classmethod
    def read(cls, path: Path, expand: Callable[[bytes], bytes] = bytes) -> Self:
        """A file that is absent says nothing."""
        text = expand(read_case_file(path)).decode(errors="replace") if path.exists() else ""
        try:
            return cls(path, yaml.safe_load(text))
        except (yaml.YAMLError, ValueError, RecursionError) as error:
            mark = getattr(error, "problem_mark", None)
            place = f"line {mark.line + 1}, column {mark.column + 1}: " if mark else ""
            raise cls(path, None).fault(f"{place}{getattr(error, 'problem', error)}") from None

    def fault(self, cause: str) -> ProblemError:
        return ProblemError(f"the problem is at fault: {self.path}: {cause}")

    def section(self, key: str) -> "Metadata":
        if not isinstance(self.values.get(key), dict | None):
            raise self.fault(f"{key} must hold keys with values")
        return Metadata(self.path, self.values.get(key))

    def number(self, key: str) -> float | None:
        if (value := self.values.get(key)) is None:
            return None
        try:
            if 0 < float(value) < 1e9:
                return float(value)
        except (TypeError, ValueError):
            pass
        raise self.fault(f"{key} must be a number above 0, not {value!r}")

    def words(self, key: str) -> list[str]:
        return words(self.values.get(key))


def words(value: object) -> list[str]:
    """A list of strings, or one string of words."""
    return list(map(str, value)) if isinstance(value, list) else str(value or "").split()
