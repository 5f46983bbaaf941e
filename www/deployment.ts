// The site as it is deployed: keeping it for use offline, and moving on when it has been replaced.

import { isRefusing } from "./store/records";
import { isReturning, readValue, TAB, writeValue } from "./store/values";

/** The buttons that load a tool, and are there as soon as the page is. */
const OPENERS = "#check, #take-over, #show-list";

interface Update {
  /** The script of the deployment that was left. */
  from: string;
  opener?: string;
}

const ownScript = document.querySelector("script[type=module]")?.getAttribute("src") ?? "";
const lastUpdate = readValue(TAB, "update") as Update | null;
let opener: string | undefined;

addEventListener("click", ({ target }) => {
  opener = (target as Element).closest?.(OPENERS)?.id;
});

export function keepForOffline(): void {
  const workers = navigator.serviceWorker as ServiceWorkerContainer | undefined;
  if (!workers || !ASSETS.serviceWorker) return;
  workers.addEventListener("controllerchange", () => {
    const loaded = performance.getEntriesByType("resource").map(({ name }) => name);
    workers.controller?.postMessage(loaded);
  });
  // Without it the page still works online.
  workers.register(ASSETS.serviceWorker).catch(() => {});
}

/** A file may be missing because a new deployment has removed it. A reload keeps the user's work. */
export async function reloadIfReplaced(): Promise<void> {
  if (lastUpdate?.from === ownScript || isRefusing.peek()) return;
  const response = await fetch("./", { cache: "no-store" }).catch(() => null);
  const index = response?.ok ? await response.text() : "";
  if (!index.includes('id="board"') || index.includes(ownScript)) return;
  writeValue(TAB, "update", { from: ownScript, opener } satisfies Update);
  location.reload();
}

/** After such a reload, opens the tool that was asked for. Tells whether there was one. */
export function resumeAfterUpdate(): boolean {
  if (!isReturning || !lastUpdate || lastUpdate.from === ownScript) return false;
  writeValue(TAB, "update", undefined);
  document.getElementById(lastUpdate.opener ?? "")?.click();
  return true;
}
