"""A counterexample with nothing in it that gives the line away."""

from gridjudge.model.results import Counterexample
from gridjudge.model.verdict import Verdict


def as_a_hint(found: Counterexample) -> Counterexample:
    found.locations, found.details.source = (), ()
    if found.verdict is Verdict.RE:
        found.message = found.details.cause or ""
        found.details.stderr = ""  # a crash report names its lines
    return found
