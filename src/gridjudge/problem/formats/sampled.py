"""A problem of which nothing is known but some sample inputs, which lay beside its solutions."""

import re
from collections.abc import Sequence
from pathlib import Path

from gridjudge.languages.base import Language
from gridjudge.model.case import Case
from gridjudge.model.limits import Limits
from gridjudge.model.units import MIB
from gridjudge.problem.formats.base import Description
from gridjudge.problem.formats.casefiles import (
    Warn,
    read_answer,
    read_case_file,
    with_last_newline,
)
from gridjudge.storage import reads

_SECONDS = 10
_MEMORY = 1024 * MIB
_ANSWER_NAMES = {"input": "output", "입력": "출력", "in": "out"}


class Sampled(Description):
    def __init__(self, samples: Sequence[Path], warn: Warn) -> None:
        super().__init__(samples[0].parent, warn)
        self._inputs = {with_last_newline(read_case_file(path)): path for path in samples}

    def cases(self) -> list[Case]:
        return [Case(path.name, data) for data, path in self._inputs.items() if data.strip()]

    def saved_output(self, case: Case) -> bytes | None:
        path = self._inputs.get(case.input)
        if not path:
            return None
        name = re.sub("input|입력|in", lambda word: _ANSWER_NAMES[word[0]], path.name)
        output = path.with_name(name)
        is_there = output != path and reads.is_file(output) and not output.is_symlink()
        return read_answer(output) if is_there else None

    def limits(self, language: Language) -> Limits:
        return Limits(_SECONDS, _MEMORY)
