n = int(input())
times = list(map(int, input().split()))
clock = total = 0
for i in range(1, n):
    clock += times[i]
    total += clock
print(total)
