// The page's address: the link in its fragment, and whether the page is an embed.

import { signal } from "@preact/signals-core";
import { engine, type Link, type Phrase } from "./engine";
import { input, showExample, showLink, text, withPlainLineEnds } from "./input";
import { load, place } from "./session";
import { isReturning } from "./store/values";

const query = new URLSearchParams(location.search);

export const isEmbed = query.has("embed");
export const playsOnItsOwn = isEmbed && query.has("autoplay");
/** Why the link in the address cannot be opened. */
export const linkRefusal = signal<Phrase | null>(null);

/** The text that was in the field when the address was last followed. */
let followed = "";

export function addressOf({ text, game, at }: Link, search = ""): string {
  const fragment = engine().makeFragment(text, game, at);
  return new URL(`${location.pathname}${search}#${fragment}`, location.href).href;
}

/** Opens the first text: what the user has typed by now, the link, their own, or an example. */
export async function followAddress(): Promise<void> {
  const hasTyped = text.peek() !== "";
  if (hasTyped) load(text.peek(), place.peek());
  const isResumed = !isEmbed && (await input.resume());
  const link = readLink();
  if (link && !hasTyped && !(isReturning && link.text === text.peek())) showLink(link);
  else if (!isResumed && !linkRefusal.peek()) showExample();
  followed = link?.text ?? text.peek();

  addEventListener("hashchange", follow);
  // Once the text is no longer the link's, a reload must not bring the link back. Back still does.
  text.subscribe((current) => {
    if (current === followed || !location.hash) return;
    history.pushState(null, "", location.pathname + location.search);
    linkRefusal.value = null;
  });
}

async function follow(): Promise<void> {
  const link = readLink();
  if (link) {
    followed = link.text;
    showLink(link);
  } else if (location.hash) {
    followed = text.peek();
  } else if (!input.id.peek() && !(await input.goBack())) {
    showExample();
  }
}

function readLink(): Link | undefined {
  const opened = engine().openFragment(location.hash.slice(1));
  linkRefusal.value = opened && "refused" in opened ? opened.refused : null;
  if (!opened || !("link" in opened)) return;
  return { ...opened.link, text: withPlainLineEnds(opened.link.text) };
}
