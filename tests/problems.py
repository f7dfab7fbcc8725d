"""Small problems of each common shape, each with a bug that only large inputs expose."""

import sys
from io import StringIO
from pathlib import Path
from textwrap import dedent
from typing import NamedTuple
from unittest.mock import patch


class Shape(NamedTuple):
    generate: str
    """Prints an input, with `rng` seeded."""
    read: str
    """Reads the input from `lines`, asserting that it is legal."""
    solve: str
    """Sets `out`."""
    bug: tuple[str, str]
    check: str = ""
    """Sets `ok` from the tokens in `given` and `wanted`."""


SHAPES = {
    "array": Shape(
        "n = rng.randint(3000, 5000); print(n); print(*(rng.randint(1, 10**9) for _ in range(n)))",
        "[n] = ints(); a = ints(); assert len(a) == n >= 1 and all(1 <= x <= 10**9 for x in a)",
        "out = sum(a)",
        ("sum(a)", "sum(a) % 2**31"),
    ),
    "grid": Shape(
        """
        h, w = rng.randint(40, 60), rng.randint(40, 60); print(h, w)
        for _ in range(h): print("".join(rng.choices("#.", [1, 6], k=w)))""",
        """
        h, w = ints(); g = [next(lines) for _ in range(h)]
        assert h and w and all(len(row) == w and set(row) <= set("#.") for row in g)""",
        "out = sum('###' in row for row in g)",
        ("'###'", "'####'"),
    ),
    "graph": Shape(
        """
        n = rng.randint(200, 300); edges = {(rng.randint(1, v - 1), v) for v in range(2, n + 1)}
        edges |= {tuple(sorted(rng.sample(range(1, n + 1), 2))) for _ in range(n)}
        print(n, len(edges))
        for edge in sorted(edges): print(*edge)""",
        """
        n, m = ints(); edges = [ints() for _ in range(m)]
        near = {v: set() for v in range(1, n + 1)}
        for a, b in edges: assert a != b and a not in near[b]; near[a].add(b); near[b].add(a)
        far, order = {1: 0}, [1]
        for a in order:
            for b in near[a]:
                if b not in far: far[b] = far[a] + 1; order.append(b)
        assert len(far) == n""",
        "out = max(far.values())",
        ("max(far.values())", "min(3, max(far.values()))"),
    ),
    "string": Shape(
        "n = rng.randint(2000, 4000); print(n); print(''.join(rng.choices('abc', k=n)))",
        "[n] = ints(); s = next(lines); assert len(s) == n >= 1 and s.islower()",
        "out = sum(s.startswith('aba', i) for i in range(n))",
        ("sum(s.startswith('aba', i) for i in range(n))", "s.count('aba')"),
    ),
    "several cases": Shape(
        """
        print(50)
        for _ in range(50):
            n = rng.randint(1, 12); print(n)
            for _ in range(n): print(rng.randint(-99, 99), rng.randint(-99, 99))""",
        """
        [t] = ints(); tests = [[ints() for _ in range(ints()[0])] for _ in range(t)]
        assert t and all(test and all(len(pair) == 2 for pair in test) for test in tests)""",
        "out = ' '.join(str(max([a * b for a, b in test])) for test in tests)",
        ("max([", "max([0] + ["),
    ),
    "many answers": Shape(
        "n = rng.randint(500, 900); print(n); print(*(rng.randint(1, 99) for _ in range(n)))",
        "[n] = ints(); a = ints(); assert len(a) == n >= 1 and min(a) >= 1",
        "out = a.index(max(a)) + 1",
        ("max(a)", "max(a[:5])"),
        "ok = len(given) == 1 and a[int(given[0]) - 1] == a[int(wanted[0]) - 1]",
    ),
    "real numbers": Shape(
        "n = rng.randint(500, 900); print(n); print(*(rng.randint(1, 999) / 8 for _ in range(n)))",
        "[n] = ints(); a = list(map(float, next(lines).split())); assert len(a) == n >= 1",
        "out = sum(a) / n",
        ("sum(a) / n", "round(sum(a) / n, 1) if n > 2 else sum(a) / n"),
    ),
}
_READER = """import sys
lines = iter(%s.read().splitlines())
ints = lambda: list(map(int, next(lines).split(" ")))
"""


def program(shape, role, valid=0):
    """The text of a `right`, `wrong`, `generator` or `validator` program."""
    seeded = "import random, sys\nrng = random.Random(sys.argv[1])\n"
    read = _READER % "sys.stdin" + dedent(shape.read) + "\n"
    return {
        "right": f"{read}{shape.solve}\nprint(out)\n",
        "wrong": f"{read}{shape.solve.replace(*shape.bug)}\nprint(out)\n",
        "generator": seeded + dedent(shape.generate),
        "validator": f"{read}assert next(lines, None) is None\nsys.exit({valid})\n",
    }[role]


def checker(shape, kattis):
    streams = "sys.stdin, open(sys.argv[2])" if kattis else "open(sys.argv[2]), open(sys.argv[3])"
    return (
        f"{_READER % 'open(sys.argv[1])'}{dedent(shape.read)}\n"
        f"given, wanted = (stream.read().split() for stream in ({streams}))\n{shape.check}\n"
        + (
            "open(sys.argv[3] + 'judgemessage.txt', 'w').write('not a maximum')\nsys.exit(43 - ok)"
            if kattis
            else "sys.exit(0 if ok else 'not a maximum')"
        )
    )


def example(shape, seed):
    """One input and its answer."""
    text = _output(program(shape, "generator"), "", [str(seed)])
    return text, _output(program(shape, "right"), text, [])


def _output(code, stdin, arguments):
    with patch.multiple(sys, stdin=StringIO(stdin), stdout=StringIO(), argv=["", *arguments]):
        exec(code, {})
        return sys.stdout.getvalue()


def write_folder(folder, name, layout):
    """Writes the problem in a format, and returns its folder."""
    shape, (text, answer) = SHAPES[name], example(SHAPES[name], 1)
    flags = "float_tolerance 1e-6" * (name == "real numbers")
    files = {
        "testcase.ac": {
            "metadata.yaml": "timeLimitMs: 1000\nmemoryLimitMb: 256\n",
            "correct_main.py": program(shape, "right"),
            "generator_random.py": program(shape, "generator"),
            "validator.py": program(shape, "validator"),
            "checker.py": shape.check and checker(shape, kattis=False),
        },
        "legacy": {
            "problem.yaml": "validation: custom" if shape.check else f"validator_flags: {flags}",
            "output_validators/check/main.py": shape.check and checker(shape, kattis=True),
        },
        "2025-09": {
            "problem.yaml": "problem_format_version: 2025-09\nlimits: {time_limit: 1.0}",
            "data/secret/test_group.yaml": f"output_validator_args: {flags.split()}",
            "output_validator/check.py": shape.check and checker(shape, kattis=True),
        },
        "plain": {"1.in": text, "1.out": answer},
        "oj": {"test/sample-1.in": text, "test/sample-1.out": answer},
    }[layout]
    if "problem.yaml" in files:
        files |= {"data/secret/1.in": text, "data/secret/1.ans": answer}
        files["submissions/accepted/right.py"] = program(shape, "right")
        files["input_validators/valid.py"] = program(shape, "validator", 42)
    for relative, content in files.items():
        if content:
            Path(folder, relative).parent.mkdir(parents=True, exist_ok=True)
            Path(folder, relative).write_text(content)
    return Path(folder)
