// The page's address: the link in its fragment, and whether the page is an embed.

import { batch, signal } from "@preact/signals-core";
import { engine, type Link, type Phrase } from "./engine";
import { EXAMPLES } from "./examples";
import { failure, seek, select } from "./session";
import { borrow, own, text } from "./source";

const query = new URLSearchParams(location.search);

export const isEmbed = query.has("embed");
export const playsOnItsOwn = isEmbed && query.has("autoplay");
/** Why the link in the address cannot be opened. */
export const linkRefusal = signal<Phrase | null>(null);

export function addressOf({ text, game, at }: Link, search = ""): string {
  return new URL(
    `${location.pathname}${search}#${engine.makeFragment(text, game, at)}`,
    location.href,
  ).href;
}

export function followAddress(): void {
  let shown = "";
  open();
  addEventListener("hashchange", open);
  // Once the text is no longer the link's, a reload must not bring the link back. Back still does.
  text.subscribe((current) => {
    if (current !== shown && location.hash) {
      history.pushState(null, "", location.pathname + location.search);
      linkRefusal.value = null;
    }
  });

  function open(): void {
    const opened = location.hash && engine.openFragment(location.hash.slice(1));
    batch(() => {
      linkRefusal.value = opened && "refused" in opened ? opened.refused : null;
      if (opened && "link" in opened) show(opened.link);
      else if (!(isEmbed && opened)) borrow((!isEmbed && own.peek()) || EXAMPLES[0].text);
      shown = text.peek();
    });
  }
}

export function show(link: Link): void {
  batch(() => {
    borrow(link.text);
    if (!failure.peek() && !select(link.game)) seek(link.at);
  });
}
