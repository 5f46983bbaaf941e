// The result of a single run, and that of a search.

import { useMemo } from "preact/hooks";
import type { Fault, Report } from "../generated/jobs";
import type { Remark } from "../languages/run";
import { Button, copy } from "../ui";
import { Parting } from "./following/view";
import { Prints } from "./prints";
import {
  CompilerWarnings,
  EndlessLoop,
  ErrorOutput,
  Frame,
  Heading,
  Outputs,
  Printed,
  RemarkView,
  RunDetails,
  TerminalOffer,
} from "./report-parts";
import { useChecker } from "./state";
import { failureOf, isForAnotherProblem, type SingleRun } from "./status";

export function RunView(single: SingleRun) {
  const { session, words } = useChecker();
  const { run, right, identity, alignment } = single;
  const failure = failureOf(run);
  const isWrong = failure !== undefined || alignment.agreement === "wrong";
  const isExact = run.ending === "finished" && alignment.agreement === "exact";
  const isForAnotherInput = identity !== session.loaded.value?.identity;
  const saysNothing = isForAnotherInput || (isWrong && isForAnotherProblem(single));
  const ending = failure ? words.endings[failure] : words.agreements[alignment.agreement];
  return (
    <Frame tone={saysNothing ? "neutral" : isExact ? "passed" : undefined}>
      {isForAnotherInput && <p class="outdated">{words.earlierInput}</p>}
      <Heading isVerdict={false}>{ending}</Heading>
      {isWrong && <ProblemDoubt {...single} />}
      <Parting />
      <RunDetails run={run} right={failure ? undefined : right} extra={alignment.skipped} />
    </Frame>
  );
}

/** A wrong output says nothing of a program for another problem. */
function ProblemDoubt({ inputProblem, programProblem }: SingleRun) {
  const { engine, say, words } = useChecker();
  const titleOf = (name: string) => say(engine.problemNamed(name)?.title ?? { en: name, ko: name });
  if (programProblem === inputProblem) return null;
  if (!programProblem) return <p class="hint">{words.ifForThisProblem(titleOf(inputProblem))}</p>;
  return (
    <p class="remark caution">
      {words.otherProblem(titleOf(inputProblem), titleOf(programProblem))}
    </p>
  );
}

interface Props {
  problem: string;
  report: Report;
  /** What the runtime saw go wrong. */
  remark?: Remark;
}

export function ReportView(props: Props) {
  const { fault } = props.report;
  return fault ? <FaultView {...props} fault={fault} /> : <PassView {...props} />;
}

function PassView({ report: { headline, omissions, notes }, remark }: Props) {
  const { jobs, say, words } = useChecker();
  if (!jobs.isProgramCurrent.value) {
    return (
      <Frame>
        <p class="outdated">{words.notChecked}</p>
      </Frame>
    );
  }
  return (
    <Frame tone="passed">
      <Heading>{say(headline)}</Heading>
      {remark && <RemarkView {...remark} isMild />}
      {remark && <p>{words.gotAway}</p>}
      <CompilerWarnings />
      <p>{omissions.map(say).join(" ") || words.noProof}</p>
      {omissions.length > 0 && <TerminalOffer />}
      <small>{notes.map(say).join(" ")}</small>
    </Frame>
  );
}

function FaultView({ problem, report, remark, fault }: Props & { fault: Fault }) {
  const { engine, board, ui, onBoard, following, t, say, words } = useChecker();
  const show = () => {
    onBoard.openFault(fault);
    following.showParting();
    board.canvas.current?.scrollIntoView({ behavior: "smooth", block: "nearest" });
  };
  const { skipped } = useMemo(
    () => engine.workspace.align(problem, fault.input, fault.actual),
    [fault],
  );
  const isCompared = fault.verdict === "wrong-answer" || fault.verdict === "unsteady";
  const isSlow = fault.verdict === "time-limit" && !fault.cause;
  return (
    <Frame>
      <div class="row spread">
        <Heading>{say(report.headline)}</Heading>
        <Button class="quiet" onClick={() => copy(ui, fault.input)}>
          {words.copyInput}
        </Button>
        <Button class="quiet" onClick={show}>
          {words.showMove}
        </Button>
      </div>
      {remark && <RemarkView {...remark} />}
      <EndlessLoop />
      <Parting />
      <CompilerWarnings />
      <ErrorOutput text={fault.errors} />
      <p>
        {fault.explanation.map(say).join(" ")}
        {isSlow && ` ${words.slowerHere}`}
      </p>
      <div class="evidence">
        <Prints heading={t.input} text={fault.input} />
        {isCompared ? (
          <Outputs right={fault.expected} given={fault.actual} extra={skipped} />
        ) : (
          <Printed text={fault.actual} />
        )}
      </div>
      {fault.story.length > 0 && !following.finding.value?.parting && (
        <div class="story">
          <small>{words.byTheRules}</small>
          {fault.story.map((sentence) => (
            <p key={sentence}>{say(sentence)}</p>
          ))}
        </div>
      )}
      <small>{report.notes.map(say).join(" ")}</small>
    </Frame>
  );
}
