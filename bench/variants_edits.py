"""Every program that is one small edit away from a given one."""

import ast
import copy
from collections.abc import Iterator

_COMPARISONS: dict[type, list[type[ast.cmpop]]] = {
    ast.Lt: [ast.LtE, ast.Gt, ast.NotEq],
    ast.LtE: [ast.Lt, ast.GtE, ast.Eq],
    ast.Gt: [ast.GtE, ast.Lt, ast.NotEq],
    ast.GtE: [ast.Gt, ast.LtE, ast.Eq],
    ast.Eq: [ast.NotEq, ast.LtE, ast.GtE],
    ast.NotEq: [ast.Eq, ast.Lt, ast.Gt],
    ast.In: [ast.NotIn],
    ast.NotIn: [ast.In],
}
_OPERATORS: dict[type, type[ast.operator]] = {
    ast.Add: ast.Sub,
    ast.Sub: ast.Add,
    ast.Mult: ast.Add,
}
# Names that are easily typed for each other.
_TWINS = "x y, u v, r c, i j, dx dy, dr dc, nx ny, sx sy, sr sc, br bc, here there, min max"
_TWIN_OF = {a: b for pair in _TWINS.split(", ") for a, b in (pair.split(), pair.split()[::-1])}
_JUMPS = (ast.Break, ast.Continue, ast.Return)
_SIMPLE_STATEMENTS = (ast.Assign, ast.AugAssign, ast.Expr, *_JUMPS)


def edited(code: str) -> Iterator[tuple[str, str]]:
    """What was changed, and the program that results."""
    tree = ast.parse(code)
    for parent in list(ast.walk(tree)):
        for field, value in ast.iter_fields(parent):
            for index, node in enumerate(value if isinstance(value, list) else [value]):
                if not isinstance(node, ast.expr | ast.stmt):
                    continue
                for new in _replacements(node):
                    if isinstance(value, list):
                        setattr(parent, field, [*value[:index], new, *value[index + 1 :]])
                    else:
                        setattr(parent, field, new)
                    program = ast.unparse(tree)
                    setattr(parent, field, value)
                    yield f"line {node.lineno}: {_brief(node)} -> {_brief(new)}", program


def _brief(node: ast.AST) -> str:
    first, *rest = ast.unparse(node).splitlines()
    return f"{first} ... {rest[-1].strip()}" if rest else first


def _replacements(node: ast.expr | ast.stmt) -> Iterator[ast.AST]:
    if isinstance(node, ast.stmt):
        yield from _other_statements(node)
    else:
        yield from _other_values(node)
        yield from _other_operations(node)


def _other_values(node: ast.expr) -> Iterator[ast.AST]:
    match node:
        case ast.Constant(value=bool(truth)):
            yield ast.Constant(not truth)
        case ast.Constant(value=int(number)):
            for other in number - 1, number + 1, number + 10, number // 2:
                yield ast.Constant(other)
        case ast.Name(id="n" | "size" as name, ctx=ast.Load()):
            for operator in ast.Sub(), ast.Add():
                yield ast.BinOp(ast.Name(name, ast.Load()), operator, ast.Constant(1))
        case ast.Name(id=name) if name in _TWIN_OF:
            yield _with(node, id=_TWIN_OF[name])
        case ast.Tuple(elts=items) | ast.List(elts=items) if len(items) > 1:
            for index in range(1, len(items)):
                swapped = list(items)
                swapped[index - 1], swapped[index] = items[index], items[index - 1]
                yield _with(node, elts=swapped)
            for fewer in _without_each(items):
                yield _with(node, elts=fewer)


def _other_operations(node: ast.expr) -> Iterator[ast.AST]:
    match node:
        case ast.Compare(ops=tests):
            for index, test in enumerate(tests):
                for other in _COMPARISONS.get(type(test), []):
                    yield _with(node, ops=[*tests[:index], other(), *tests[index + 1 :]])
        case ast.BoolOp(op=joint, values=conditions):
            yield _with(node, op=ast.Or() if isinstance(joint, ast.And) else ast.And())
            for fewer in _without_each(conditions):
                yield _with(node, values=fewer)
        case ast.BinOp(op=operator) if type(operator) in _OPERATORS:
            yield _with(node, op=_OPERATORS[type(operator)]())
        case ast.UnaryOp(operand=operand) | ast.Call(func=ast.Name(id="abs"), args=[operand]):
            yield operand


def _other_statements(node: ast.stmt) -> Iterator[ast.AST]:
    if isinstance(node, _SIMPLE_STATEMENTS):
        yield ast.Pass()
    match node:
        case ast.Break():
            yield ast.Continue()
        case ast.Continue() | ast.Return():
            yield ast.Break()
        case ast.AugAssign(target=target, value=value):
            yield ast.copy_location(ast.Assign([target], value), node)
        case ast.If(body=body) if not isinstance(body[-1], _JUMPS):
            for leave in ast.Break(), ast.Continue():
                yield _with(node, body=[*body, leave])
        case ast.For(body=body) | ast.While(body=body):
            yield _with(node, body=[*body, ast.Break()])
    if isinstance(node, ast.Return):
        yield ast.Continue()


def _without_each(items: list[ast.expr]) -> Iterator[list[ast.expr]]:
    for index in range(len(items)):
        yield items[:index] + items[index + 1 :]


def _with(node: ast.AST, **fields: object) -> ast.AST:
    changed = copy.copy(node)
    vars(changed).update(fields)
    return changed
