import { readFileSync } from "node:fs";
import { initSync } from "./generated/gridstep.js";

initSync({ module: readFileSync(new URL("./generated/gridstep_bg.wasm", import.meta.url)) });

export { Playground } from "./generated/gridstep.js";
