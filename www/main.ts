import { followAddress, isEmbed } from "./address";
import { startEngine } from "./engine";
import { attach } from "./session";
import { t } from "./text";
import { canvas, mountBoard } from "./ui/board";
import { mountCaption } from "./ui/caption";
import { mountComparison } from "./ui/comparison";
import { mountEditor } from "./ui/editor";
import { mountEmbed } from "./ui/embed";
import { mountFiles } from "./ui/files";
import { mountHeader } from "./ui/header";
import { mountKeyboard } from "./ui/keyboard";
import { mountLabels } from "./ui/labels";
import { mountLevel } from "./ui/level";
import { mountMessages, notice } from "./ui/messages";
import { mountPicker } from "./ui/picker";
import { mountResult } from "./ui/result";
import { mountScrubber } from "./ui/scrubber";
import { mountTape } from "./ui/tape";
import { mountTools } from "./ui/tools";
import { mountTransport } from "./ui/transport";
import { mountZoom } from "./ui/zoom";

async function start(): Promise<void> {
  await startEngine();
  attach(canvas);
  followAddress();
  for (const mount of [
    mountHeader,
    mountEditor,
    isEmbed ? mountEmbed : mountFiles,
    mountResult,
    mountBoard,
    mountZoom,
    mountPicker,
    mountLevel,
    mountComparison,
    mountCaption,
    mountTape,
    mountScrubber,
    mountTransport,
    mountKeyboard,
    mountTools,
  ]) {
    mount();
  }
}

/** The text stays as it is, and is read again at its next change. */
async function recover(thrown: unknown): Promise<void> {
  if (!(thrown instanceof WebAssembly.RuntimeError)) return;
  await startEngine();
  attach(canvas);
  notice.value = t.peek().restarted;
}

addEventListener("error", (event) => recover(event.error));
addEventListener("unhandledrejection", (event) => recover(event.reason));

document.body.classList.toggle("embed", isEmbed);
mountLabels();
mountMessages();
start().catch((thrown) => {
  notice.value = t.peek().cannotStart;
  throw thrown;
});
