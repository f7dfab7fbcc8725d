"""From a statement's lines to its constraints, and to all that those leave out."""

import re
from collections.abc import Sequence
from contextlib import suppress
from itertools import dropwhile, takewhile
from typing import NamedTuple

from gridjudge.model.errors import InputError
from gridjudge.model.messages import Message
from gridjudge.problem.constraints.constraints import parse
from gridjudge.problem.statements import bounds, examples
from gridjudge.problem.statements.draft import Draft
from gridjudge.problem.statements.examples import Call
from gridjudge.problem.statements.facts import Facts, NotUnderstoodError
from gridjudge.problem.statements.page import Line

MOST_LINES_OF_BOUNDS = 40
LONGEST_LINE_OF_BOUNDS = 300
LONGEST_SENTENCE = 1000

_BEFORE_THE_BOUNDS = re.compile(r"\W*(?:제한 ?(?:사항|조건)|Constraints)\W*")
_AFTER_THE_BOUNDS = re.compile(r"\W*(?:입출력|입력 ?예|출처|Follow[- ]?[uU]p|Note:|Seen this)")
_BEFORE_THE_EXAMPLES = re.compile(r"\W*(?:Example|입출력)")
_MAY_HAVE_LOST_A_POWER = re.compile(r"(?<![\d,.])(?:10[3-9]|101[0-8]|23[12])(?![\d,])")
_PROMISE = re.compile(
    r"(?i)guaranteed? (?:that|to (?:be|fit|have|exist))|(?:may|can) assume|generated (?:such|so)"
    r"|binary search tree|\bBST\b|n-ary"
)
_WHAT_IS_GIVEN = re.compile(
    r"(?i)\bgiven (.*?)(?:,? (?:return|find|and want|determine|partition|consider|count)\b|$)"
)
_NARROWING = re.compile(
    r"(?i)\b(?:sorted|distinct|unique|permutation|valid|acyclic|rooted|rotated)\b"
)
_AS_A_BOUND = {"sorted": "{} is sorted", "distinct": "{} are distinct", "unique": "{} are unique"}


class Reading(NamedTuple):
    constraints: list[str]
    """Their lines, as far as they were read."""
    left_out: list[str]
    """The statement's lines that were not understood, and what else the constraints lack."""


def read_bounds(lines: Sequence[Line], calls: Sequence[Call]) -> Reading:
    if not calls or calls[0].parameters == examples.CLASS_PARAMETERS:
        return Reading([], [Message("bounds are read only for a single function")])
    constraints, left_out = _constraints(lines, calls)
    inputs = [call.input for call in calls]
    return Reading(
        constraints, left_out or _objections(constraints, calls[0].parameters, inputs)[:1]
    )


def _constraints(lines: Sequence[Line], calls: Sequence[Call]) -> tuple[list[str], list[str]]:
    """Their lines, and what those leave out."""
    section = list(dropwhile(lambda line: not _BEFORE_THE_BOUNDS.fullmatch(line.text), lines))[1:]
    stated = [line.text for line in takewhile(_is_within_the_bounds, section)]
    if not 0 < len(stated) <= MOST_LINES_OF_BOUNDS:
        return [], [Message("no list of bounds was found")]
    columns = map(list, zip(*(call.arguments for call in calls), strict=True))
    facts = Facts(dict(zip(calls[0].parameters, columns, strict=True)))
    description = _description(lines)
    for line in *description, *stated:
        bounds.take_names(facts, line[:LONGEST_SENTENCE])

    # Copied as text, 10^5 becomes 105.
    has_powers = any("^" in line for line in stated)
    unread = stated
    for _ in range(2):  # a line may use a name that a later one gives
        unread = [line for line in unread if not _is_read(facts, line, has_powers)]
    promises = [each for each in description if not _is_kept(facts, each)]
    bounds.take_tree(facts, description)
    draft = Draft(facts)
    missing = [Message("no bounds were read for {part}", part=each) for each in draft.unbounded]
    unkept = [] if missing else draft.unkept
    left_out = [*unread, *unkept, *promises, *missing]
    return draft.lines, list(dict.fromkeys(left_out))


def _is_within_the_bounds(line: Line) -> bool:
    return not line.is_heading and not _AFTER_THE_BOUNDS.match(line.text)


def _is_read(facts: Facts, line: str, has_powers: bool) -> bool:
    if len(line) > LONGEST_LINE_OF_BOUNDS:
        return False
    if not has_powers and _MAY_HAVE_LOST_A_POWER.search(line):
        return False
    with suppress(NotUnderstoodError):
        bounds.read(facts, line)
        return True
    return False


def _description(lines: Sequence[Line]) -> list[str]:
    """Its sentences."""
    before = takewhile(lambda line: not _BEFORE_THE_EXAMPLES.match(line.text), lines)
    # A list of tags may come before it.
    texts = [line.text for line in before if not line.is_heading and "." in line.text]
    return [each[:LONGEST_SENTENCE] for text in texts for each in re.split(r"(?<=\.) ", text)]


def _is_kept(facts: Facts, sentence: str) -> bool:
    """Whether the facts hold all that it seems to promise. It may add to them."""
    if _PROMISE.search(sentence):
        return _is_read(facts, sentence, has_powers=False)
    given = _WHAT_IS_GIVEN.search(sentence)
    words = {word.lower() for word in _NARROWING.findall(given[1])} if given else set()
    if any("tree" in each for each in facts.words.values()):
        words -= {"rooted", "valid"}
    if not words:
        return True
    named = set(re.findall(r"\w+", sentence))
    lists = [name for name, values in facts.examples.items() if isinstance(values[0], list)]
    subject = ", ".join(name for name in lists if name in named or len(lists) == 1)
    if not words <= _AS_A_BOUND.keys() or re.search("descending|non-increasing", sentence):
        return False
    return all(_is_read(facts, _AS_A_BOUND[word].format(subject), True) for word in sorted(words))


def _objections(lines: Sequence[str], parameters: Sequence[str], inputs: list[bytes]) -> list[str]:
    """The examples are the one test of the reading."""
    try:
        constraints = parse("\n".join(lines), parameters)
    except InputError as error:
        return [Message("these constraints do not work: {cause}", cause=error.cause)]
    causes = filter(None, map(constraints.objection, inputs))
    return [Message("an example breaks these constraints: {cause}", cause=each) for each in causes]
