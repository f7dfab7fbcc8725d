"""From a hunt's bugs to a fix, or else to suspects."""

from gridjudge.debug.bugs import Bug
from gridjudge.debug.causes import cause_mended
from gridjudge.debug.context import HuntContext
from gridjudge.debug.locate.crashes import one_for_each_line
from gridjudge.debug.locate.original import Original
from gridjudge.debug.repair import patch
from gridjudge.debug.repair.search import EditSearch, Score, Verified
from gridjudge.languages.syntax.edit import Edit
from gridjudge.model.results import Fix, FixDetails, Location
from gridjudge.model.topics import Note, Spot

MOST_SUSPECTS = 3
MOST_SCORES_LOOKED_AT = 50


def find_fix(
    context: HuntContext, original: Original | None, bugs: list[Bug]
) -> tuple[Fix | None, bool]:
    """An edit that has failed nothing, and whether it has passed enough to be called a fix.

    It adds locations, causes and notes to the bugs, even after Ctrl-C.
    """
    first = bugs[0]
    if not original or not original.code:
        first.notes.append(Note.CANNOT_FIX())
        return None, False
    if first.is_flaky and not first.locations:
        first.notes.append(Note.FLAKY_NOT_FIXED())
        return None, False
    search = EditSearch(context, original, original.code, bugs)
    found = None
    try:
        found = search.run()
    finally:
        if not found:
            suspects = _suspects(original, search)
            first.locations = one_for_each_line(first.locations + suspects)
            topic = Note.NO_FIX if search.budget.has_time() else Note.NO_FIX_IN_TIME
            first.notes.append(topic(edits=search.tried))
            if not suspects:
                first.notes.append(Note.NO_SUSPECT())
    return (_offer(original, found, bugs), found.is_enough) if found else (None, False)


def _offer(original: Original, found: Verified, bugs: list[Bug]) -> Fix:
    content = original.as_saved(found.data)
    lines = patch.changed_lines(original, found.data)
    spot = Spot.FIX if found.is_enough else Spot.CANDIDATE
    for bug in bugs:
        # A line that has more to say of itself says that.
        known = {each.line: each for each in bug.locations}
        changed = [known.get(line, Location.at(line, spot())) for line in lines]
        bug.locations = one_for_each_line(changed + bug.locations)
        if found.slip and found.is_enough and not bug.cause:
            bug.cause = cause_mended(found.slip, found.checked)
    is_unicode = original.encoding.startswith("utf")
    diff = patch.diff(original, content)
    saved_diff = diff.encode("utf-8" if is_unicode else original.encoding, "replace")
    return Fix(diff, tuple(lines), found.checked, FixDetails(content, saved_diff))


def _line_of(original: Original, edit: Edit) -> int:
    return patch.changed_lines(original, edit.applied(original.data))[0]


def _suspects(original: Original, search: EditSearch) -> list[Location]:
    failures, passes = len(search.evidence.failing), len(search.evidence.passing)

    def merit(score: Score) -> float:
        return score.fixed / failures - score.broken / max(passes, 1) + score.is_perfect

    locations = []
    for score in sorted(search.scores, key=merit, reverse=True)[:MOST_SCORES_LOOKED_AT]:
        spot = Spot.SUSPECT(
            failures=failures, passes=passes, mended=score.fixed, broken=score.broken
        )
        locations.append(Location.at(_line_of(original, score.edit), spot))
    return one_for_each_line(locations)[:MOST_SUSPECTS]
