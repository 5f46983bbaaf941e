# Each cell is one number.
lines = iter(open(0).read().splitlines())
for game, size in enumerate(lines, 1):
    n, m = map(int, size.split())
    if n == 0:
        break
    cells = "".join(next(lines) for _ in range(n))
    walls = {i for i, c in enumerate(cells) if c == "#"}
    boxes = {i for i, c in enumerate(cells) if c in "bB"}
    targets = {i for i, c in enumerate(cells) if c in "+BW"}
    me = cells.lower().index("w")
    done = False
    for key in next(lines):
        d = {"U": -m, "D": m, "L": -1, "R": 1}[key]
        if me + d in walls:
            continue
        if me + d in boxes:
            if me + 2 * d in walls | boxes:
                continue
            boxes ^= {me + d, me + 2 * d}
        me += d
        if boxes == targets:
            done = True
            break
    print(f"Game {game}:", "complete" if done else "incomplete")
    out = ""
    for i in range(n * m):
        pair = "##" if i in walls else "bB" if i in boxes else "wW" if i == me else ".+"
        out += pair[i in targets] + "\n" * (i % m == m - 1)
    print(out, end="")
