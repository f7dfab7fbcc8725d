# A heap yields cells by distance, then row, then column: just the order that the rules ask for.
from heapq import heappop, heappush

n, *cells = map(int, open(0).read().split())  # noqa: SIM115
sea = {divmod(index, n): fish for index, fish in enumerate(cells)}
shark = divmod(cells.index(9), n)
sea[shark] = 0
size, eaten, time = 2, 0, 0
heap, seen = [(0, shark)], {shark}
while heap:
    distance, (r, c) = heappop(heap)
    if 0 < sea[r, c] < size:
        sea[r, c] = 0
        time += distance
        eaten += 1
        if eaten == size:
            size, eaten = size + 1, 0
        heap, seen, distance = [], {(r, c)}, 0
    for cell in (r - 1, c), (r, c - 1), (r, c + 1), (r + 1, c):
        if cell in sea and cell not in seen and sea[cell] <= size:
            seen.add(cell)
            heappush(heap, (distance + 1, cell))
print(time)
