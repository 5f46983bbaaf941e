export type {
  Game,
  InputError,
  Loaded,
  Message,
  Outcome,
  Phrase,
  Severity,
  Step,
} from "./generated/gridstep.js";
export { Playground } from "./generated/gridstep.js";
