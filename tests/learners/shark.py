from collections import deque

n = int(input())
a = [list(map(int, input().split())) for _ in range(n)]
for i in range(n):
    for j in range(n):
        if a[i][j] == 9:
            sx, sy = i, j
a[sx][sy] = 0
size = 2
ate = 0
answer = 0
gone = set()


def bfs():
    dist = [[-1] * n for _ in range(n)]
    dist[sx][sy] = 0
    q = deque([(sx, sy)])
    order = []
    while q:
        x, y = q.popleft()
        order.append((x, y))
        for dx, dy in (-1, 0), (0, -1), (0, 1), (1, 0):
            nx, ny = x + dx, y + dy
            if 0 <= nx < n and 0 <= ny < n and dist[nx][ny] < 0 and a[nx][ny] <= size:
                dist[nx][ny] = dist[x][y] + 1
                q.append((nx, ny))
    return dist, order


while True:
    dist, order = bfs()
    food = [(i, j) for i in range(n) for j in range(n) if 0 < a[i][j] < size]
    near = [(i, j) for i, j in food if dist[i][j] >= 0]
    if not near:
        break
    x, y = min(near, key=lambda p: (dist[p[0]][p[1]], p[0], p[1]))
    answer += dist[x][y]
    a[x][y] = 0
    sx, sy = x, y
    ate += 1
    if ate == size:
        size += 1
        ate = 0
print(answer)
