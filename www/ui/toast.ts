import { t } from "../text";
import { byId } from "./dom";

const element = byId("toast");
const home = element.parentElement;
let timer = 0;

/** A passing remark. An open dialog would cover it, so then it shows inside. */
export function toast(text: string): void {
  element.textContent = text;
  (document.querySelector("dialog") ?? home)?.append(element);
  clearTimeout(timer);
  timer = window.setTimeout(() => element.replaceChildren(), 1500 + 50 * text.length);
}

export async function copy(text: string): Promise<void> {
  try {
    await navigator.clipboard.writeText(text);
    toast(t.value.copied);
  } catch {
    toast(t.value.cannotCopy);
  }
}
