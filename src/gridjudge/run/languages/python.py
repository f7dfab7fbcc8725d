"""Python, on the interpreter that runs gridjudge."""

import ast
import re
import warnings
from pathlib import Path
from types import MappingProxyType

from gridjudge.core.decoding import wide_encoding
from gridjudge.core.messages import Note
from gridjudge.run.languages.base import Allowance, Language, Sign, ToolchainError
from gridjudge.run.program import Build, Fork, Memory, Program, Source
from gridjudge.run.sandbox import INTERPRETER

LARGEST_STUDIED = 200_000
"""A longer source is not parsed here: it runs fresh, under every hash seed."""
_CHECK_SYNTAX = (
    "import sys; sys.tracebacklimit = 0; "
    "name = sys.argv[1]; compile(open(name, 'rb').read(), name, 'exec')"
)
_DECLARED_ENCODING = re.compile(rb"\A(?:.*\n)?[ \t]*#.*coding[:=][ \t]*([-\w.]+)")
# With these a program could tell a fork from a fresh start.
_INTROSPECTS = re.compile(
    rb"\b(?:modules|_getframe|inspect|traceback|gc|ctypes|weakref|__del__|RecursionError"
    rb"|orig_argv|tracemalloc|getrusage|excepthook|__main__\s+import|import\s+__main__)\b"
)
# Importing one of these has no effect beyond the import, so it can be done once for all runs.
_PRELOADABLE = (
    "array bisect collections copy dataclasses decimal enum fractions functools heapq io "
    "itertools math operator os pprint queue random re string sys threading time typing"
)
_BLIND_TO_ORDER = ("add", "discard", "remove", "clear", "update", "issubset", "issuperset")


class Python(Language):
    name = "Python"
    code = "python3"
    suffixes: tuple[str, ...] = (".py", ".py3")
    tools: tuple[str, ...] = (INTERPRETER,)
    install = "Python"
    self_test = "print(2 * int(input()))"
    settings: tuple[str, ...] = ("python3*",)
    faster = "pypy"
    signs = (
        Sign(r"No module named '(.+?)'", Note.MISSING_IMPORT),
        Sign(r"Missing parentheses in call to 'print'|name '(?:raw_input|xrange)'", Note.PYTHON_2),
        Sign(r"(?m)^FileNotFoundError", Note.MISSING_FILE),
        Sign(r"(?m)^RecursionError", Note.RECURSION_LIMIT),
        Sign(r"(?m)^EOFError", Note.READS_TOO_MUCH),
    )
    out_of_memory = r"(?m)^(?:[\w.]+\._Array)?MemoryError(?:: .*)?\n?\Z"
    crash_place = r'(?s).*File "(?P<file>[^"/<]+)", line (?P<line>\d+)'  # the last one
    baekjoon = Allowance(3, 2, 2, 32)
    site_tags = MappingProxyType({"python3": ""})
    entry_file = "__main__.py"

    def build_command(self, source: Source, standard: str) -> list[str]:
        return [self.toolchain[0], "-I", "-S", "-c", _CHECK_SYNTAX, source.main]

    def run_command(self, build: Build, memory: Memory) -> list[str]:
        return [self.toolchain[0], "-B", build.main]

    def main_name(self, path: Path, code: bytes) -> str:
        return "main.py"

    def decode(self, code: bytes) -> bytes:
        if not wide_encoding(code[:4]) and _is_as_declared(code):
            return code
        code = super().decode(code)
        if declared := _DECLARED_ENCODING.match(code):
            return code[: declared.start(1)] + b"utf-8" + code[declared.end(1) :]
        return code

    def check(self, source: Source) -> None:
        if re.match(rb"#!.*(?:python|pypy)2", source.files[source.main]):
            raise ToolchainError("its first line asks for Python 2, which is not supported")

    def refine(self, program: Program, build: Build) -> Program:
        source = build.source
        trees = [_parse(source.files[name]) for name in source.units]
        program = program._replace(depends_on_hash_seed=any(map(_may_see_hash_order, trees)))
        # With several files, one could have the name of a module that the supervisor has loaded.
        is_alone = len(trees) == 1 and not program.reopens_stdout
        if is_alone and trees[0] and not _INTROSPECTS.search(source.files[source.main]):
            return program._replace(warm_start=Fork(build.main, _leading_imports(trees[0])))
        return program


def _is_as_declared(code: bytes) -> bool:
    declared = _DECLARED_ENCODING.match(code)
    try:
        return bool(declared and code.decode(declared[1].decode()))
    except (LookupError, ValueError):
        return False


def _parse(code: bytes) -> ast.Module | None:
    if len(code) > LARGEST_STUDIED:
        return None
    try:
        # The text is passed as it is, so a doubtful escape would be reported as our own warning.
        warnings.filterwarnings("ignore", module="<solution>")
        return ast.parse(code, "<solution>")
    except (SyntaxError, ValueError, RecursionError, MemoryError):
        return None


def _leading_imports(tree: ast.Module) -> tuple[str, ...]:
    """The modules that the program imports before it does anything that could notice."""
    names: list[str] = []
    for statement in tree.body:
        if isinstance(statement, ast.Import):
            names += [alias.name for alias in statement.names]
        elif isinstance(statement, ast.ImportFrom):
            names.append(statement.module or "")
        elif not _only_sets_up(statement):
            break
    return tuple(name for name in names if name in _PRELOADABLE.split())


def _only_sets_up(statement: ast.stmt) -> bool:
    """A docstring, `input = sys.stdin.readline`, `sys.setrecursionlimit(10**6)` and the like."""
    if not isinstance(statement, ast.Assign | ast.Expr):
        return False
    used = {node.id for node in ast.walk(statement.value) if isinstance(node, ast.Name)}
    return used <= {"sys", "stdin", "open", "int", "float"}


def _may_see_hash_order(tree: ast.Module | None) -> bool:
    """False only if the program has no set but those that it fills, and asks `in` or `len` of."""
    if tree is None:
        return True
    nodes = list(ast.walk(tree))
    blind = {id(part) for node in nodes for part in _parts_used_blindly(node)}
    stored: dict[int, str] = {}  # by the value's id, the name that it is assigned to
    for node in nodes:
        if isinstance(node, ast.Assign) and len(node.targets) == 1:
            stored |= _assigned_names(node.targets[0], node.value)

    set_names = set()
    for node in filter(_makes_a_set, nodes):
        if id(node) in stored:
            set_names.add(stored[id(node)])
        elif id(node) not in blind:
            return True
    called = {id(node.func) for node in nodes if isinstance(node, ast.Call)}
    for node in nodes:
        if not isinstance(node, ast.Name) or not isinstance(node.ctx, ast.Load):
            continue
        if node.id in set_names and id(node) not in blind:
            return True
        if node.id == "hash" or (node.id in ("set", "frozenset") and id(node) not in called):
            return True
    return False


def _makes_a_set(node: ast.AST) -> bool:
    match node:
        case ast.Set() | ast.SetComp() | ast.Call(func=ast.Name(id="set" | "frozenset")):
            return True
        case ast.BinOp(left=left, right=right):  # such as `a.keys() & b`
            return _is_dict_view(left) or _is_dict_view(right)
    return False


def _is_dict_view(node: ast.AST) -> bool:
    match node:
        case ast.Call(func=ast.Attribute(attr="keys" | "items")):
            return True
    return False


def _parts_used_blindly(node: ast.AST) -> list[ast.expr]:
    """Its parts that, were they sets, would not show their order."""
    match node:
        case ast.Compare(comparators=[container]):
            return [container]
        case ast.Call(func=ast.Name(id="len" | "sorted"), args=[items], keywords=[]):
            return [items]
        case ast.Attribute(value=owner, attr=method) if method in _BLIND_TO_ORDER:
            return [owner]
    return []


def _assigned_names(target: ast.expr, value: ast.expr) -> dict[int, str]:
    if isinstance(target, ast.Name):
        return {id(value): target.id}
    found: dict[int, str] = {}
    if isinstance(target, ast.Tuple) and isinstance(value, ast.Tuple):
        for inner_target, inner_value in zip(target.elts, value.elts, strict=False):
            found |= _assigned_names(inner_target, inner_value)
    return found


LANGUAGE = Python()
