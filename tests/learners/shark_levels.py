STEPS = [(-1, 0), (0, -1), (0, 1), (1, 0)]


def search():
    seen = [[False] * n for _ in range(n)]
    seen[sr][sc] = True
    level = [(sr, sc)]
    d = 0
    while level:
        d += 1
        following = []
        found = 0
        bd, br, bc = d, n, n
        for y, x in level:
            for dr, dc in STEPS:
                r, c = y + dr, x + dc
                if 0 <= r < n and 0 <= c < n and not seen[r][c] and sea[r][c] <= size:
                    seen[r][c] = True
                    following.append((r, c))
                    if sea[r][c] != 0 and sea[r][c] != size:
                        found += 1
                        if found == 1 or r < br or (r == br and c < bc):
                            br, bc = r, c
        if found:
            return bd, br, bc
        level = following
    return None


n = int(input())
sea = []
for i in range(n):
    sea.append(list(map(int, input().split())))
    if 9 in sea[i]:
        sr, sc = i, sea[i].index(9)
        sea[sr][sc] = 0
size, ate, answer = 2, 0, 0
while meal := search():
    distance, sr, sc = meal
    sea[sr][sc] = 0
    answer += distance
    ate += 1
    if ate >= size:
        ate = 0
        size += 1
print(answer)
