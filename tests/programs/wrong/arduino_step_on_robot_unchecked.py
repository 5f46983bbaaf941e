# Never checks whether the player stepped onto a robot, which then walks away.
AROUND = [(a, b) for a in (-1, 0, 1) for b in (-1, 0, 1) if a or b]
n, m, *grid, moves = open(0).read().split()
n, m = int(n), int(m)
robots = {(i, j) for i in range(n) for j in range(m) if grid[i][j] == "R"}
y, x = divmod("".join(grid).index("I"), m)

for t, key in enumerate(map(int, moves), 1):
    y += 1 - (key - 1) // 3
    x += (key - 1) % 3 - 1
    seen, blown = set(), set()
    for i, j in robots:
        near = [(i + a, j + b) for a, b in AROUND if 0 <= i + a < n and 0 <= j + b < m]
        cell = min(near, key=lambda c: abs(c[0] - y) + abs(c[1] - x))
        if cell in seen:
            blown.add(cell)
        seen.add(cell)
    if (y, x) in seen:
        print("kraj", t)
        break
    robots = seen - blown
else:
    for i in range(n):
        print("".join("I" if (i, j) == (y, x) else ".R"[(i, j) in robots] for j in range(m)))
