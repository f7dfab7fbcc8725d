from collections import deque

STEPS = [(-1, 0), (0, -1), (0, 1), (1, 0)]


def search():
    seen = {(sr, sc)}
    queue = deque([(0, sr, sc)])
    fish = []
    while queue:
        d, r, c = queue.popleft()
        if fish and d > fish[0][0]:
            break
        if 1 <= sea[r][c] < size:
            fish.append((d, r, c))
        for dr, dc in STEPS:
            y, x = r + dr, c + dc
            if -1 < y < n and -1 < x < n and (y, x) not in seen and size >= sea[y][x]:
                seen.add((y, x))
                queue.append((d + 1, y, x))
    return fish


def choose(fish):
    bd, br, bc = fish[0]
    for d, r, c in fish[1:]:
        if (d, r, c) < (bd, br, bc):
            bd, br, bc = d, r, c
    return bd, br, bc


n = int(input())
sea = [list(map(int, input().split())) for _ in range(n)]
left = 0
for i in range(n):
    for j in range(n):
        if sea[i][j] == 9:
            sr, sc = i, j
            sea[i][j] = 0
        elif sea[i][j] > 0:
            left += 1
size, ate, answer = 2, 0, 0
while left > 0:
    fish = search()
    if len(fish) == 0:
        break
    distance, sr, sc = choose(fish)
    sea[sr][sc] = 0
    answer += distance
    left -= 1
    ate += 1
    if ate == size:
        size, ate = size + 1, 0
print(answer)
