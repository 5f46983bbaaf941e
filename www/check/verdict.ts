// What a search is doing, or what it found.

import { show } from "../address";
import type { Fault, Report } from "../generated/jobs";
import { say, t } from "../text";
import { compareWith } from "../ui/comparison";
import { sideBySide } from "../ui/difference";
import { button, byId, h } from "../ui/dom";
import type { Status } from "./search";
import { words } from "./words";

const MOST_INPUT_LINES = 30;

export function openFault({ input, actual, verdict, game, at }: Fault): void {
  show({ text: input, game, at });
  if (verdict === "wrong-answer") compareWith(actual);
}

export function statusView(status: Status): HTMLElement | null {
  const working = (doing: string, value?: number) =>
    h(
      "div",
      { className: "working" },
      h("progress", { ariaLabel: doing, ...(value === undefined ? {} : { value }) }),
      h("small", { ariaHidden: "true" }, doing),
    );
  switch (status.stage) {
    case "idle":
      return null;
    case "unavailable":
      return h("p", { className: "message error" }, t.value.cannotLoad);
    case "starting":
      return working(words.value.starting);
    case "downloading":
      return working(words.value.downloading, status.part);
    case "running": {
      const { passed, tests, shrinking } = status.progress;
      return shrinking
        ? working(words.value.shrinking)
        : working(words.value.testing(passed, tests), passed / tests);
    }
    case "done":
      return reportView(status.report);
  }
}

function reportView({ headline, fault }: Report): HTMLElement {
  const title = h("h3", {}, say(headline));
  if (!fault)
    return h("div", { className: "report passed" }, title, h("p", {}, words.value.noProof));

  const onclick = () => {
    openFault(fault);
    byId("stage").scrollIntoView({ behavior: "smooth" });
  };
  const lines = fault.input.split("\n");
  const input = lines.length > MOST_INPUT_LINES ? `${lines[0]}\n…` : fault.input;
  const isWrong = fault.verdict === "wrong-answer";
  return h(
    "div",
    { className: "report", tabIndex: 0 },
    h(
      "div",
      { className: "row spread" },
      title,
      button({ className: "quiet", onclick }, words.value.showMove),
    ),
    !isWrong && fault.errors && h("pre", { className: "errors" }, fault.errors),
    h("p", {}, fault.explanation.map(say).join(" ")),
    h(
      "div",
      { className: "side-by-side" },
      h("pre", {}, h("small", {}, t.value.input), input),
      isWrong && sideBySide(fault.expected, fault.actual, t.value.yourOutput),
    ),
  );
}
