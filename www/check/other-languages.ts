// What the page can do for a program that it cannot run.

import { strToU8, zipSync } from "fflate";
import { explain, t } from "../text";
import { askForOutput } from "../ui/comparison";
import { button, download, h } from "../ui/dom";
import { copy, toast } from "../ui/toast";
import { inWorker } from "../worker/client";
import { SEED } from "./search";
import { words } from "./words";

export function otherLanguagesView(rules: string, closePanel: () => void): HTMLElement {
  const command = `gridstep check main.cpp --base ${location.origin}${location.pathname}`;
  const compare = () => {
    closePanel();
    askForOutput();
  };
  const onclick = () => downloadTests(rules).catch((thrown) => toast(explain(thrown)));
  const way = (text: string, ...controls: Node[]) => h("li", {}, h("p", {}, text), ...controls);
  return h(
    "div",
    { className: "ways" },
    h("p", { className: "hint" }, words.value.otherIntro),
    h(
      "ol",
      {},
      way(words.value.compareWay, button({ onclick: compare }, words.value.compare)),
      way(words.value.testsWay, button({ onclick }, words.value.downloadTests)),
      way(
        words.value.terminalWay,
        h("pre", { className: "field" }, command),
        button({ onclick: () => copy(command) }, t.value.copy),
      ),
    ),
  );
}

async function downloadTests(rules: string): Promise<void> {
  const files = await inWorker(new AbortController().signal, (worker) =>
    worker.testFiles(rules, SEED),
  );
  const archive = zipSync(Object.fromEntries(files.map(([name, text]) => [name, strToU8(text)])));
  download(new Blob([new Uint8Array(archive)]), `${rules}-tests.zip`);
}
