# Boxes and targets in lists.
import sys

read = sys.stdin.readline
STEP = {"U": (-1, 0), "D": (1, 0), "L": (0, -1), "R": (0, 1)}
game = 0
while True:
    n, m = map(int, read().split())
    if n == 0:
        break
    game += 1
    grid = [read().strip() for _ in range(n)]
    keys = read().strip()
    cells = [(i, j) for i in range(n) for j in range(m)]
    boxes = [(i, j) for i, j in cells if grid[i][j] in "bB"]
    targets = [(i, j) for i, j in cells if grid[i][j] in "+BW"]
    y, x = next((i, j) for i, j in cells if grid[i][j] in "wW")
    done = False
    for key in keys:
        dy, dx = STEP[key]
        ny, nx = y + dy, x + dx
        if (ny, nx) in boxes and grid[ny + dy][nx + dx] != "#" and (ny + dy, nx + dx) not in boxes:
            boxes[boxes.index((ny, nx))] = (ny + dy, nx + dx)
        if grid[ny][nx] != "#" and (ny, nx) not in boxes:
            y, x = ny, nx
        done = sorted(boxes) == targets
        if done:
            break
    board = [["#" if c == "#" else "." for c in row] for row in grid]
    for i, j in targets:
        board[i][j] = "+"
    for i, j in boxes:
        board[i][j] = "B" if (i, j) in targets else "b"
    board[y][x] = "W" if (y, x) in targets else "w"
    print("Game " + str(game) + ":", "complete" if done else "incomplete")
    for row in board:
        print("".join(row))
