"""A problem's settings, read with errors that name the file and the key."""

import os
import reprlib
from collections.abc import Callable
from pathlib import Path
from typing import Any, Self

from gridjudge.core.decoding import MIB
from gridjudge.core.errors import ProblemError
from gridjudge.problems.casefiles import read_answer

LARGEST_FILE = 1 * MIB
LEAST_NUMBER, GREATEST_NUMBER = 1e-6, 1e9


class Metadata:
    def __init__(self, path: Path, values: object) -> None:
        self.path = path
        if not isinstance(values, dict | None):
            raise self.fault("expected keys with values")
        self.values: dict[Any, Any] = values or {}

    @classmethod
    def read(
        cls,
        path: Path,
        expand: Callable[[bytes], bytes] = bytes,
        parse: Callable[[str], object] | None = None,
        largest: int = LARGEST_FILE,
    ) -> Self:
        """As YAML, unless `parse` is given. A file that is absent says nothing."""
        empty = cls(path, None)
        if not os.path.lexists(path):
            return empty
        if os.path.isfile(path) and path.stat().st_size > largest:
            raise empty.fault(f"a settings file is {largest // MIB} MiB at most")
        text = expand(read_answer(path)).decode(errors="replace")
        if parse is None:
            from gridjudge.problems import safeyaml  # slow to import, and a puzzle does without it

            parse = safeyaml.load
        try:
            values = parse(text)
        except ValueError as error:
            raise empty.fault(str(error)[:200]) from None
        except RecursionError:
            raise empty.fault("its values are nested too deeply") from None
        return cls(path, values)

    def fault(self, cause: str) -> ProblemError:
        return ProblemError(f"the problem is at fault: {self.path}: {cause}")

    def section(self, key: str) -> "Metadata":
        if not isinstance(self.values.get(key), dict | None):
            raise self.fault(f"{key[:60]} must hold keys with values")
        return Metadata(self.path, self.values.get(key))

    def number(self, key: str, zero_is_unset: bool = False) -> float | None:
        value = self.values.get(key)
        if value is None:
            return None
        try:
            # To Python a truth value is a number, and YAML reads `yes` as one.
            if not isinstance(value, bool):
                number = float(value)
                if number == 0 and zero_is_unset:
                    return None
                if LEAST_NUMBER <= number < GREATEST_NUMBER:
                    return number
        except (TypeError, ValueError, OverflowError):
            pass
        raise self.fault(
            f"{key} must be a number from {LEAST_NUMBER:f} to {GREATEST_NUMBER:,.0f}, not "
            f"{reprlib.repr(value)[:60]}"
        )

    def words(self, key: str) -> list[str]:
        return words(self.values.get(key))


def words(value: object) -> list[str]:
    """A list of strings, or one string of words."""
    if isinstance(value, list):
        return list(map(str, value))
    return str(value or "").split()
