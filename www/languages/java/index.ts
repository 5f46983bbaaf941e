import { countSigns, type Language } from "../language";
import wrongExample from "./wrong-example.java.txt";

const SIGNS = [
  /^\s*(import java|package [^\s;]+;)/m,
  /\bpublic\s+(static|class)\b/,
  /\bvoid\s+main\s*\(\s*(final\s+)?String\b/,
  /\bSystem\.(out|in)\b/,
  /\b(Scanner|BufferedReader|StringTokenizer|StringBuilder)\b/,
];

export const java: Language = {
  name: "Java",
  ending: "java",
  toolchain: "java",
  wrongExample,
  resembles: (source) => countSigns(source, SIGNS),
  grammar: async () => (await import("@codemirror/lang-java")).javaLanguage,
  seconds: () => 8,
  timeForAllTests: 18,
  records: true,
  offersHints: true,
};
