"""The loop that never ends, or where the time goes."""

from collections import Counter

from tree_sitter import Node

from gridjudge.debug.locate.copies import Copies
from gridjudge.debug.locate.crashes import one_for_each_line
from gridjudge.debug.locate.original import Original
from gridjudge.debug.locate.probes import Probed, Profile
from gridjudge.languages.base import CompileError
from gridjudge.languages.syntax import kinds
from gridjudge.languages.syntax.code import Code
from gridjudge.languages.syntax.nodes import above, parts
from gridjudge.model.case import Case
from gridjudge.model.errors import CannotJudgeError
from gridjudge.model.results import Location
from gridjudge.model.topics import Spot

TINY_INPUT = 1000
SECONDS_FOR_A_HANG = 0.5
LEAST_SECONDS = 0.3
MOST_SECONDS = 2
LEAST_MILLISECONDS = 20
MOST_OF_THE_TIME = 0.5
MUCH_OF_THE_TIME = 0.3
EARLY, LATE = 0.5, 0.75
"""As shares of a run."""


def locations(original: Original, case: Case) -> list[Location]:
    if not (code := original.code):
        return []
    limits = original.solution.limits
    is_a_hang = case.size < TINY_INPUT
    seconds = min(limits.seconds, SECONDS_FOR_A_HANG if is_a_hang else MOST_SECONDS)
    try:
        probed = Probed(Copies(original, code.dialect), code)
    except (CompileError, CannotJudgeError):
        return []
    profile = probed.profile(
        case, limits._replace(seconds=max(seconds, LEAST_SECONDS)), is_timed=True
    )
    if sum(profile.spent.values()) < LEAST_MILLISECONDS:
        return []
    stuck, hot = _stuck(code, profile), _hot(code, profile)
    return one_for_each_line(stuck + hot if is_a_hang else hot + stuck)


def _stuck(code: Code, profile: Profile) -> list[Location]:
    """The last loop to be entered, of those that began early and went round to the end."""
    going = {}
    for loop in code.all(kinds.LOOPS):
        entered, repeated = _last_entered(loop, profile), _last_repeated(loop, profile)
        if 0 < entered < EARLY * profile.clock and repeated > LATE * profile.clock:
            going[loop] = entered, repeated, loop.start_byte
    if not going:
        return []
    loop = max(going, key=going.__getitem__)
    return [Location.at(code.line_at(loop.start_byte), Spot.STUCK_LOOP())]


def _last_entered(loop: Node, profile: Profile) -> int:
    is_labelled = loop.parent and loop.parent.type == "labeled_statement"
    return profile.last_reached.get(loop.parent if loop.parent and is_labelled else loop, 0)


def _last_repeated(loop: Node, profile: Profile) -> int:
    body = loop.child_by_field_name("body")
    return max(
        (profile.last_reached.get(each, 0) for each in [body, *parts(body)] if each), default=0
    )


def _hot(code: Code, profile: Profile) -> list[Location]:
    """The innermost loop that takes most of the time, and the statement that takes the most."""
    total = sum(profile.spent.values())
    in_loops: Counter[Node] = Counter()
    for statement, spent in profile.spent.items():
        for each in statement, *above(statement):
            if each.type in kinds.LOOPS:
                in_loops[each] += spent
    found = []
    if slow := [loop for loop, spent in in_loops.items() if spent > MOST_OF_THE_TIME * total]:
        innermost = max(slow, key=lambda loop: loop.start_byte)
        spot = Spot.SLOW_LOOP(share=in_loops[innermost] / total)
        found.append(Location.at(code.line_at(innermost.start_byte), spot))
    hottest = max(profile.spent, key=profile.spent.__getitem__)
    share = profile.spent[hottest] / total
    if share > MUCH_OF_THE_TIME or not found:
        found.append(Location.at(code.line_at(hottest.start_byte), Spot.SLOW_LINE(share=share)))
    return found
