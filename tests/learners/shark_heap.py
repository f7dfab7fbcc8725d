import heapq


class Node:
    def __init__(self, d, r, c):
        self.d, self.r, self.c = d, r, c

    def __lt__(self, other):
        d, r, c = self.d, self.r, self.c
        bd, br, bc = other.d, other.r, other.c
        return (d, r, c) < (bd, br, bc)


def search():
    seen = {(sr, sc)}
    heap = [Node(0, sr, sc)]
    while heap:
        node = heapq.heappop(heap)
        if 0 < sea[node.r][node.c] < size:
            return node
        for dr, dc in (1, 0), (-1, 0), (0, 1), (0, -1):
            r, c = node.r + dr, node.c + dc
            if r < 0 or c < 0 or r >= n or c >= n:
                continue
            if (r, c) in seen or sea[r][c] > size:
                continue
            seen.add((r, c))
            heapq.heappush(heap, Node(node.d + 1, r, c))
    return None


n = int(input())
sea = [list(map(int, input().split())) for _ in range(n)]
sr, sc = divmod([value for row in sea for value in row].index(9), n)
size, hunger, answer = 2, 2, 0
while True:
    sea[sr][sc] = 0
    meal = search()
    if meal is None:
        break
    sr, sc = meal.r, meal.c
    answer += meal.d
    hunger -= 1
    if hunger == 0:
        size += 1
        hunger = size
print(answer)
