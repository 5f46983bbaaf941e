# Each move is a call.
import sys
sys.setrecursionlimit(10 ** 5)
input = sys.stdin.readline
MOVES = [(-1, 0), (0, 1), (1, 0), (0, -1)]

def clean(y, x, way):
    done.add((y, x))
    for _ in range(4):
        way = (way - 1) % 4
        ny, nx = y + MOVES[way][0], x + MOVES[way][1]
        if wall[ny][nx] == '0' and (ny, nx) not in done:
            clean(ny, nx, way)
            return
    by, bx = y - MOVES[way][0], x - MOVES[way][1]
    if wall[by][bx] == '0':
        clean(by, bx, way)

H, W = map(int, input().split())
sy, sx, sd = map(int, input().split())
wall = [input().split() for _ in range(H)]
done = set()
clean(sy, sx, sd)
print(len(done))
