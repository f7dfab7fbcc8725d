"""All that can be said of where one solution fails."""

import time
from collections.abc import Sequence
from functools import cached_property

from gridjudge.debug.locate import crashes
from gridjudge.debug.locate.crashes import one_for_each_line
from gridjudge.debug.locate.original import Original
from gridjudge.debug.locate.sanitizers import Sanitized
from gridjudge.model.case import Case
from gridjudge.model.messages import Message
from gridjudge.model.results import Location
from gridjudge.model.topics import Note, Notice
from gridjudge.model.verdict import Verdict
from gridjudge.problem.attempt import Attempt

SECONDS_FOR_PASSES = 3
SECONDS_BEFORE_A_HANG = 1


class Locator:
    def __init__(self, original: Original) -> None:
        self._original = original
        self._program = original.program
        self._has_sanitizers = original.program.language.has_sanitizers

    def reported_by(self, failure: Attempt) -> list[Location]:
        """What the run itself told. This runs nothing. The sanitizers will tell more."""
        if failure.verdict is not Verdict.RE or self._has_sanitizers:
            return []
        return self._in_the_file(crashes.locations(self._program, failure.outcome.measured.stderr))

    def locations(self, failure: Attempt) -> list[Location]:
        """Best first."""
        found = self.reported_by(failure)
        if self._original.problem.adapter.is_interactive:
            return found  # the other ways run it on its input alone
        is_over_a_limit = failure.verdict.is_over_a_limit
        if self._has_sanitizers and self._sanitized:
            limit = [SECONDS_BEFORE_A_HANG] if is_over_a_limit else []
            found += self._sanitized.locations(failure.case, *limit)
        if self._has_sanitizers and not found and not is_over_a_limit:
            from gridjudge.debug.locate import unset  # which needs tree-sitter

            found += unset.locations(self._original, failure.case)
        if is_over_a_limit:
            from gridjudge.debug.locate import loops  # which needs tree-sitter

            found += loops.locations(self._original, failure.case)
        return self._in_the_file(one_for_each_line(found))

    @property
    def notes(self) -> list[Message]:
        """On the last call of `locations`."""
        if self._original.problem.adapter.is_interactive:
            return []
        are_missing = self._has_sanitizers and not (self._sanitized and self._sanitized.has_worked)
        return [Note.NO_SANITIZERS()] if are_missing else []

    def warn_of_undefined_behaviour(self, passed: Sequence[Case]) -> None:
        if not self._has_sanitizers or not passed or self._original.problem.adapter.is_interactive:
            return
        scope, sanitized = self._original.problem.scope, self._sanitized
        deadline = time.monotonic() + SECONDS_FOR_PASSES
        for case in passed:
            if not sanitized or time.monotonic() > deadline:
                break
            if found := self._in_the_file(sanitized.locations(case, SECONDS_FOR_PASSES)):
                scope.warn(Notice.UNDEFINED_BEHAVIOUR(line=found[0].line, what=found[0].detail))
                return
        for note in self.notes:
            scope.warn(note)

    @cached_property
    def _sanitized(self) -> Sanitized | None:
        return Sanitized.of(self._original.solution)

    def _in_the_file(self, locations: list[Location]) -> list[Location]:
        return [
            location for location in locations if 1 <= location.line <= len(self._original.lines)
        ]

    def close(self) -> None:
        if sanitized := vars(self).get("_sanitized"):
            sanitized.close()
