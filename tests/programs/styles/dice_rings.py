# The die is two rings of four faces.
from collections import deque

def tip(ring, other, amount):
    ring.rotate(amount)
    other[0], other[2] = ring[0], ring[2]

def main():
    h, w, r, c, _ = map(int, input().split())
    maps = [input().split() for _ in range(h)]
    across, along = deque('0000'), deque('0000')
    for go in input().split():
        if go == '1' and c < w - 1:
            c += 1
            tip(across, along, 1)
        elif go == '2' and c > 0:
            c -= 1
            tip(across, along, -1)
        elif go == '3' and r > 0:
            r -= 1
            tip(along, across, 1)
        elif go == '4' and r < h - 1:
            r += 1
            tip(along, across, -1)
        else:
            continue
        if maps[r][c] == '0':
            maps[r][c] = across[2]
        else:
            across[2] = along[2] = maps[r][c]
            maps[r][c] = '0'
        print(across[0])

main()
