"""The lines of a solution that a report points at."""

from collections.abc import Sequence

from gridjudge.core.display import printable, shown_line, wrap
from gridjudge.core.facts import say
from gridjudge.core.language import tr
from gridjudge.core.results import Location
from gridjudge.locating.places import Place


def public(places: Sequence[Place]) -> tuple[Location, ...]:
    return tuple(
        Location(line, fact.topic.name.lower().replace("_", "-"), say(fact))
        for line, fact in places
    )


def terminal(places: Sequence[Place], lines: Sequence[str]) -> str:
    shown = []
    for line, fact in places:
        shown.append(
            tr("  line {line}: {code}", line=line, code=shown_line(lines[line - 1].strip()))
        )
        shown.append(wrap(printable(say(fact)), "    "))
    return "\n".join(shown)
