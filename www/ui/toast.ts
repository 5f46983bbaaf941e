import { byId, fill } from "./dom";

const element = byId("toast");
const home = element.parentElement;
let timer = 0;

/** A passing remark, or an offer. An open dialog would cover it, so then it shows inside. */
export function toast(content: string | HTMLButtonElement): void {
  const lasts = typeof content === "string" ? 1500 + 50 * content.length : 10_000;
  fill(element, content);
  ([...document.querySelectorAll("dialog[open]")].at(-1) ?? home)?.append(element);
  clearTimeout(timer);
  timer = window.setTimeout(() => fill(element), lasts);
}
