// The other ways in: the file button, a drop, and a paste anywhere on the page.

import { effect } from "@preact/signals-core";
import { canRestore, openFile, replace, restore } from "../source";
import { byId, onClick } from "./dom";
import { isTyping } from "./keyboard";

export function mountFiles(): void {
  const chooser = byId<HTMLInputElement>("file");
  onClick("open", () => chooser.click());
  chooser.addEventListener("change", async () => {
    if (chooser.files?.[0]) await openFile(chooser.files[0]);
    chooser.value = "";
  });

  const highlight = (on: boolean) => document.body.classList.toggle("dropping", on);
  const isOurs = (event: DragEvent) =>
    event.dataTransfer?.types.includes("Files") || !isTyping(event);
  addEventListener("dragleave", () => highlight(false));
  addEventListener("dragover", (event) => {
    if (!isOurs(event)) return;
    event.preventDefault();
    highlight(true);
  });
  addEventListener("drop", (event) => {
    highlight(false);
    if (isOurs(event)) receive(event, event.dataTransfer);
  });
  addEventListener("paste", (event) => {
    if (!isTyping(event) && !document.querySelector("dialog")) receive(event, event.clipboardData);
  });

  onClick("restore", restore);
  effect(() => {
    byId("restore").hidden = !canRestore.value;
  });
}

function receive(event: Event, data: DataTransfer | null): void {
  event.preventDefault();
  const text = data?.getData("text/plain");
  if (data?.files[0]) void openFile(data.files[0]);
  else if (text) replace(text.replace(/\r\n?/g, "\n"));
}
