"""How C++ is read and edited, where it differs from C."""

import re
from collections.abc import Sequence
from types import MappingProxyType

from gridjudge.languages.native.syntax import NativeDialect
from gridjudge.languages.syntax.dialect import Has
from gridjudge.languages.syntax.variables import Variable

_CONTAINER = re.compile("vector|list|set|map|deque|string")


class CppDialect(NativeDialect):
    grammar = "tree_sitter_cpp"
    lookalikes = (
        *NativeDialect.lookalikes,
        "min_element max_element",
        "lower_bound upper_bound",
        "greater less",
        "first second",
        "front back",
        "push_back push_front",
        "pop_back pop_front",
        "sort stable_sort reverse",
        "find rfind",
    )
    wider = MappingProxyType({**NativeDialect.wider, "stoi": "stoll"})
    empty_values = ("{}",)
    build_cost = 500
    largest_schema = 80_000

    def swap(self, one: str, other: str) -> str:
        return f"std::swap({one}, {other});"

    def maths(self, name: str, has: Has) -> str:
        return _standard(name, has)

    def length(self, variable: Variable) -> str | None:
        return f"{variable.name}.size()" if _CONTAINER.search(variable.sort) else None

    def sorts(self, array: Variable, lengths: Sequence[str], has: Has) -> list[str]:
        sort, name = _standard("sort", has), array.name
        if "vector" in array.sort:
            return [f"{sort}({name}.begin(), {name}.end());"]
        return [f"{sort}({name}, {name} + {length});" for length in lengths if array.sort == "[]"]

    def emptied(self, variable: Variable, has: Has) -> str | None:
        name, sort = variable.name, variable.sort
        if re.search("stack|queue", sort):
            return f"while (!{name}.empty()) {name}.pop();"
        is_an_array_of_them = "[][]" in sort
        if _CONTAINER.search(sort) and not is_an_array_of_them:
            return f"{name}.clear();"
        return super().emptied(variable, has)


def _standard(name: str, has: Has) -> str:
    return name if has(b"namespace std") else f"std::{name}"


DIALECT = CppDialect()
