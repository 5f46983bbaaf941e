// Stepping through a recorded run: its parts of the page, and the way in.

import { computed, effect } from "@preact/signals-core";
import { engine } from "../../engine";
import { button, byId } from "../../ui/dom";
import { isProgramCurrent, status } from "../search";
import { openFault } from "../verdict";
import { mountBoardView } from "./board-view";
import { canRecord, isRecording, open, opened } from "./state";
import { variablesCard } from "./variables";
import { words } from "./words";

export { controls } from "./controls";

/** Whether there is a result to step through. */
export const canStep = computed(() => {
  const current = status.value;
  const isWorthIt = current.stage === "ran" || (current.stage === "done" && current.report.fault);
  return canRecord.value && Boolean(isWorthIt);
});

export function mountStepping(): void {
  byId("stage").after(variablesCard());
  mountBoardView();
  effect(() => {
    document.body.classList.toggle("stepping", Boolean(opened.value));
    document.body.classList.toggle("edited", !isProgramCurrent.value);
  });
}

export function stepButton(): HTMLButtonElement {
  const onclick = async () => {
    // The user may have gone to another input since the verdict.
    const current = status.peek();
    const fault = current.stage === "done" ? current.report.fault : undefined;
    if (fault && fault.input !== engine().cleanInput()) openFault(fault);
    await open();
    if (opened.peek()) byId("line-forward").focus();
  };
  const element = button({ id: "step-code", className: "primary", onclick });
  effect(() => {
    element.textContent = words.value[isRecording.value ? "recording" : "open"];
    element.hidden = !canStep.value;
  });
  return element;
}
