"""A remainder that was not taken, or that can be negative."""

import re
from collections.abc import Iterator

from gridjudge.languages.syntax import kinds
from gridjudge.languages.syntax.analysis import Analysis
from gridjudge.languages.syntax.edit import Edit, Fault, mends, replace
from gridjudge.languages.syntax.nodes import operand, operator, parent_type, parts, text
from gridjudge.model.slips import Slip

MOST_CONSTANTS = 3
MOST_MODULI = 5
_NAME_OF_A_MODULUS = re.compile(r"(?i)mod\w*|div")
_USUAL = ("1000000007", "10007", "1000000009", "1000000000", "998244353")


@mends(Slip.NO_MODULUS)
def edits(analysis: Analysis) -> Iterator[Edit]:
    taken = [
        node for node in analysis.all(kinds.BINARY | kinds.ASSIGNMENTS) if "%" in operator(node)
    ]
    moduli = {operand(parts(node)[-1]): 0.4 for node in taken if text(parts(node)[-1]) != "2"}
    named = filter(_NAME_OF_A_MODULUS.fullmatch, analysis.variables.by_name)
    moduli |= dict.fromkeys(named, 0.5)
    guesses = dict.fromkeys([*map(str, analysis.constants[:MOST_CONSTANTS]), *_USUAL], 0.01)
    fault = Fault.OVERFLOW if moduli else Fault.LOGIC
    for modulus, likelihood in list((moduli or guesses).items())[:MOST_MODULI]:
        for node in analysis.amounts:
            is_an_operand = parent_type(node) in kinds.BINARY and "<<" not in text(node.parent)
            if is_an_operand and node.type not in kinds.BINARY:
                continue
            share = 0.1 if parent_type(node) in kinds.SUBSCRIPTS else 1
            yield replace(node, f"{operand(node)} % {modulus}", likelihood * share, fault)
        for node in analysis.all(kinds.ASSIGNMENTS):
            if operator(node) in ("+=", "*=", "-="):
                target, value = text(parts(node)[0]), operand(parts(node)[-1])
                whole = f"{target} = ({target} {operator(node)[0]} {value}) % {modulus}"
                yield replace(node, whole, likelihood, fault)
    for node in taken:
        if node.type in kinds.BINARY and analysis.dialect.has_negative_remainders:
            modulus = operand(parts(node)[-1])
            likelihood = 0.6 if "-" in text(node) else 0.1
            yield replace(node, f"({text(node)} + {modulus}) % {modulus}", likelihood)
