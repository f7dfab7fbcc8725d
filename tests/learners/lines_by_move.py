import re
import sys


def play(text):
    size, *entries = [re.split("[ ,]", line) for line in text.splitlines()]
    board, total = {}, 0
    for word, *fields in entries:
        numbers = [int(field) for field in fields if not field.isalpha()]
        if not all(0 <= number < int(size[1]) for number in numbers):
            return 0
        here, there = complex(*numbers[:2]), complex(*numbers[-2:])
        if word == "BALL":
            board[here] = fields[2]
            continue
        if here not in board or there in board or abs(there - here) > 1.5:
            return 0
        colour = board[there] = board.pop(here)
        for way in 1, 1j, 1 + 1j, 1 - 1j:
            length = 1
            for step in way, -way:
                cell = there + step
                while board.get(cell) == colour:
                    length, cell = length + 1, cell + step
            total += length >= 5
    return total


print(play(sys.stdin.read()))
