// A run for a problem that Gridstep does not know. It is held only against what the user expects.

import type { PageRun } from "../languages/run";
import { differingStretch } from "../lib/stretch";
import { asTyped } from "../model/input";
import { linesOf } from "../ui/side-by-side";
import { Frame, Heading, Outputs, Printed, RunRemarks } from "./report-parts";
import { useChecker } from "./state";

export function OtherRunView({ run, typed }: { run: PageRun; typed: string }) {
  const { engine, input, t, words } = useChecker();
  const isCurrent = input.isOther.value && input.text.value === typed;
  const expected = isCurrent ? asTyped(input.expected.value) : "";
  const hasAnswered = run.ending === "finished" || Boolean(run.status);
  const isCompared = hasAnswered && expected.trim() !== "";
  const line = isCompared ? engine.workspace.firstDifference(expected, run.output) : undefined;

  function ending(): string {
    if (run.ending !== "finished" && !run.status) return words.endings[run.ending];
    if (!isCompared) return run.output === "" ? words.printedNothing : words.finishedRun;
    if (line === undefined) return words.asExpected;
    const wanted = linesOf(expected)[line];
    const printed = linesOf(run.output)[line];
    if (printed === undefined) return words.endsEarly(line + 1);
    if (wanted === undefined) return words.goesOn(line + 1);
    const same = printed.slice(0, differingStretch(wanted, printed).start);
    return words.differsAt(line + 1, [...same].length + 1);
  }

  const hasFailed = run.ending !== "finished" || line !== undefined;
  const tone = isCompared ? "passed" : "neutral";
  return (
    <Frame tone={isCurrent && hasFailed ? undefined : tone}>
      {isCurrent ? (
        <Heading isVerdict={false}>{ending()}</Heading>
      ) : (
        <p class="outdated">{words.earlierInput}</p>
      )}
      {run.ending === "timed-out" && <p>{words.slowerThanTheJudge}</p>}
      <RunRemarks run={run} />
      {isCompared ? (
        <Outputs right={expected} given={run.output} rightTitle={t.expectedTitle} />
      ) : (
        <Printed text={run.output} />
      )}
      <small>{words.took(Math.round(run.seconds * 1000))}</small>
    </Frame>
  );
}
