// What a search is doing, or what it found.

import type { Fault, Report } from "../generated/jobs";
import { showLink } from "../input";
import { loaded } from "../session";
import { explain, say, t } from "../text";
import { printed } from "../ui/comparison";
import { sideBySide } from "../ui/difference";
import { button, byId, h } from "../ui/dom";
import { isProgramCurrent, type Status } from "./search";
import { words } from "./words";

const MOST_INPUT_LINES = 30;

export function openFault({ input, actual, verdict, game, at }: Fault): void {
  showLink({ text: input, game, at });
  const identity = loaded.peek()?.identity ?? "";
  printed.value =
    verdict === "wrong-answer" ? { output: actual, identity, isProgramCurrent } : null;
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
    case "failed":
      return h("p", { className: "message error" }, explain(status.thrown));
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
  // An earlier fault stays in view, since it is what the user is mending.
  const title = isProgramCurrent.value
    ? h("h3", {}, say(headline))
    : h("p", { className: "outdated" }, words.value[fault ? "earlierFault" : "notChecked"]);
  if (!fault && !isProgramCurrent.value) return h("div", { className: "report earlier" }, title);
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
    { className: isProgramCurrent.value ? "report" : "report earlier", tabIndex: 0 },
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
      isWrong &&
        sideBySide(
          fault.expected,
          fault.actual,
          t.value[isProgramCurrent.value ? "yourOutput" : "earlierOutput"],
        ),
    ),
  );
}
