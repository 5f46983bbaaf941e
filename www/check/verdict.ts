// What a job on the program is doing, or what it found.

import { engine } from "../engine";
import type { Fault, Report } from "../generated/jobs";
import { showLink } from "../input";
import { loaded } from "../session";
import { explain, say, t } from "../text";
import { printed } from "../ui/comparison";
import { firstDifference, sideBySide } from "../ui/difference";
import { button, byId, h } from "../ui/dom";
import { copy } from "../ui/toast";
import { followedInput } from "./follow";
import { isProgramCurrent, type SingleRun, type Status } from "./search";
import { words } from "./words";

const MOST_INPUT_LINES = 30;
/** Of a longer print, this many characters of each end are shown. */
const ENDS_SHOWN = 10_000;

type Child = Node | string | false | null | undefined;

export function openFault({ input, answer, verdict, game, at }: Fault): void {
  showLink({ text: input, game, at });
  const identity = loaded.peek()?.identity ?? "";
  followedInput.value = verdict === "time-limit" ? null : identity;
  printed.value =
    verdict === "wrong-answer" ? { output: answer, identity, isProgramCurrent } : null;
}

export function showRun({ run, right, identity }: SingleRun): void {
  followedInput.value = run.ending === "timed-out" ? null : identity;
  const { answer } = engine().split(right, run.output);
  printed.value = run.ending === "finished" ? { output: answer, identity, isProgramCurrent } : null;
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
    case "identifying":
      return working(words.value[status.stage]);
    case "downloading":
      return working(words.value.downloading, status.part);
    case "running": {
      const { passed, tests, shrinking } = status.progress;
      return shrinking
        ? working(words.value.shrinking)
        : working(words.value.testing(passed, tests), passed / tests);
    }
    case "not-compiled":
      return frame("", heading(words.value.compileError), errorsView(status.diagnostic.errors));
    case "beyond-browser":
      return frame(
        "neutral",
        h("p", { className: "outdated" }, words.value.beyondBrowser),
        h("p", {}, words.value.useTerminal),
        printView(words.value.itsOutput, status.run.output),
        errorsView(status.run.errors || (status.run.lacks ?? "")),
      );
    case "ran":
      return runView(status);
    case "done":
      return reportView(status.report);
  }
}

function frame(tone: string, ...children: Child[]): HTMLElement {
  const className = `report ${isProgramCurrent.value ? tone : "earlier"}`;
  return h("div", { className, tabIndex: 0 }, ...children);
}

/** An earlier fault stays in view, since it is what the user is mending. */
function heading(text: string, isVerdict = true): HTMLElement {
  if (!isProgramCurrent.value) return h("p", { className: "outdated" }, words.value.earlierFault);
  return isVerdict ? h("h3", {}, text) : h("p", { className: "ending" }, text);
}

function printView(title: string, text: string, className = "prints"): HTMLElement | false {
  const isLong = text.length > 2 * ENDS_SHOWN;
  const shown = isLong ? `${text.slice(0, ENDS_SHOWN)}\n…\n${text.slice(-ENDS_SHOWN)}` : text;
  return text !== "" && h("pre", { className, tabIndex: 0 }, h("small", {}, title), shown);
}

function errorsView(errors: string): HTMLElement | false {
  const view = printView(words.value.errorOutput, errors, "prints errors");
  // The message of a crash comes last.
  if (view) requestAnimationFrame(() => view.scrollTo(0, view.scrollHeight));
  return view;
}

function comparisonView(right: string, given: string): HTMLElement {
  return sideBySide(right, given, t.value[isProgramCurrent.value ? "yourOutput" : "earlierOutput"]);
}

function runView({ run, right, identity }: SingleRun): HTMLElement {
  const { answer, extra } = engine().split(right, run.output);
  const isFinished = run.ending === "finished";
  const holdsAnswer = isFinished && firstDifference(right, answer) < 0;
  const agreement = holdsAnswer ? (extra.length > 0 ? "agreesButForExtra" : "agrees") : "differs";
  const isForAnother = identity !== loaded.value?.identity;
  return frame(
    isForAnother ? "neutral" : agreement === "agrees" ? "passed" : "",
    isForAnother && h("p", { className: "outdated" }, words.value.earlierInput),
    heading(
      run.ending === "finished" ? words.value[agreement] : words.value.endings[run.ending],
      false,
    ),
    errorsView(run.errors),
    isFinished ? comparisonView(right, run.output) : printView(words.value.itsOutput, run.output),
    h("small", {}, words.value.took(Math.round(run.seconds * 1000))),
  );
}

function reportView({ headline, notes, fault }: Report): HTMLElement {
  const footnote = h("small", {}, notes.map(say).join(" "));
  if (!fault) {
    return isProgramCurrent.value
      ? frame("passed", heading(say(headline)), h("p", {}, words.value.noProof), footnote)
      : frame("", h("p", { className: "outdated" }, words.value.notChecked));
  }
  const onclick = () => {
    openFault(fault);
    byId("stage").scrollIntoView({ behavior: "smooth" });
  };
  const lines = fault.input.split("\n");
  const input = lines.length > MOST_INPUT_LINES ? `${lines[0]}\n…` : fault.input;
  const isCompared = fault.verdict === "wrong-answer" || fault.verdict === "unsteady";
  const isSlow = fault.verdict === "time-limit" && !fault.cause;
  return frame(
    "",
    h(
      "div",
      { className: "row spread" },
      heading(say(headline)),
      button({ className: "quiet", onclick: () => copy(fault.input) }, words.value.copyInput),
      button({ className: "quiet", onclick }, words.value.showMove),
    ),
    errorsView(fault.errors),
    h("p", {}, fault.explanation.map(say).join(" "), isSlow && ` ${words.value.slowerHere}`),
    h(
      "div",
      { className: "side-by-side" },
      h("pre", {}, h("small", {}, t.value.input), input),
      isCompared && comparisonView(fault.expected, fault.actual),
    ),
    !isCompared && printView(words.value.itsOutput, fault.actual),
    fault.story.length > 0 &&
      h(
        "div",
        { className: "story" },
        h("small", {}, t.value.byTheRules),
        ...fault.story.map((line) => h("p", {}, say(line))),
      ),
    footnote,
  );
}
