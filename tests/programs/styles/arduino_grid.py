# The board itself is the state.
n, m = map(int, input().split())
grid = [list(input()) for _ in range(n)]
y, x = next((i, row.index("I")) for i, row in enumerate(grid) if "I" in row)

for t, key in enumerate(input(), 1):
    ny = y + (key in "123") - (key in "789")
    nx = x + (key in "369") - (key in "147")
    if grid[ny][nx] == "R":
        print("kraj", t)
        exit()
    grid[y][x] = "."
    grid[ny][nx] = "I"
    y, x = ny, nx
    robots = [(i, j) for i in range(n) for j in range(m) if grid[i][j] == "R"]
    landed = {}
    for i, j in robots:
        grid[i][j] = "."
        cell = (i + (y > i) - (y < i), j + (x > j) - (x < j))
        landed[cell] = landed.get(cell, 0) + 1
    if (y, x) in landed:
        print("kraj", t)
        exit()
    for (i, j), count in landed.items():
        if count == 1:
            grid[i][j] = "R"

for row in grid:
    print("".join(row))
