// The inputs that the benchmarks share.

/**
 * Robots wherever they cannot reach the player, who stays in a corner.
 * @param {number} rows
 * @param {number} columns
 * @param {number} moves
 */
export function arduino(rows, columns, moves) {
  /** @type {(y: number, x: number) => boolean} */
  const isSafe = (y, x) => (columns > 3 ? y >> 1 !== x >> 1 : y > moves + 2);
  const lines = Array.from({ length: rows }, (_, y) =>
    Array.from({ length: columns }, (_, x) => (y + x === 0 ? "I" : isSafe(y, x) ? "R" : ".")).join(
      "",
    ),
  );
  return `${rows} ${columns}\n${lines.join("\n")}\n${"5".repeat(moves)}\n`;
}

/**
 * Seeded games, which are legal at a side of 15 with 50 moves.
 * @param {number} games
 * @param {number} side
 * @param {number} moves
 */
export function sokoban(games, side, moves) {
  let state = 4577;
  /** @param {number} below */
  const roll = (below) => {
    state = (state * 48271) % 2147483647;
    return state % below;
  };
  const game = () => {
    const inner = side - 2;
    const cells = [
      "w",
      ..."b+".repeat(Math.ceil(inner ** 2 / 12)),
      ..."#B".repeat(inner ** 2 / 30),
    ];
    const shuffled = Array(inner ** 2).fill(".");
    for (let at = 0; at < shuffled.length; at++) {
      const other = roll(at + 1);
      shuffled[at] = shuffled[other];
      shuffled[other] = cells[at] ?? ".";
    }
    const rows = Array.from(
      { length: inner },
      (_, y) => `#${shuffled.slice(y * inner, (y + 1) * inner).join("")}#\n`,
    );
    const wall = `${"#".repeat(side)}\n`;
    return `${side} ${side}\n${wall}${rows.join("")}${wall}${Array.from({ length: moves }, () => "UDLR"[roll(4)]).join("")}\n`;
  };
  return `${Array.from({ length: games }, game).join("")}0 0\n`;
}

/** @type {Record<string, () => string>} */
export const AT_THE_LIMITS = {
  "Arduino, 1,000 × 1,000, dense, 1,000,000 moves": () => arduino(1000, 1000, 1e6),
  "Arduino, 16 dense boards of 1,000 × 1,000": () => arduino(1000, 1000, 990).repeat(16),
  "Arduino, 6,500 boards of 1,000 × 1": () => arduino(1000, 1, 495).repeat(6500),
  "Arduino, 4,700 boards of 1,000 × 2": () => arduino(1000, 2, 495).repeat(4700),
  "Sokoban, 1,000 × 1,000, 1,000,000 moves": () => sokoban(1, 1000, 1e6),
  "Sokoban, 16 games of 1,000,000 moves": () => sokoban(16, 15, 1e6),
  "Sokoban, 100,000 games, 16 MB": () => sokoban(100_000, 10, 45),
  "XSB, 100,000 levels": () => "; A level\n#######\n#@ $ .#\n#######\nrRR\n\n".repeat(100_000),
  "XSB, run lengths that expand to 16 MB": () => "#@$.996#|998(#998-#|)1000#\n\n".repeat(16),
  "8,000,000 lines of prose": () => `I\n5\n${"x\n".repeat(8e6)}`,
  "XSB, 5,000,000 saved solutions": () => `#@$.#\n${"r\n\n".repeat(5e6)}`,
  "16 MiB of blank lines": () => `I\n5${"\n".repeat((16 << 20) - 3)}`,
};
