// The other ways in: the file button, a drop, and a paste anywhere on the page.

import { effect } from "@preact/signals-core";
import { asInputError, engine, whenStarted } from "../engine";
import { input, withPlainLineEnds } from "../input";
import { asSentence, t } from "../text";
import { byId, onClick } from "./dom";
import { isTyping } from "./keyboard";
import { notice } from "./messages";
import { toast } from "./toast";
import { checkerOpen, enterProgram, goBack, showList } from "./tools";

/** Twice the limit on text, for UTF-16, and enough more for the engine to refuse it. */
const MOST_BYTES = 33 << 20;
const SOURCE_ENDING = /\.(py|[cm]?js|c|cc|cpp|cxx|java|kt|rs|go)$/i;
const INPUT_ENDING = /\.(in|sok|xsb|slc)$/i;

export function mountFiles(): void {
  const chooser = byId<HTMLInputElement>("file");
  onClick("open", () => chooser.click());
  chooser.addEventListener("change", async () => {
    if (chooser.files?.[0]) await openFile(chooser.files[0]);
    chooser.value = "";
  });
  onClick("clear", () => {
    input.clear();
    byId("input").focus();
  });
  onClick("show-list", () => showList("input"));
  onClick("restore", () => goBack(input));
  effect(() => {
    byId("restore").hidden = !input.behind.value;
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
  // These come ahead of the fields, which would read a file in their own way.
  const onDrop = (event: DragEvent) => {
    highlight(false);
    if (isOurs(event)) receive(event, event.dataTransfer);
  };
  const onPaste = (event: ClipboardEvent) => {
    const isForField = isTyping(event) && !fileIn(event.clipboardData);
    if (!isForField && !document.querySelector("dialog")) receive(event, event.clipboardData);
  };
  addEventListener("drop", onDrop, true);
  addEventListener("paste", onPaste, true);
}

/** Office programs put a picture of a text beside the text itself. */
function fileIn(data: DataTransfer | null): File | undefined {
  const file = data?.files[0];
  return file?.type.startsWith("image/") && data?.getData("text/plain") ? undefined : file;
}

function receive(event: Event, data: DataTransfer | null): void {
  event.preventDefault();
  event.stopPropagation();
  const [file, text] = [fileIn(data), data?.getData("text/plain")];
  if (file) void openFile(file);
  else if (text) enter(text);
}

function enter(raw: string, fileName?: string): void {
  const [text, name] = [withPlainLineEnds(raw), fileName ?? ""];
  const isProgram = SOURCE_ENDING.test(name) || (checkerOpen.peek() && !INPUT_ENDING.test(name));
  if (isProgram) void enterProgram(text, fileName);
  else input.begin({ text, fileName });
}

async function openFile(file: File): Promise<void> {
  const refuse = (cause: string) => {
    const message = t.value.cannotOpen(file.name, cause);
    // The checker covers the input's messages.
    if (checkerOpen.peek()) toast(message);
    else notice.value = message;
  };
  // A dropped folder looks like a file until it is read.
  const bytes = await file
    .slice(0, MOST_BYTES)
    .arrayBuffer()
    .catch(() => null);
  if (!bytes) return refuse(t.value.unreadableFile);
  await whenStarted;
  try {
    const text = engine().decode(bytes);
    if (isText(file, text)) enter(text, file.name);
    else refuse(t.value.notText);
  } catch (thrown) {
    refuse(`${asSentence(asInputError(thrown).cause)}.`);
  }
}

/** A stray control character is left for the reader to point at. */
function isText({ type }: File, decoded: string): boolean {
  const controls = decoded.slice(0, 4096).match(/[^\P{Cc}\s]/gu) ?? [];
  return controls.length < 3 && !/^(image|audio)\/|pdf|zip/.test(type);
}
