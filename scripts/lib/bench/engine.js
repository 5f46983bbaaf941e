// The ratios from criterion's last run.

import { readFileSync } from "node:fs";
import { report } from "./figures.js";

for (const side of [100, 1000]) {
  /** @param {string} name */
  const microseconds = (name) =>
    JSON.parse(
      readFileSync(
        `${process.env.CARGO_TARGET_DIR ?? "target"}/criterion/turns-${side}/${name}/new/estimates.json`,
        "utf8",
      ),
    ).median.point_estimate / 1000;
  const [plain, engine] = [microseconds("plain"), microseconds("engine")];
  const figure = `${(plain / engine).toFixed(0)} times as fast (${engine.toFixed(1)} µs against ${plain.toFixed(0)} µs)`;
  report(`${side / 2} turns on ${side} × ${side}`, figure, plain / engine >= 30);
}
