# Robots in a set.
n, m, *grid, moves = open(0).read().split()
n, m = int(n), int(m)
robots = {(i, j) for i in range(n) for j in range(m) if grid[i][j] == "R"}
y, x = divmod("".join(grid).index("I"), m)

for t, key in enumerate(map(int, moves), 1):
    y += 1 - (key - 1) // 3
    x += (key - 1) % 3 - 1
    seen, blown = set(), set()
    for i, j in robots:
        cell = (i + (y > i) - (y < i), j + (x > j) - (x < j))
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
