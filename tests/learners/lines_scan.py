import sys


def count(x, y, dx, dy):
    total, run, last = 0, 0, None
    while 0 <= x < n and 0 <= y < n:
        colour = grid[y][x]
        if colour is None:
            run = 0
        elif colour == last:
            run += 1
        else:
            run = 1
        if run == 5:
            total += 1
        last = colour
        x += dx
        y += dy
    return total


def play():
    for line in entries:
        fields = line[5:].split(",")
        x, y = int(fields[0]), int(fields[1])
        if line[0] == "B":
            if x < 0 or y < 0 or x >= n or y >= n:
                return 0
            grid[y][x] = fields[2]
            continue
        u, v = int(fields[2]), int(fields[3])
        if x < 0 or x > n - 1 or y < 0 or y > n - 1:
            return 0
        if u < 0 or u > n - 1 or v < 0 or v > n - 1:
            return 0
        if u - x > 1 or x - u > 1 or v - y > 1 or y - v > 1:
            return 0
        if grid[y][x] is None:
            return 0
        if grid[v][u] is not None:
            return 0
        grid[v][u] = grid[y][x]
        grid[y][x] = None
    answer = 0
    for i in range(n):
        answer += count(0, i, 1, 0)
    for i in range(n):
        answer += count(i, 0, 0, 1)
    for i in range(n - 4):
        answer += count(i, 0, 1, 1)
    for i in range(1, n - 4):
        answer += count(0, i, 1, 1)
    for i in range(4, n):
        answer += count(i, 0, -1, 1)
    for i in range(1, n - 4):
        answer += count(n - 1, i, -1, 1)
    return answer


first, *entries = sys.stdin.read().splitlines()
n = int(first[5:])
grid = [[None] * n for _ in range(n)]
print(play())
