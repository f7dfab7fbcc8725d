"""Learner-style solutions, model-written, that share no code with the catalogue of mistakes.

Each bug is a set of edits, as pairs of old and new text, to a right program in this folder.
"""

from pathlib import Path

_KEY = "p[0], p[1]))"
_NEAR = "if dist[i][j] >= 0]"
_STOP = "    if not near:\n"

MISTAKES = {
    "shark": {
        "eats-itself": ("    a[x][y] = 0\n", "    a[sx][sy] = 0\n    a[x][y] = 9\n"),
        "first-found": (_KEY, "order.index(p)))"),
        "too-slow": (_NEAR, "if bfs()[0][i][j] >= 0]"),
        "waits-for-unreachable": (_STOP, "    if food and not near:\n        continue\n" + _STOP),
        "start-not-cleared": ("\na[sx][sy] = 0\n", "\n"),
        "ignores-walls": (" and a[nx][ny] <= size", ""),
        "stops-at-unreachable": (_STOP, "    if len(near) < len(food):\n        break\n" + _STOP),
        "meals-not-reset": ("        ate = 0\n", ""),
        "distance-cap": (_NEAR, "if 0 <= dist[i][j] <= 2 * (n - 1)]"),
        "forgets-unreachable": (
            _STOP,
            "    gone |= set(food) - set(near)\n    near = list(set(near) - gone)\n" + _STOP,
        ),
        "smallest-first": ("(dist[p[0]][p[1]], ", "(dist[p[0]][p[1]], a[p[0]][p[1]], "),
        "starts-at-one": ("size = 2", "size = 1"),
        "equal-blocks": ("a[nx][ny] <= size", "a[nx][ny] < size"),
        "eats-equal": ("0 < a[i][j] < size", "0 < a[i][j] <= size"),
        "column-first": (_KEY, "p[1], p[0]))"),
    },
    "lines": {
        "skips-invalid": ("    print(0)\n    sys.exit()", "    pass"),
        "one-per-row": ("len(found)", "len(set(found))"),
        "moves-onto-ball": (" or grid[v][u]:", ":"),
        "first-ball-wins": ("= parts[2]", "= grid[y][x] or parts[2]"),
        "wraps-around": ("if inside(x, y) else", "if -n <= x < n and -n <= y < n else"),
        "counts-windows": ("if k >= 5:", "for _ in range(k - 4):"),
        "exactly-five": ("k >= 5", "k == 5"),
        "one-diagonal": (", (-1, 1):", ":"),
        "any-distance": (" or far", ""),
        "no-diagonal-step": ("abs(u - x) > 1 or abs(v - y) > 1", "abs(u - x) + abs(v - y) > 1"),
        "ignores-colour": ("= parts[2]", "= True"),
    },
}

COMBINED = {
    "shark": [
        ("first-found", "start-not-cleared"),
        ("eats-equal", "meals-not-reset"),
        ("eats-itself", "column-first"),
        ("waits-for-unreachable", "equal-blocks", "smallest-first"),
        ("ignores-walls", "first-found", "meals-not-reset"),
    ],
    "lines": [
        ("skips-invalid", "one-per-row"),
        ("counts-windows", "wraps-around"),
        ("moves-onto-ball", "first-ball-wins", "one-diagonal"),
        ("skips-invalid", "any-distance", "exactly-five"),
    ],
}

UNCATALOGUED = {
    "shark": {
        "sentinel-99": (_NEAR, "if dist[i][j] not in (-1, 99)]"),
        "sentinel-173": (_NEAR, "if dist[i][j] not in (-1, 173)]"),
        "array-of-19": ("[[-1] * n for _ in range(n)]", "[[-1] * 19 for _ in range(19)]"),
        "byte-answer": ("print(answer)", "print(answer % 256)"),
        "three-digit-answer": ("print(answer)", "print(answer % 1000)"),
        "tie-rightmost": (_KEY, "p[0], -p[1]))"),
        "tie-bottommost": (_KEY, "-p[0], p[1]))"),
        "tie-by-sum": (_KEY, "p[0] + p[1], p[0]))"),
        "tie-as-text": (_KEY, "str(p)))"),
        "tie-largest-first": (_KEY, "-a[p[0]][p[1]], p))"),
        "three-candidates": ("min(near,", "min(sorted(near, key=order.index)[:3],"),
        "last-row-unreached": ("0 <= nx < n and", "0 <= nx < n - 1 and"),
        "size-stops-at-6": ("size += 1", "size = min(6, size + 1)"),
        "grows-late": ("ate == size", "ate > size"),
        "passes-one-bigger": ("a[nx][ny] <= size", "a[nx][ny] <= size + 1"),
        "300-meals": ("while True:", "for _ in range(300):"),
        "hangs-at-17": ("print(answer)", "while n == 17:\n    pass\nprint(answer)"),
    },
    "lines": {
        "one-digit-size": ("int(rows[0][1])", "int(rows[0][1][0])"),
        "array-of-20": ("[[None] * n for _ in range(n)]", "[[None] * 20 for _ in range(20)]"),
        "last-column-unscanned": ("    for x in range(n):", "    for x in range(n - 1):"),
        "four-is-a-line": ("k >= 5", "k >= 4"),
        "green-is-blue": ("= parts[2]", '= parts[2] == "red" or 2'),
        "ball-is-copied": ("= None, grid[y][x]", "= grid[y][x], grid[y][x]"),
        "answer-is-yes-or-no": ("len(found)", "min(1, len(found))"),
        "one-digit-answer": ("len(found)", "len(found) % 10"),
        "second-ball-is-incorrect": ("= parts[2]", "= bad() if grid[y][x] else parts[2]"),
        "100-entries": ("rows[1:]", "rows[1:101]"),
    },
}


def write(folder, puzzle, bugs=(), base=None):
    """Writes a solution with these bugs, and returns its path."""
    code = Path(__file__).with_name(f"{base or puzzle}.py").read_text()
    for bug in bugs:
        old, new = (MISTAKES[puzzle] | UNCATALOGUED[puzzle])[bug]
        assert code.count(old) == 1, f"{bug} does not apply"
        code = code.replace(old, new)
    path = Path(folder, f"{'+'.join(bugs) or base or puzzle}.py")
    path.write_text(code)
    return path
