// Taking text off the page. A chat app's browser may refuse the clipboard, and drop downloads in silence.

import { useLayoutEffect, useRef } from "preact/hooks";
import { Button } from "./controls";
import { Dialog } from "./dialog";
import { type Ui, useText, useUi } from "./state";

type Field = HTMLInputElement | HTMLTextAreaElement;

/** If the clipboard is refused, the text is selected: in `field`, or else in a dialog. */
export async function copy(
  ui: Ui,
  text: string,
  field?: Field | null,
  wasCopied?: Promise<boolean>,
): Promise<void> {
  try {
    await navigator.clipboard.writeText(text);
    ui.toast(ui.text.t.copied);
  } catch {
    if (await wasCopied) ui.toast(ui.text.t.copied);
    else if (field) copySelected(ui, field);
    else ui.openDialog(<TextDialog text={text} copies />);
  }
}

/** The older way, which still works in many such browsers. */
function copySelected(ui: Ui, field: Field): void {
  field.select();
  ui.toast(ui.text.t[document.execCommand("copy") ? "copied" : "cannotCopy"]);
}

export function download(file: Blob, name: string): void {
  const href = URL.createObjectURL(file);
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

export function downloadText(ui: Ui, text: string, name: string): void {
  download(new Blob([text]), name);
  ui.toast(ui.text.t.noFile, () => {
    ui.shownToast.value = null;
    ui.openDialog(<TextDialog text={text} />);
  });
}

function TextDialog({ text, copies }: { text: string; copies?: boolean }) {
  const ui = useUi();
  const { t } = useText();
  const field = useRef<HTMLTextAreaElement>(null);
  useLayoutEffect(() => {
    field.current?.focus();
    field.current?.select();
    if (copies && field.current) copySelected(ui, field.current);
  }, []);
  return (
    <Dialog id="taken-text" title={t.takeText}>
      <textarea ref={field} class="field" rows={8} readOnly aria-label={t.takeText} value={text} />
      <Button onClick={() => copy(ui, text, field.current)}>{t.copy}</Button>
    </Dialog>
  );
}
