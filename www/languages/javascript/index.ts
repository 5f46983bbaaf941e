import { prepareInSandbox } from "../../sandbox/sandbox";
import { countSigns, type Language } from "../language";

const SIGNS = [
  /\brequire\(|^import .* from ["']/m,
  /\bconsole\.\w+\(/,
  /\b(const|let|var) [\w[{]/,
  /\bprocess\.\w/,
  /=>|\bfunction\b|===/,
];

export const javascript: Language = {
  name: "JavaScript",
  ending: "js",
  resembles: (source) => countSigns(source, SIGNS),
  grammar: async () => (await import("@codemirror/lang-javascript")).javascriptLanguage,
  seconds: (judges) => 3 * judges + 2,
  prepare: (source, job) => prepareInSandbox("javascript", source, job),
};
