"""Bounds that are written with signs, such as `1 <= k <= nums.length`."""

import re
from collections.abc import Iterator
from itertools import pairwise, product

from gridjudge.problem.statements.facts import PART, Facts, NotUnderstoodError, Part, Relation, Term

COMPARISON = re.compile(r"\s*(<=|>=|!=|==|=|<|>)\s*")
_TOKEN = re.compile(
    rf"(?P<call>(?:min|max)\()|(?P<part>{PART})|\d+(?:\.\d+)?|[-+*/^(), ]", re.ASCII
)
_COMMA_OUTSIDE_BRACKETS = re.compile(r",\s*(?![^(\[]*[)\]])")


def chain(facts: Facts, text: str, line: str) -> Iterator[Relation]:
    """Such as `1 <= m, n <= 100`."""
    if re.search(r"[Nn]ode\.val", text):
        text = re.sub(r"[Nn]ode\.val", ", ".join(f"{name}[i]" for name in facts.nodes), text)
    pieces = COMPARISON.split(text)
    sides, signs = pieces[::2], pieces[1::2]
    name_lengths(facts, sides, signs)
    is_ordered = signs != ["!="]
    terms = [
        [_term(facts, each, is_ordered) for each in _COMMA_OUTSIDE_BRACKETS.split(side)]
        for side in sides
    ]
    for index, sign in enumerate(signs):
        if sign == "!=" and 0 < index < len(signs) - 1:  # as in `1 <= a != b <= n`
            yield from _related(terms[index - 1], signs[index - 1], terms[index + 1], line)
            yield from _related(terms[index], signs[index + 1], terms[index + 2], line)
    for (lefts, rights), sign in zip(pairwise(terms), signs, strict=True):
        yield from _related(lefts, sign, rights, line)


def _related(lefts: list[Term], sign: str, rights: list[Term], line: str) -> Iterator[Relation]:
    for left, right in product(lefts, rights):
        if sign in ("=", "=="):
            yield from equal(left, right, line)
        elif sign.startswith(">"):
            yield Relation(right, sign.replace(">", "<"), left, line)
        else:
            yield Relation(left, sign, right, line)


def equal(one: Term, other: Term, line: str) -> list[Relation]:
    if one == other:
        return []
    return [Relation(one, "<=", other, line), Relation(other, "<=", one, line)]


def name_lengths(facts: Facts, sides: list[str], signs: list[str]) -> None:
    """`n == nums.length` gives a length a name, unless `n` is a parameter."""
    for pair, sign in zip(pairwise(sides), signs, strict=True):
        for name, other in (pair, pair[::-1]) if sign in ("=", "==") else ():
            is_new = name not in facts.examples and name not in facts.names
            if is_new and name.isascii() and name.isidentifier() and other.endswith(".length"):
                facts.names[name] = facts.part(other)


def _term(facts: Facts, text: str, is_ordered: bool) -> Term:
    text = re.sub(r"(?<=\d) x (?=\d)", " * ", text.strip()).replace("floor(", "(")
    tokens = list(_TOKEN.finditer(text))
    if not tokens or "".join(token[0] for token in tokens) != text:
        raise NotUnderstoodError
    term = tuple(facts.part(each[0]) if each["part"] else each[0] for each in tokens)
    parts = [each for each in term if isinstance(each, Part)]
    if len(term) == 1 and parts and facts.type_of(parts[0]) is str:
        return (parts[0].length,) if is_ordered else term  # as in `1 ≤ word ≤ 100`
    if any(facts.type_of(part) not in (int, float) for part in parts):
        raise NotUnderstoodError
    return term if parts else (text,)
