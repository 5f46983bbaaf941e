# The board itself is the state.
STEP = {"U": (-1, 0), "D": (1, 0), "L": (0, -1), "R": (0, 1)}
game = 0
while True:
    n, m = map(int, input().split())
    if n == 0:
        break
    game += 1
    grid = [list(input()) for _ in range(n)]
    keys = input()
    y, x = next((i, j) for i in range(n) for j in range(m) if grid[i][j] in "wW")
    grid[y][x] = "+" if grid[y][x] == "W" else "."
    loose = sum(row.count("b") for row in grid)
    for key in keys:
        dy, dx = STEP[key]
        ahead = grid[y + dy][x + dx]
        if ahead == "#":
            continue
        if ahead in "bB":
            beyond = grid[y + 2 * dy][x + 2 * dx]
            if beyond not in ".+":
                continue
            grid[y + 2 * dy][x + 2 * dx] = "B" if beyond == "+" else "b"
            grid[y + dy][x + dx] = "+" if ahead == "B" else "."
            loose += (ahead == "B") - (beyond == "+")
        y, x = y + dy, x + dx
        if loose == 0:
            break
    grid[y][x] = "W" if grid[y][x] == "+" else "w"
    print(f"Game {game}:", "incomplete" if loose else "complete")
    for row in grid:
        print("".join(row))
