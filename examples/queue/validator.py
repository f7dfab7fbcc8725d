import sys

first, second = sys.stdin.read().splitlines()
n = int(first)
times = [int(token) for token in second.split(" ")]
assert 1 <= n <= 100_000
assert len(times) == n
assert all(1 <= seconds <= 1000 for seconds in times)
