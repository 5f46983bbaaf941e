import start from "./generated/gridstep.js";

await start();

export { Playground } from "./generated/gridstep.js";
