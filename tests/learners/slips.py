"""Families of slips in tie-breaks, bounds and early exits, model-written.

A slip is the old text of a program in this folder, its new text, and the values that `K` takes in
the new text. A few are harmless: only running them tells.
"""

from itertools import permutations

ONCE = (0,)
_FEW = (1, 2, 3, 4, 5, 6, 8, 10, 12, 16)
_MANY = (*_FEW, 20, 24, 30, 32, 36)
_FAR = (10, 20, 38, 40, 50, 64, 100, 128, 200, 240)

# What fish are ordered by, in place of (d, r, c). The shark is at (sr, sc).
_KEYS = (
    ("({d}, {r} * K + {c})", (0, 1, 2, 5, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19)),
    ("({d}, {r} * (n - K) + {c})", (1, 2)),
    ("({d}, {r} * K + {c}, {c})", (10, 19)),
    ("({d}, {r} << K | {c})", (3, 4)),
    ("({d}, {r} + {c} / K)", (10, 16)),
    ("({d}, ({r} * 20 + {c}) % K)", (128, 256)),
    ("({d}, ({r} * 20 + {c} + 128) % 256)", ONCE),
    ("({d}, {r} % K, {c})", (8, 10, 16, 19)),
    ("({d}, {r}, {c} % K)", (8, 10, 16, 19)),
    ("({d}, min({r}, K), {c})", (9, 15, 18)),
    ("({d}, {r}, min({c}, K))", (9, 15, 17)),
    ("({d} % K, {r}, {c})", (16, 32, 64, 128)),
    ("(min({d}, K), {r}, {c})", (20, 40, 99)),
    ("({d} * K + {r} * 20 + {c})", (20, 100, 200, 256, 300, 361, 380)),
    ("({d} * K + {r} * 10 + {c})", (100, 1000)),
    ("({d} * K + {r}, {c})", (10, 16, 18)),
    ("({d}, str({r}), {c})", ONCE),
    ("({d}, {r}, str({c}))", ONCE),
    ("(str({d}), {r}, {c})", ONCE),
    ("({d}, str({r}) + str({c}))", ONCE),
    ("({d}, int(str({r}) + str({c})))", ONCE),
    ("({d}, {r} * {c})", ONCE),
    ("({d}, {r} ** 2 + {c} ** 2)", ONCE),
    ("({d}, {r} // 2, {c})", ONCE),
    ("({d}, {r}, abs({c} - {sc}))", ONCE),
    ("({d}, {r}, abs({c} - {sc}), {c})", ONCE),
    ("({d}, {r}, {c} > {sc})", ONCE),
    ("({d}, {r} >= {sr}, {c})", ONCE),
    ("({d}, {r} >= {sr}, -abs({r} - {sr}), {c})", ONCE),
    ("({d}, K * (abs({r} - {sr}) + abs({c} - {sc})), {r}, {c})", (1, -1)),
    ("({d}, {r}, K * (abs({r} - {sr}) + abs({c} - {sc})), {c})", (1, -1)),
    ("({d}, {r}, K * {sea}[{r}][{c}], {c})", (1, -1)),
    ("({d}, {sea}[{r}][{c}] == K, {r}, {c})", (1, 2, 3, 4, 5, 6)),
    ("(abs({r} - {sr}) + abs({c} - {sc}), {r}, {c})", ONCE),
    ("({d}, {r} if {d} < K else 0, {c})", (5, 10, 20, 40, 100)),
    ("({d}, {r}, {c} if {d} < K else -{c})", (5, 10, 20, 40)),
)
# Whether (d, r, c) is preferred to (bd, br, bc), by tests that are no order at all.
_COMPARISONS = (
    "r < br or c < bc",
    "r < br and c < bc",
    "r <= br and c <= bc",
    "r < br or (r >= br and c < bc - 9)",
    "r < br or (r <= br + 1 and c < bc)",
    "r < br or (r == br and c < br)",
    "r < br or (r == br and r < bc)",
    "r < br or (r == br and c < sc)",
    "r < br or (r == br and 0 < c < bc)",
    "r < br or (r == br > 0 and c < bc)",
    "r < br or (r == br < n - 1 and c < bc)",
    "r < br or (r == br != sr and c < bc)",
    "r < br or (r == br and c < bc - 2)",
    "r < br or br == 0 or (r == br and c < bc)",
    "r < br or bc == 0 or (r == br and c < bc)",
    "r < sr or (r == br and c < bc)",
)
_NEW = {"d": "d", "r": "r", "c": "c", "sr": "sr", "sc": "sc", "sea": "sea"}
_BEST = _NEW | {"d": "bd", "r": "br", "c": "bc"}
_PLAIN = {"d": "dist[p[0]][p[1]]", "r": "p[0]", "c": "p[1]", "sr": "sx", "sc": "sy", "sea": "a"}
_STEPS = [(-1, 0), (0, -1), (0, 1), (1, 0)]


def _tie_breaks(old, guard=""):
    for key, values in _KEYS:
        yield old, f"{guard}{key.format(**_NEW)} < {key.format(**_BEST)}", values
    for sign in "<", "<=":
        yield old, f"{guard}(d, r * K + c) {sign} (bd, br * K + bc)", (10, 19)
    for comparison in _COMPARISONS:
        yield old, f"{guard}d < bd or (d == bd and ({comparison}))", ONCE


def _leaving(old, test, values, how="break"):
    """Inserts an early exit before the line `old`, which is given with its indentation."""
    indent = old[: len(old) - len(old.lstrip())]
    return "\n" + old, f"\n{indent}if {test}:\n{indent}    {how}\n{old}", values


def _in_every_order():
    """The first few fish that a search meets, for each order of its directions."""
    old = "    return fish\n"
    for order in permutations(_STEPS):
        yield old, f"    return fish[:K]\nSTEPS = {list(order)}\n", (3, 5, 8)


_NEAREST = "    x, y = min(near, key=lambda p: (dist[p[0]][p[1]], p[0], p[1]))"
_BY_CROW = "sorted(near, key=lambda p: abs(p[0] - sx) + abs(p[1] - sy))"
_LEVEL = "            for dr, dc in STEPS:"
_POP = "        d, r, c = queue.popleft()"
_HEAD = "        r, c = rows[head], columns[head]"

SHARK = {
    "shark": [
        *[("(dist[p[0]][p[1]], p[0], p[1])", key.format(**_PLAIN), ks) for key, ks in _KEYS],
        ("min(near,", f"min({_BY_CROW}[:K],", (*_MANY, 50)),
        ("min(near,", "min(near[:K],", (10, 50, 100, 200)),
        ("min(near,", "min(sorted(near, key=order.index)[:K],", _FEW),
        ("if dist[i][j] >= 0]", "if 0 <= dist[i][j] <= abs(i - sx) + abs(j - sy) + K]", _FAR),
        ("a[nx][ny] <= size", "(a[nx][ny] <= size or size >= K)", (3, 4, 5)),
        ("a[nx][ny] <= size", "a[nx][ny] <= size - (size == K)", (2, 3, 4, 5, 6)),
        ("0 < a[i][j] < size", "0 < a[i][j] < size + (size == K)", (2, 3, 4, 5, 6)),
        ("0 < a[i][j] < size", "0 < a[i][j] < min(size, K)", (4, 5, 6)),
        ("ate == size", "ate == min(size, K)", (3, 4, 5)),
        _leaving(_NEAREST, "answer > K", (400, 1000, 2000)),
        _leaving(_NEAREST, "size > K", (6, 9, 20, 27)),
        _leaving(_NEAREST, "len(food) > K * len(near)", (2, 4, 10)),
    ],
    "shark_heap": [
        *_tie_breaks("(d, r, c) < (bd, br, bc)"),
        ("heapq.heappop(heap)", "heap.pop(0)", ONCE),
        ("heapq.heappush(heap, ", "heap.append(", ONCE),
        _leaving("            seen.add((r, c))", "len(heap) >= K", _MANY, "continue"),
        _leaving("        node = heapq.heappop(heap)", "len(seen) > K", (100, 256, 361, 399)),
    ],
    "shark_levels": [
        *_tie_breaks("r < br or (r == br and c < bc)"),
        _leaving(_LEVEL, "found >= K", _MANY),
        _leaving(_LEVEL, "found and len(following) >= K", _MANY),
        _leaving(_LEVEL, "found and br < sr - K", (0, 1, 2, 4, 8)),
        _leaving(_LEVEL, "found and br == K", (0, 1)),
        _leaving(_LEVEL, "found and bc == 0", ONCE),
        _leaving(_LEVEL, "found and y > br + K", (0, 1, 2, 4, 8)),
        _leaving(_LEVEL, "found and y > br + K", (0, 1), "continue"),
        _leaving("        d += 1", "d >= K", _FAR),
        ("level = following", "level = following[:K]", _MANY),
    ],
    "shark_queue": [
        *_tie_breaks("(d, r, c) < (bd, br, bc)"),
        *_in_every_order(),
        ("fish[1:]", "fish[1:K]", _MANY),
        ("fish[1:]", "fish[1:][-K:]", _MANY),
        ("fish[1:]", "fish[1:-1]", ONCE),
        ("fish[1:]", "fish[1:K] + fish[-1:]", (2, 3, 4, 6)),
        ("fish[1:]", "fish[1:] if len(fish) != K else []", (2, 3, 4, 5, 6, 7, 8)),
        ("< (bd, br, bc)", "< fish[0]", ONCE),
        ("< (bd, br, bc)", "< fish[fish.index((d, r, c)) - 1]", ONCE),
        ("= d, r, c\n", "= d, r, c\n            break\n", ONCE),
        ("deque([(0, sr, sc)])", "deque([(0, sr, sc)], K)", _MANY),
        _leaving(_POP, "len(fish) > 1 and fish[-1] > fish[-2]", ONCE),
        _leaving(_POP, "len(fish) > K and fish[-1] > min(fish)", (2, 3, 4, 6)),
        _leaving(_POP, "fish and len(seen) > K", (20, 50, 100, 200, 300)),
    ],
    "shark_arrays": [
        *_tie_breaks("(d == bd and (r < br or (r == br and c < bc)))"),
        ("INF = 401", "INF = K", (40, 99, 100, 127, 200)),
        ("WALL = 1000", "WALL = K", (7, 9, 10, 20, 28)),
        ("rows = [0] * 400", "rows = [0] * K", (100, 256, 361)),
        _leaving(_HEAD, "found >= K", _MANY),
        _leaving(_HEAD, "found and head > K", (20, 50, 100, 200, 300)),
        _leaving(_HEAD, "found and br < sr - K", (0, 1, 2, 4, 8)),
        _leaving(_HEAD, "tail - head > K", _MANY),
    ],
}

# Whether a move from (x, y) to (u, v) is too long.
_TOO_FAR = (
    ("(u - x) ** 2 + (v - y) ** 2 > K", (1, 4, 5, 8)),
    ("abs(u - x) + abs(v - y) > K", (2, 3)),
    ("abs(u - x) > 1 and abs(v - y) > 1", ONCE),
    ("abs(u - x) == 2 or abs(v - y) == 2", ONCE),
    ("abs(u - x) != 1 and abs(v - y) != 1", ONCE),
    ("(u - x + 1) % n > 2 or abs(v - y) > 1", ONCE),
    ("abs(u - x) > 1 or (v - y + 1) % n > 2", ONCE),
    ("abs((v - y) * n + u - x) not in (1, n - 1, n, n + 1)", ONCE),
    ("abs(u - x) > 1 or abs(v - y) > 1 or max(u, v) >= K", (10, 20, 29)),
)
_COUNTS = (10, 50, 100, 256, 500, 900, 1000)
_SCAN = "    total, run, last = 0, 0, None\n"
_PLACE = "            grid[y][x] = fields[2]"
_MOVE = "        grid[v][u] = grid[y][x]"
# Each stands for a slip in one of four loops, where a solution has a loop for each direction.
_WAYS = ((1, 0), (0, 1), (1, 1), (-1, 1))

LINES = {
    "lines": [
        *[("abs(u - x) > 1 or abs(v - y) > 1", new, values) for new, values in _TOO_FAR],
        ("rows[1:]", "rows[1:K]", _COUNTS),
        ("len(found)", "min(K, len(found))", (2, 4, 9, 30, 64, 99)),
        ("k >= 5", "5 <= k <= K", (6, 7, 8)),
        ("k >= 5", "k >= 5 and k != K", (6, 7, 8, 9)),
        ("0 <= x < n and", "0 <= x < K and", (10, 20, 29)),
        ("0 <= x < n and", "0 <= x < max(n, 30) and", ONCE),
        ("0 <= x < n and", "x not in (-1, n) and", ONCE),
        ("0 <= y < n", "y not in (-1, n)", ONCE),
        ("int(parts[0]), int(parts[1])", "int(parts[0]) % 256, int(parts[1]) % 256", ONCE),
        ("int(parts[0]), int(parts[1])", "abs(int(parts[0])), abs(int(parts[1]))", ONCE),
        ("int(parts[2]), int(parts[3])", "abs(int(parts[2])), abs(int(parts[3]))", ONCE),
        ("or grid[v][u]:", "or (grid[v][u] and u != x and v != y):", ONCE),
        ("or grid[v][u]:", "or (grid[v][u] and (u == x or v == y)):", ONCE),
        ("or grid[v][u]:", "or grid[v][u] not in (None, K):", ("'red'", "'green'", "'blue'")),
    ],
    "lines_by_move": [
        ("total += length >= 5", "total += length >= 5 and total < K", (1, 2, 3, 9, 50)),
        ("== colour:", "== colour and abs((cell - there) / step) < K:", (2.5, 3.5, 4.5)),
        ("== colour:", "== colour and (step != K or length < 4):", (1, -1, 1j, -1j)),
        ("== colour:", "== colour and (step != K or length < 4):", (1 + 1j, 1 - 1j)),
        ("== colour:", "== colour and abs(cell - there - 4 * K) > 0:", (1, -1, 1j, -1j)),
        ("== colour:", "== colour and cell != there + 4 * K:", (1 + 1j, 1 - 1j, -1 + 1j, -1 - 1j)),
        ("total += length >= 5", "if length >= 5:\n                total += 1; break", ONCE),
        _leaving("        colour = board[there]", "total >= K", (1, 2, 10)),
    ],
    "lines_scan": [
        *[("u - x > 1 or x - u > 1 or v - y > 1 or y - v > 1", *slip) for slip in _TOO_FAR],
        ("run = 0\n", "run = run if (dx, dy) == K else 0\n            colour = last\n", _WAYS),
        ("colour == last:", "colour == last or (last and (dx, dy) == K):", _WAYS),
        ("run = 1\n", "run = 0 if last and (dx, dy) == K else 1\n", _WAYS),
        ("run == 5:", "run == 5 or (run > 5 and (dx, dy) == K):", _WAYS),
        ("run == 5:", "run == 5 - ((dx, dy) == K):", _WAYS),
        ("total += 1", "total = 1 if (dx, dy) == K else total + 1", _WAYS),
        (
            _SCAN,
            "    global run, last\n    total = 0\n"
            "    if (dx, dy) != K or 'run' not in globals():\n        run, last = 0, None\n",
            _WAYS,
        ),
        _leaving("        colour = grid[y][x]", "(dx, dy) == K and x == y == n - 1", _WAYS),
        _leaving("        colour = grid[y][x]", "(dx, dy) == K and max(x, y) > 19", _WAYS),
        _leaving("        colour = grid[y][x]", "(dx, dy) == K and max(x, y) == 29", _WAYS),
        _leaving(_PLACE, "grid[y][x] == K", ("'red'", "'green'", "'blue'"), "continue"),
        _leaving(_PLACE, "entries.index(line) >= n * n", ONCE, "continue"),
        _leaving(_MOVE, "f'MOVE {u},{v},{x},{y}' in entries", ONCE, "return 0"),
        _leaving("        u, v = int(fields[2])", "count(0, y, 1, 0)", ONCE, "return 0"),
    ],
    "lines_flat": [
        *[("max(abs(u - x), abs(v - y)) != 1", new, values) for new, values in _TOO_FAR],
        ("WIDTH = 32", "WIDTH = K", (12, 22, 29, 30)),
        ("in sys.stdin:", "in list(sys.stdin)[:K]:", _COUNTS),
        ("answer += 1", "answer = min(K, answer + 1)", (1, 3, 9, 64, 99)),
        ("length < 4", "length < 4 - (step == K)", (1, -1, 31, -31, 32, -32, 33, -33)),
        ("max(x, y) >= n", "max(x, y) >= max(n, K)", (7, 10, 30)),
        _leaving("    x, y = int(fields[0])", "answer >= K", (1, 2, 10)),
    ],
}
SLIPS = {"shark": SHARK, "lines": LINES}
