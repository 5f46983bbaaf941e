# The robot is an object.
class Robot:
    def __init__(self, x, y, d):
        self.x, self.y = x, y
        self.dx, self.dy = {0: (-1, 0), 1: (0, 1), 2: (1, 0), 3: (0, -1)}[d]

    def advance(self):
        for turn in range(4):
            self.dx, self.dy = -self.dy, self.dx
            a, b = self.x + self.dx, self.y + self.dy
            if 0 <= a < N and 0 <= b < M and area[a][b] == 0 and not seen[a][b]:
                self.x, self.y = a, b
                return True
        a, b = self.x - self.dx, self.y - self.dy
        if area[a][b] == 1:
            return False
        self.x, self.y = a, b
        return True

N, M = [int(v) for v in input().split()]
bot = Robot(*[int(v) for v in input().split()])
area = [[int(v) for v in input().split()] for i in range(N)]
seen = [[False] * M for i in range(N)]
seen[bot.x][bot.y] = True
while bot.advance():
    seen[bot.x][bot.y] = True
print(sum(map(sum, seen)))
