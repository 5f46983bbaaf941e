// Taking text off the page. A chat app's browser may refuse the clipboard, and drop downloads in silence.

import { t } from "../text";
import { openDialog } from "./dialog";
import { button, h } from "./dom";
import { toast } from "./toast";

type Field = HTMLInputElement | HTMLTextAreaElement;

/** If the clipboard is refused, the text is selected: in `field`, or else in a dialog. */
export async function copy(text: string, field?: Field): Promise<void> {
  try {
    await navigator.clipboard.writeText(text);
    toast(t.value.copied);
  } catch {
    (field ?? show(text)).select();
    // The older way still works in many such browsers.
    toast(t.value[document.execCommand("copy") ? "copied" : "cannotCopy"]);
  }
}

export function download(file: Blob, name: string): void {
  const href = URL.createObjectURL(file);
  h("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

export function downloadText(text: string, name: string): void {
  download(new Blob([text]), name);
  toast(button({ onclick: () => show(text).select() }, t.value.noFile));
}

function show(value: string): Field {
  const { takeText: title, copy: name } = t.value;
  const field = h("textarea", {
    className: "field",
    rows: 8,
    readOnly: true,
    autofocus: true,
    ariaLabel: title,
    value,
  });
  toast("");
  openDialog("taken-text", title, field, button({ onclick: () => copy(value, field) }, name));
  return field;
}
