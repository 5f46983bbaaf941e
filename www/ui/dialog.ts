import { playing } from "../playback";
import { t } from "../text";
import { button, h, label } from "./dom";
import { icon } from "./icons";
import { isTabbing } from "./keyboard";

/** Opens a modal dialog, which pauses the game behind it, and leaves the page when it closes. */
export function openDialog(id: string, title: string, ...content: Node[]): HTMLDialogElement {
  const close = button({ className: "quiet", onclick: () => dialog.close() }, icon("close"));
  label(close, t.value.close);
  const dialog = h(
    "dialog",
    { id, ariaLabel: title },
    h("div", { className: "bar" }, h("h2", {}, title), close),
    h("div", { className: "body" }, ...content),
  );
  const wasTabbing = isTabbing.peek();
  dialog.addEventListener("close", () => {
    dialog.remove();
    isTabbing.value = wasTabbing;
  });
  // Only a press on the backdrop has the dialog itself as its target.
  dialog.addEventListener("mousedown", (event) => event.target === dialog && dialog.close());
  playing.value = false;
  document.body.append(dialog);
  dialog.showModal();
  return dialog;
}
