// What the page can do for a program that it cannot run.

import { strToU8, zipSync } from "fflate";
import { LANGUAGES } from "../languages";
import { Button, consume, download, isUndo, useCapture } from "../ui";
import { inWorker } from "../worker/client";
import { useChecker } from "./state";
import { TerminalSteps } from "./terminal";

export function OtherLanguages() {
  const { problem: current, ui, panels, openCompare, program, say, words } = useChecker();
  // The paste that led here has taken the editor away, and its undo with it.
  useCapture("keydown", (event) => {
    if (panels.checker.peek() && isUndo(event) && program.draft.revert()) consume(event);
  });
  const names = Object.values(LANGUAGES).map(({ name }) => name);
  const problem = current.info.value;
  if (!problem) return <p class="other ways hint">{words.onlyThese(names.join(", "))}</p>;
  return (
    <div class="other ways">
      <p class="hint">{words.otherIntro(names.join(", "))}</p>
      <ol>
        <li>
          <p>{words.terminalWay}</p>
          <TerminalSteps />
        </li>
        <li>
          <p>{words.compareWay}</p>
          <Button onClick={openCompare}>{words.compare}</Button>
        </li>
        <li>
          <p>{words.testsWay(say(problem.title))}</p>
          <Button onClick={() => downloadTests(problem.name).catch(ui.report)}>
            {words.downloadTests}
          </Button>
        </li>
      </ol>
    </div>
  );
}

async function downloadTests(problem: string): Promise<void> {
  const files = await inWorker(new AbortController().signal, (worker) => worker.testFiles(problem));
  const archive = zipSync(Object.fromEntries(files.map(([name, text]) => [name, strToU8(text)])));
  download(new Blob([new Uint8Array(archive)]), `${problem}-tests.zip`);
}
