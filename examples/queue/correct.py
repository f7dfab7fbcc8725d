input()
clock = total = 0
for seconds in map(int, input().split()):
    total += clock
    clock += seconds
print(total)
