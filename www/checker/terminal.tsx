// The way from this page to a check in the terminal: getting the tool, and the one command.

import { guessLanguage } from "../languages";
import type { Program } from "../model/program";
import { Button, copy } from "../ui";
import { useChecker } from "./state";

/** As `.github/workflows/release.yml` names them. */
const ARCHIVES = {
  Windows: "gridstep-windows.zip",
  macOS: "gridstep-macos.tar.gz",
  Linux: "gridstep-linux.tar.gz",
};
const ENDINGS = { fun: "kt", fn: "rs", func: "go" };

export function TerminalSteps() {
  const { words } = useChecker();
  const { repository, release } = ASSETS;
  const check = `gridstep check ${fileNameOf(useChecker().program)} --base ${location.origin}${location.pathname}`;
  const install = repository ? words.installRust : words.installFromSource;
  const source = repository ? `--git ${repository} gridstep` : "--path crates/cli";
  const fromSource = (
    <>
      <Command step={install} text={`cargo install --locked ${source}`} />
      <Command step={words.thenCheck} text={check} />
    </>
  );
  if (!repository || !release) return fromSource;
  return (
    <>
      <p>{words.downloadTool}</p>
      <p class="row">
        {Object.entries(ARCHIVES).map(([system, file]) => (
          <a key={system} href={`${repository}/releases/download/${release}/${file}`}>
            {system}
          </a>
        ))}
      </p>
      {navigator.userAgent.includes("Macintosh") && (
        <Command step={words.unblockOnMac} text="xattr -c gridstep" />
      )}
      <Command step={words.thenCheck} text={`./${check}`} />
      <details>
        <summary>{words.orFromSource}</summary>
        {fromSource}
      </details>
    </>
  );
}

function Command({ step, text }: { step: string; text: string }) {
  const { ui, t } = useChecker();
  return (
    <>
      <p>{step}</p>
      <div class="copyable">
        <pre class="field">{text}</pre>
        <Button class="quiet" onClick={() => copy(ui, text)}>
          {t.copy}
        </Button>
      </div>
    </>
  );
}

function fileNameOf({ draft, language }: Program): string {
  const { text, fileName } = draft.content.value;
  const opening = text.match(/^\s*(fun|fn|func) main/m)?.[1] as keyof typeof ENDINGS;
  // A site may be built without Java.
  const otherwise = guessLanguage(text) === "java" ? "java" : "kt";
  const ending = language.value?.ending ?? ENDINGS[opening] ?? otherwise;
  return fileName?.replace(/.* .*/, '"$&"') ?? `main.${ending}`;
}
