// The panel beside the board for playing, editing and solving.

import { effect } from "@preact/signals-core";
import arduinoPuzzles from "../../levels/arduino.txt";
import sokobanLevels from "../../levels/sokoban.sok";
import { show } from "../address";
import { engine } from "../engine";
import { say } from "../text";
import { canvas } from "../ui/board";
import { button, byId, fill, h, label } from "../ui/dom";
import { icon } from "../ui/icons";
import { loadJobs } from "../worker/jobs";
import { brushSection } from "./brush";
import { done, redo, undo, undone } from "./history";
import { padSection } from "./pad";
import { solveSection } from "./solve";
import { mode, play, tab } from "./state";
import { mountSteering } from "./steering";
import { words } from "./words";

export async function mountPanel(): Promise<void> {
  const jobs = await loadJobs();
  mountSteering(jobs);
  const sections = { play: h("div", {}, padSection(jobs), solveSection()), edit: brushSection() };
  const tabs = (["play", "edit"] as const).map((name) => {
    const onclick = () => {
      tab.value = name;
    };
    const element = button({ onclick });
    effect(() => {
      element.textContent = words.value.modes[name];
      element.ariaPressed = String(tab.value === name);
      sections[name].hidden = tab.value !== name;
      sections[name].inert = mode.value !== name;
    });
    return element;
  });
  fill(
    byId("workshop"),
    h("div", { className: "joined modes" }, ...tabs),
    historyButtons(),
    sections.play,
    sections.edit,
    puzzles(),
  );
  effect(() => {
    canvas.classList.toggle("captured", mode.value !== null);
  });
}

function historyButtons(): HTMLElement {
  const back = button({ id: "undo", onclick: undo }, icon("undo"));
  const forward = button({ id: "redo", onclick: redo }, icon("redo"));
  const restart = button({ id: "restart", onclick: () => play("", 0) }, icon("restart"));
  effect(() => {
    label(back, words.value.undo);
    label(forward, words.value.redo);
    label(restart, words.value.restart);
    back.ariaDisabled = String(!done.value);
    forward.ariaDisabled = String(!undone.value);
  });
  return h("div", { className: "joined" }, back, forward, restart);
}

function puzzles(): HTMLElement {
  const titles = [...sokobanLevels.matchAll(/#\nTitle: (.*)/g)].map(([, title]) => title);
  const sets = {
    sokoban: titles.map((title, game) => ({ title, text: sokobanLevels, game })),
    arduino: arduinoPuzzles.split(/(?<=\n)\n/).map((text) => ({ title: "", text, game: 0 })),
  };
  const all = Object.values(sets).flat();
  const select = h("select", { id: "puzzles" });
  select.addEventListener("change", () => {
    const puzzle = all[select.selectedIndex - 1];
    if (puzzle) show({ ...puzzle, at: 0 });
    select.selectedIndex = 0;
    canvas.focus();
  });
  effect(() => {
    const groups = Object.entries(sets).map(([rules, set]) => {
      const options = set.map(({ title }, index) =>
        h("option", {}, title ? `${index + 1}. ${title}` : words.value.puzzle(index + 1)),
      );
      return h("optgroup", { label: say(engine.legend(rules).title) }, ...options);
    });
    label(
      fill(select, h("option", { hidden: true }, words.value.puzzles), ...groups),
      words.value.puzzles,
    );
  });
  return select;
}
