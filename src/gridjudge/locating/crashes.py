"""The line of a crash, from what the runtime said of it."""

import re

from gridjudge.core.messages import Spot
from gridjudge.locating.places import Place
from gridjudge.run.hints import crash_in
from gridjudge.run.program import Program

LONGEST_ERROR = 300


def places(program: Program, stderr: str) -> list[Place]:
    crash = crash_in(program, stderr)
    if not crash or not crash.line:
        return []
    error = crash.error[:LONGEST_ERROR]
    for pattern, spot in program.language.crashes.items():
        if re.search(pattern, crash.error):
            return [Place(crash.line, spot(error=error))]
    return [Place(crash.line, Spot.CRASH(error=error))]
