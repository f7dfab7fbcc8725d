"""Bounds that are written in words, such as `All the values of nums are unique`."""

import re
from collections.abc import Callable

from gridjudge.problem.statements.alphabets import QUOTED, described_by
from gridjudge.problem.statements.comparisons import equal
from gridjudge.problem.statements.facts import Facts, NotUnderstoodError, Part

AND = re.compile(r",? (?:and|or) |, ?")


def read(facts: Facts, text: str) -> None:
    for pattern, take in _SENTENCES.items():
        if found := re.fullmatch(pattern, text):
            for part in _subjects(facts, found["subject"]):
                take(facts, part, found["rest"])
            return
    raise NotUnderstoodError


def _subjects(facts: Facts, text: str) -> list[Part]:
    text = re.sub(r"^(?:All|Both|The|Each)(?: of)?(?: the)? ", "", text)
    items = r"(?:values?|elements?|integers?|numbers?|strings?|words?|pairs?|characters?|tuples)"
    if (
        re.fullmatch(r"(?:given )?(?:points|positions|coordinates)", text)
        and len(facts.tables) == 1
    ):
        return facts.tables
    text = re.sub(
        rf"^(?:{items}|coordinates) (?:of|in) |^values (?=Node)| array$|^given ", "", text
    )
    if re.fullmatch(r"Node\.val|the (?:nodes in the )?tree", text):
        return list(map(Part, facts.nodes))
    if fields := re.fullmatch(rf"{items} [\[(](\w+(?:, ?\w+)+)[\])]", text):
        named = list(map(facts.part, AND.split(fields[1])))
        row = named[0]._replace(indexes=named[0].indexes[:-1])
        if set(facts.values(row.length)) != {len(named)}:
            raise NotUnderstoodError
        return [row]
    return list(map(facts.part, AND.split(text.removeprefix("pairs "))))


def _made_of(facts: Facts, part: Part, text: str) -> None:
    if re.fullmatch(r"(?:unique|distinct) (?:positive )?(?:values|integers|elements)", text):
        _distinct(facts, part, text)
        return
    part = facts.innermost(part)
    if facts.is_a_character(part):
        part = part._replace(indexes=part.indexes[:-1])
    if facts.type_of(part) is not str:
        raise NotUnderstoodError
    facts.letters[part] = described_by(text)


def _one_of(facts: Facts, part: Part, text: str) -> None:
    choices = re.findall(rf"{QUOTED}|-?\d+", text)
    is_only_choices = not re.sub(rf"{QUOTED}|-?\d+|\bor\b|[, ]", "", text)
    if facts.is_a_character(part) or not is_only_choices:
        _made_of(facts, part, text)
        return
    part = facts.innermost(part)
    values = [each[1:-1] if each[0] in "'\"" else int(each) for each in choices]
    if set(map(type, values)) != {facts.type_of(part)} or len(values) == 1:
        raise NotUnderstoodError
    facts.choices[part] = values


def _distinct(facts: Facts, part: Part, _: str) -> None:
    _add_word(facts, part, "distinct")


def _multiple(facts: Facts, part: Part, text: str) -> None:
    if facts.type_of(part) is not int:
        raise NotUnderstoodError
    facts.steps[part] = text


def _item_of(facts: Facts, part: Part, text: str) -> None:
    holder = facts.part(text)
    order = list(facts.examples)
    is_earlier = order.index(holder.parameter) < order.index(part.parameter)
    if not is_earlier or holder.indexes or facts.type_of(holder) is not list:
        raise NotUnderstoodError
    facts.sources[part] = holder.parameter


def _permutation_of(facts: Facts, part: Part, text: str) -> None:
    if part.indexes or facts.type_of(part) is not list:
        raise NotUnderstoodError
    _item_of(facts, part.item(), text)
    facts.permutations.add(part.item())
    facts.relations += equal((part.length,), (facts.part(text).length,), text)


def _sorted(facts: Facts, part: Part, text: str) -> None:
    _add_word(facts, part, "sorted descending" if "desc" in text else "sorted")
    if "strictly" in text:
        _add_word(facts, part, "distinct")


def _add_word(facts: Facts, part: Part, word: str) -> None:
    """It may be said of a list or of its items. But a row's own order is another matter."""
    whole = Part(part.parameter)
    is_of_a_row = word.startswith("sorted") and facts.type_of(whole.item()) is list
    if part not in (whole, whole.item()) or is_of_a_row or facts.type_of(whole) not in (list, str):
        raise NotUnderstoodError
    facts.words[whole].append(word)


_SUBJECT = r"(?P<subject>.+?) "
_IS = r"(?:is|are|will be) (?:all |both |pairwise )?"
_SENTENCES: dict[str, Callable[[Facts, Part, str], None]] = {
    rf"{_SUBJECT}(?:will )?(?:only )?(?:consists?|contains?|(?:is|are) (?:composed|made up))"
    r"(?: only)?(?: of)? (?P<rest>.+)": _made_of,
    rf"{_SUBJECT}{_IS}(?P<rest>distinct|unique)": _distinct,
    rf"{_SUBJECT}{_IS}(?P<rest>sorted|strictly increasing|(?:sorted )?in (?:an? )?(?:strictly )?"
    r"(?:ascending|increasing|non-decreasing|descending) order)": _sorted,
    rf"{_SUBJECT}{_IS}(?:an? )?(?P<rest>even|odd|multiple of \d+)"
    r"(?: integers?| numbers?)?": _multiple,
    rf"{_SUBJECT}(?:is in|equals to an element of) (?P<rest>\w+)": _item_of,
    rf"{_SUBJECT}is a permutation of (?P<rest>\w+)": _permutation_of,
    rf"{_SUBJECT}{_IS}(?:either |one of )?(?P<rest>.+)": _one_of,
}
