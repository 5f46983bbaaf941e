# The die is a list, and a table gives each roll.
import sys
data = list(map(int, sys.stdin.read().split()))
N, M, row, col, K = data[:5]
cells = data[5:5 + N * M]
orders = data[5 + N * M:]
# top, north, east, west, south, bottom
ROLL = {1: (3, 1, 0, 5, 4, 2), 2: (2, 1, 5, 0, 4, 3),
        3: (4, 0, 2, 3, 5, 1), 4: (1, 5, 2, 3, 0, 4)}
STEP = {1: (0, 1), 2: (0, -1), 3: (-1, 0), 4: (1, 0)}
die = [0] * 6
i = 0
while i < K:
    o = orders[i]
    r, c = row + STEP[o][0], col + STEP[o][1]
    if not (0 <= r < N and 0 <= c < M):
        i += 1
        continue
    row, col = r, c
    die = [die[j] for j in ROLL[o]]
    at = row * M + col
    if cells[at]:
        die[5], cells[at] = cells[at], 0
    else:
        cells[at] = die[5]
    print(die[0])
    i += 1
