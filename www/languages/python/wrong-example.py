# This passes the judge's samples. Where does it go wrong?
rows, cols = map(int, input().split())
board = [input() for _ in range(rows)]
cells = [(y, x) for y in range(rows) for x in range(cols)]
robots = {(y, x) for y, x in cells if board[y][x] == "R"}
py, px = next((y, x) for y, x in cells if board[y][x] == "I")

for turn, key in enumerate(input(), 1):
    py += 1 - (int(key) - 1) // 3
    px += (int(key) - 1) % 3 - 1
    moved = set()
    for y, x in robots:
        y += (py > y) - (py < y)
        x += (px > x) - (px < x)
        if (y, x) == (py, px):
            print("kraj", turn)
            exit()
        if (y, x) in moved:
            moved.remove((y, x))
        else:
            moved.add((y, x))
    robots = moved

for y in range(rows):
    row = ["R" if (y, x) in robots else "." for x in range(cols)]
    if y == py:
        row[px] = "I"
    print("".join(row))
