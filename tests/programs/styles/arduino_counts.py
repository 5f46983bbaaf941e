# Robots in a list, and a grid that counts those that land.
import sys

read = sys.stdin.readline
DY = [0, 1, 1, 1, 0, 0, 0, -1, -1, -1]
DX = [0, -1, 0, 1, -1, 0, 1, -1, 0, 1]
n, m = map(int, read().split())
robots = []
for i in range(n):
    for j, c in enumerate(read().strip()):
        if c == "R":
            robots.append((i, j))
        elif c == "I":
            y, x = i, j
moves = read().strip()

for t in range(len(moves)):
    y += DY[int(moves[t])]
    x += DX[int(moves[t])]
    count = [[0] * m for _ in range(n)]
    moved = []
    for i, j in robots:
        i += (y > i) - (y < i)
        j += (x > j) - (x < j)
        count[i][j] += 1
        moved.append((i, j))
    if count[y][x]:
        print("kraj", t + 1)
        sys.exit()
    robots = [(i, j) for i, j in moved if count[i][j] == 1]

board = [["."] * m for _ in range(n)]
board[y][x] = "I"
for i, j in robots:
    board[i][j] = "R"
for row in board:
    print("".join(row))
