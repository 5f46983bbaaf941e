// The share dialog: a link, a snippet to embed, and pictures.

import { computed, effect, signal } from "@preact/signals-core";
import { addressOf } from "../address";
import { engine, type Link } from "../engine";
import { text } from "../input";
import { facts, gameCount, isCurrent, now, place, problem } from "../session";
import { START } from "../store/entries";
import { say, t } from "../text";
import { openDialog } from "../ui/dialog";
import { button, h } from "../ui/dom";
import { copy, downloadText } from "../ui/taking";
import { picturesSection } from "./pictures";

/** Some chat apps cut a message here. */
const LONG_LINK = 2000;

export function showShare(): void {
  const words = t.value.sharing;
  // A text that cannot be read is shared as it is: the error may be the very question.
  const shown = isCurrent.value ? now.value : undefined;
  const link = signal<Link>({ text: text.value, ...(shown ? place.value : START) });
  const address = computed(() => addressOf(link.value));
  const autoplay = signal(false);

  const field = h("input", {
    id: "link",
    type: "text",
    className: "field",
    readOnly: true,
    ariaLabel: words.link,
  });
  const snippet = h("textarea", {
    id: "snippet",
    className: "field",
    rows: 4,
    readOnly: true,
    ariaLabel: words.embed,
  });
  const warning = h("p", { role: "alert" });
  const justThisGame = () => {
    link.value = { ...link.value, text: engine().gameAlone(), game: 0 };
    shorten.hidden = true;
    void copy(address.value, field);
  };
  const shorten = button(
    { onclick: justThisGame, hidden: !shown || gameCount.value === 1 },
    words.justThisGame,
  );
  const saveFile = button(
    { onclick: () => downloadText(link.value.text, "gridstep-input.txt") },
    words.saveFile,
  );
  const tooLong = h(
    "div",
    { className: "warning" },
    warning,
    h("div", { className: "row" }, shorten, saveFile),
  );
  const checkbox = h("input", {
    type: "checkbox",
    onchange: () => {
      autoplay.value = checkbox.checked;
    },
  });

  const dialog = openDialog(
    "sharing",
    t.value.share,
    h(
      "section",
      {},
      h("h3", {}, words.link),
      h("p", { className: "hint" }, words.linkHint),
      copyable(field),
      tooLong,
    ),
    h(
      "section",
      {},
      h("h3", {}, words.embed),
      copyable(snippet),
      h("label", { className: "row" }, checkbox, words.autoplay),
    ),
  );
  const closed = new AbortController();
  if (shown) dialog.querySelector(".body")?.append(picturesSection(shown, closed.signal));

  const stop = effect(() => {
    field.value = address.value;
    tooLong.hidden = address.value.length <= LONG_LINK;
    warning.textContent = words.tooLong(address.value.length);
    snippet.value = iframe(addressOf(link.value, autoplay.value ? "?embed&autoplay" : "?embed"));
  });
  dialog.addEventListener("close", () => {
    stop();
    closed.abort();
  });
  field.focus();
  void copy(address.value, field);
}

function copyable(field: HTMLInputElement | HTMLTextAreaElement): HTMLElement {
  field.addEventListener("focus", () => field.select());
  return h(
    "div",
    { className: "copyable" },
    field,
    button({ onclick: () => copy(field.value, field) }, t.value.copy),
  );
}

function iframe(address: string): string {
  const attribute = (value: string) =>
    value.replace(/[&<>"']/g, (symbol) => `&#${symbol.charCodeAt(0)};`);
  const name = problem.peek()?.title;
  const title = ["Gridstep", facts.peek()?.title ?? (name && say(name))].filter(Boolean).join(": ");
  const look = 'width="100%" height="520" style="border:0;max-width:720px" loading="lazy"';
  return `<iframe src="${address.replace(/["<>]/g, encodeURIComponent)}" title="${attribute(title)}" ${look}></iframe>`;
}
