// Making a record of a text, and keeping the same text from standing twice.

import type { Phrase } from "../engine";
import { type Content, type Entry, type Kind, newId, read, retire, summaries } from "./records";

export const START = { game: 0, at: 0 };

const PREVIEW_LENGTH = 80;
/** How nearly all programs open, which tells none from another. */
const PREAMBLE = /^\s*(import|from|using|package|#include)\b.*/gm;

export function newEntry(kind: Kind, content: Content, title: Phrase | null, id = newId()): Entry {
  const { text, fileName, puzzle } = content;
  const opening = text.slice(0, 1000).replace(PREAMBLE, "").replace(/\s+/g, " ").trim();
  const preview = opening.slice(0, PREVIEW_LENGTH);
  const facts = { id, kind, title, preview, length: text.length, fileName, puzzle };
  return { summary: { ...facts, place: START, used: Date.now(), revision: newId() }, content };
}

/** Lets a new record carry on any older one that holds nothing but the same content. */
export async function absorbTwins({ summary, content }: Entry): Promise<void> {
  const others = (await summaries(summary.kind)).filter(
    ({ id, length, used }) => length === summary.length && used < summary.used && id !== summary.id,
  );
  for (const { id } of others) {
    const twin = await read(id);
    const fields = Object.entries(twin?.content ?? {});
    const addsNothing = fields.every(
      ([field, value]) => value === undefined || value === content[field as keyof Content],
    );
    if (twin && addsNothing) await retire(twin.summary, summary.id);
  }
}
