INF = 401
WALL = 1000
DR = [0, 1, 0, -1]
DC = [1, 0, -1, 0]

sea = [[WALL] * 22 for _ in range(22)]
rows = [0] * 400
columns = [0] * 400
n = int(input())
for i in range(1, n + 1):
    values = input().split()
    for j in range(1, n + 1):
        sea[i][j] = int(values[j - 1])
        if sea[i][j] == 9:
            sr, sc = i, j
            sea[i][j] = 0

size, ate, answer = 2, 0, 0
while True:
    dist = [[INF] * 22 for _ in range(22)]
    dist[sr][sc] = 0
    rows[0], columns[0] = sr, sc
    head, tail, found = 0, 1, 0
    bd, br, bc = INF, 21, 21
    while head < tail:
        r, c = rows[head], columns[head]
        head += 1
        d = dist[r][c]
        if d > bd:
            break
        if sea[r][c] > 0 and sea[r][c] < size:
            found += 1
            if found == 1 or (d == bd and (r < br or (r == br and c < bc))):
                bd, br, bc = d, r, c
        for k in range(4):
            y, x = r + DR[k], c + DC[k]
            if dist[y][x] == INF and sea[y][x] <= size:
                dist[y][x] = d + 1
                rows[tail], columns[tail] = y, x
                tail += 1
    if bd == INF:
        break
    sr, sc = br, bc
    sea[sr][sc] = 0
    answer += bd
    ate += 1
    if ate == size:
        size += 1
        ate = 0
print(answer)
