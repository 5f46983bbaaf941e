# The body in a deque, and the apples in a grid.
from collections import deque
n = int(input())
board = [[0] * n for _ in range(n)]
for _ in range(int(input())):
    r, c = map(int, input().split())
    board[r - 1][c - 1] = 1
turns = {}
for _ in range(int(input())):
    x, c = input().split()
    turns[int(x)] = c
dr = [0, 1, 0, -1]
dc = [1, 0, -1, 0]
body = deque([(0, 0)])
r = c = d = t = 0
while True:
    t += 1
    r += dr[d]
    c += dc[d]
    if r < 0 or c < 0 or r >= n or c >= n:
        break
    if (r, c) in body:
        break
    body.append((r, c))
    if board[r][c] == 1:
        board[r][c] = 0
    else:
        body.popleft()
    if t in turns:
        d = (d + 1) % 4 if turns[t] == 'D' else (d - 1) % 4
print(t)
