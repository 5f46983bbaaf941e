# A variable for each face.
n, m, x, y, k = map(int, input().split())
board = [list(map(int, input().split())) for _ in range(n)]
dx = [0, 0, 0, -1, 1]
dy = [0, 1, -1, 0, 0]
top = bottom = east = west = north = south = 0
for cmd in map(int, input().split()):
    nx, ny = x + dx[cmd], y + dy[cmd]
    if nx < 0 or nx >= n or ny < 0 or ny >= m:
        continue
    x, y = nx, ny
    if cmd == 1:
        top, east, bottom, west = west, top, east, bottom
    elif cmd == 2:
        top, east, bottom, west = east, bottom, west, top
    elif cmd == 3:
        top, north, bottom, south = south, top, north, bottom
    else:
        top, north, bottom, south = north, bottom, south, top
    if board[x][y] == 0:
        board[x][y] = bottom
    else:
        bottom = board[x][y]
        board[x][y] = 0
    print(top)
