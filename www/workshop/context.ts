// The page's state with that of Play & edit, as its views are handed it.

import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type { Page } from "../playground/state";
import { createBrush } from "./brush";
import { createSolver } from "./solver";
import type { Play } from "./state";
import { WORDS } from "./words";

export function withWorkshop(page: Page, play: Play) {
  const solver = createSolver(page, play);
  return { ...page, play, solver, brush: createBrush(page, play), words: page.wordsOf(WORDS) };
}

type Workshop = ReturnType<typeof withWorkshop>;

export const WorkshopContext = /* @__PURE__ */ createContext(undefined as unknown as Workshop);

export function useWorkshop(): Workshop {
  return useContext(WorkshopContext);
}
