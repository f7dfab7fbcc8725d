import sys

rows = [line.split() for line in sys.stdin]
n = int(rows[0][1])
grid = [[None] * n for _ in range(n)]


def bad():
    print(0)
    sys.exit()


def inside(x, y):
    return 0 <= x < n and 0 <= y < n


def at(x, y):
    return grid[y][x] if inside(x, y) else None


for word, rest in rows[1:]:
    parts = rest.split(",")
    x, y = int(parts[0]), int(parts[1])
    if not inside(x, y):
        bad()
    elif word == "BALL":
        grid[y][x] = parts[2]
    else:
        u, v = int(parts[2]), int(parts[3])
        far = abs(u - x) > 1 or abs(v - y) > 1
        if not inside(u, v) or far or not grid[y][x] or grid[v][u]:
            bad()
        else:
            grid[y][x], grid[v][u] = None, grid[y][x]

found = []
for y in range(n):
    for x in range(n):
        for dx, dy in (1, 0), (0, 1), (1, 1), (-1, 1):
            if grid[y][x] and not (inside(x - dx, y - dy) and grid[y - dy][x - dx] == grid[y][x]):
                k = 1
                while at(x + k * dx, y + k * dy) == grid[y][x]:
                    k += 1
                if k >= 5:
                    found.append((dx, dy, x * dy - y * dx))
print(len(found))
