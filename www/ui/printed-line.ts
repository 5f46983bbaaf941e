// Where a problem prints as it goes, each line of the output is tied to the step that printed it.

import { effect } from "@preact/signals-core";
import { goTo } from "../playback";
import { game, place, printingSteps } from "../session";
import { shownView } from "./comparison";
import { byId } from "./dom";

export function mountPrintedLine(): void {
  const output = byId("output");
  const metrics = () => {
    const { lineHeight, paddingTop } = getComputedStyle(output);
    return { height: Number.parseFloat(lineHeight), top: Number.parseFloat(paddingTop) };
  };
  effect(() => {
    const index = printingSteps.value.indexOf(place.value.at);
    output.classList.toggle("tied", printingSteps.value.length > 0);
    output.classList.toggle("printing", index >= 0);
    if (index < 0 || shownView.value !== "output") return;
    const { height, top } = metrics();
    const y = top + height * (index + (game.value?.earlierLines ?? 0));
    output.style.setProperty("--printed", `${y}px`);
    const isInView = y >= output.scrollTop && y + height <= output.scrollTop + output.clientHeight;
    if (!isInView) output.scrollTop = y - output.clientHeight / 2;
  });
  output.addEventListener("click", ({ clientY }) => {
    const { height, top } = metrics();
    const y =
      clientY - output.getBoundingClientRect().top - output.clientTop + output.scrollTop - top;
    const step = printingSteps.value[Math.floor(y / height) - (game.value?.earlierLines ?? 0)];
    if (step && getSelection()?.isCollapsed) goTo(step);
  });
}
