# One grid holds the body and the apples.
import sys
read = sys.stdin.readline
EMPTY, APPLE, SNAKE = 0, 1, 2

def play():
    size = int(read())
    grid = [[EMPTY] * (size + 1) for _ in range(size + 1)]
    for _ in range(int(read())):
        y, x = map(int, read().split())
        grid[y][x] = APPLE
    plan = [''] * 10001
    for _ in range(int(read())):
        when, side = read().split()
        plan[int(when)] = side
    trail = [(1, 1)]
    grid[1][1] = SNAKE
    dy, dx = 0, 1
    for sec in range(1, 10001):
        y, x = trail[-1][0] + dy, trail[-1][1] + dx
        if not (1 <= y <= size and 1 <= x <= size) or grid[y][x] == SNAKE:
            return sec
        if grid[y][x] != APPLE:
            ty, tx = trail.pop(0)
            grid[ty][tx] = EMPTY
        grid[y][x] = SNAKE
        trail.append((y, x))
        if plan[sec] == 'D':
            dy, dx = dx, -dy
        elif plan[sec] == 'L':
            dy, dx = -dx, dy

print(play())
