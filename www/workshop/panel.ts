// The panel beside the board for playing, editing and solving.

import { effect } from "@preact/signals-core";
import { problems } from "../engine";
import { canRedo, canUndo, redo, undo } from "../history";
import { loaded } from "../session";
import { t } from "../text";
import { button, byId, fill, h, label } from "../ui/dom";
import { tool } from "../ui/gestures";
import { icon } from "../ui/icons";
import { workshopOpen } from "../ui/tools";
import { loadJobs } from "../worker/jobs";
import { brushSection, newBoards, stroke } from "./brush";
import { padSection } from "./pad";
import { puzzlesSection } from "./puzzles";
import { solveSection } from "./solve";
import { mode, restart, tab } from "./state";
import { mountSteering, steeringTool } from "./steering";
import { words } from "./words";

export async function mountPanel(): Promise<void> {
  const jobs = await loadJobs();
  const guides = problems.value.flatMap((problem) => {
    const guide = jobs.guide(problem.name);
    return guide ? [{ ...problem, ...guide }] : [];
  });
  mountSteering();
  // The first part of each tab needs a game. The second is a way to get one.
  const sections = {
    play: [padSection(jobs, solveSection()), puzzlesSection(guides)],
    edit: [brushSection(), newBoards(guides)],
  } as const;
  const tabs = (["play", "edit"] as const).map((name) => {
    const onclick = () => {
      tab.value = name;
    };
    const element = button({ onclick });
    effect(() => {
      element.textContent = words.value.modes[name];
      element.ariaPressed = String(tab.value === name);
      const [controls, starters] = sections[name];
      starters.hidden = tab.value !== name;
      controls.hidden = starters.hidden || !loaded.value;
      controls.inert = mode.value !== name;
    });
    return element;
  });
  fill(
    byId("workshop"),
    h("div", { className: "joined modes" }, ...tabs),
    historyButtons(),
    ...sections.play,
    ...sections.edit,
  );
  const tools = { play: steeringTool(jobs), edit: { stroke } };
  effect(() => {
    tool.value = mode.value && tools[mode.value];
    document.body.classList.toggle("in-workshop", workshopOpen.value);
  });
}

function historyButtons(): HTMLElement {
  const back = button({ id: "undo", onclick: undo }, icon("undo"));
  const forward = button({ id: "redo", onclick: redo }, icon("redo"));
  const again = button({ id: "restart", onclick: restart }, icon("restart"));
  effect(() => {
    label(back, t.value.undo);
    label(forward, words.value.redo);
    label(again, words.value.restart);
    back.ariaDisabled = String(!canUndo.value);
    forward.ariaDisabled = String(!canRedo.value);
  });
  return h("div", { className: "joined" }, back, forward, again);
}
