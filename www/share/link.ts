// A link to a move.

import type { Engine, Link } from "../model/engine";

export type Shared = Partial<Link> & { problem?: string };

export function addressOf(engine: Engine, link: Shared, query = ""): string {
  const { text = "", problem, game = 0, at = 0, expected = "", program = "", language = "" } = link;
  const named = problem ? engine.workspace.withName(text, problem) : text;
  const fragment = engine.workspace.makeFragment(named, game, at, expected, program, language);
  return new URL(`${location.pathname}${query}#${fragment}`, location.href).href;
}
