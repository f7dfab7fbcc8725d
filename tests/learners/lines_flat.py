import sys

WIDTH = 32
CODES = {"red": 1, "green": 2, "blue": 3}
board = [0] * (WIDTH * 32)


def index(x, y):
    return (y + 1) * WIDTH + x + 1


def reach(cell, step):
    length = 0
    while length < 4 and board[cell + (length + 1) * step] == board[cell]:
        length += 1
    return length


n = int(sys.stdin.readline().split()[1])
ok = True
answer = 0
for line in sys.stdin:
    word, *fields = line.replace(",", " ").split()
    x, y = int(fields[0]), int(fields[1])
    if min(x, y) < 0 or max(x, y) >= n:
        ok = False
        break
    if word == "BALL":
        board[index(x, y)] = CODES[fields[2]]
        continue
    u, v = int(fields[2]), int(fields[3])
    if min(u, v) < 0 or max(u, v) >= n or max(abs(u - x), abs(v - y)) != 1:
        ok = False
        break
    here, there = index(x, y), index(u, v)
    if board[here] == 0 or board[there] != 0:
        ok = False
        break
    board[there] = board[here]
    board[here] = 0
    for step in 1, WIDTH, WIDTH + 1, WIDTH - 1:
        if reach(there, step) + reach(there, -step) >= 4:
            answer += 1
print(answer if ok else 0)
