// Every input and program that the user has entered, each a record in IndexedDB.
//
// Only the tab that made a record ever writes its content, so tabs cannot overwrite each other and
// a write needs no read before it, which a closing page would not wait for.

import { signal } from "@preact/signals-core";
import { type DBSchema, type IDBPDatabase, openDB } from "idb";
import type { Phrase } from "../engine";
import { isReturning, readValue, TAB, writeValue } from "./values";

export type Kind = "input" | "program";

/** A game's index, and the number of its moves that are played. */
export interface Place {
  game: number;
  at: number;
}

export interface Content {
  text: string;
  fileName?: string;
  /** The bundled puzzle that this is the progress in. */
  puzzle?: string;
}

/** All that the list shows, kept apart so that it need read no text. */
export interface Summary {
  id: string;
  kind: Kind;
  title: Phrase | null;
  preview: string;
  length: number;
  fileName?: string;
  puzzle?: string;
  place: Place;
  /** When it was last changed or opened, in milliseconds since 1970. */
  used: number;
  /** New with each change of the content. */
  revision: string;
  /** The record that this one carries on, while that may still be stored. */
  succeeds?: Version;
}

type Version = Pick<Summary, "id" | "revision">;

export interface Entry<C extends Content = Content> {
  summary: Summary;
  content: C;
}

interface Schema extends DBSchema {
  summaries: { key: string; value: Summary };
  contents: { key: string; value: Content };
  names: { key: string; value: string };
}

const STORES = ["summaries", "contents", "names"] as const;
/** In milliseconds. Some browsers never answer a request to open. */
const OPENING_DEADLINE = 3000;
/** Storing a long text takes a while, and can wait until the picture is drawn. */
const LONG_TEXT = 100_000;
const LONG_TEXT_DELAY = 250;

/** What storage does not hold yet. If it refuses, this tab still has them. */
const unsaved = new Map<string, { entry: Entry; onSaved: () => void; isSent: boolean }>();
/** Whether storage is blocked or full. */
export const isRefusing = signal(false);

let database: IDBPDatabase<Schema> | undefined;
let opening: Promise<unknown> | undefined;
let timer = 0;

async function opened(): Promise<IDBPDatabase<Schema> | undefined> {
  const open = async () => {
    database = await openDB<Schema>("gridstep", 2, {
      upgrade(fresh) {
        for (const name of STORES) fresh.createObjectStore(name);
      },
      // A later release needs every tab to let go before it can upgrade.
      blocking: () => database?.close(),
    });
  };
  const deadline = () => new Promise((expire) => setTimeout(expire, OPENING_DEADLINE));
  opening ??= Promise.race([open(), deadline()]).catch(() => {});
  await opening;
  return database;
}

/** Gives nothing where storage refuses. */
async function attempt<T>(
  action: (database: IDBPDatabase<Schema>) => Promise<T>,
): Promise<T | undefined> {
  try {
    const open = await opened();
    return open && (await action(open));
  } catch {
    return undefined;
  }
}

export function newId(): string {
  return crypto.getRandomValues(new Uint32Array(3)).join("-");
}

export function save(entry: Entry, onSaved = () => {}): void {
  unsaved.set(entry.summary.id, { entry, onSaved, isSent: false });
  const delay = entry.summary.length > LONG_TEXT ? LONG_TEXT_DELAY : 0;
  if (!timer) timer = window.setTimeout(() => opened().then(flush), delay);
}

function flush(): void {
  timer = 0;
  for (const [id, write] of unsaved) {
    if (write.isSent) continue;
    write.isSent = true;
    put(write.entry).then(
      () => {
        if (unsaved.get(id) === write) unsaved.delete(id);
        if (unsaved.size === 0) isRefusing.value = false;
        write.onSaved();
      },
      () => {
        write.isSent = false;
        isRefusing.value = true;
      },
    );
  }
}

async function put({ summary, content }: Entry): Promise<void> {
  if (!database) throw new Error("Storage is blocked");
  const transaction = database.transaction(["summaries", "contents"], "readwrite");
  const requests = [
    transaction.done,
    (async () => transaction.objectStore("summaries").put(summary, summary.id))(),
    (async () => transaction.objectStore("contents").put(content, summary.id))(),
  ];
  transaction.commit();
  await Promise.all(requests);
}

export function isSaved(id: string): boolean {
  return !unsaved.has(id);
}

/** The longest text that the tab's own storage takes, which is small but written at once. */
export const LONGEST_SPARE = 200_000;

// A reload can cut a write short, so the tab carries what is not yet written across it.
addEventListener("pagehide", () => {
  const entries = [...unsaved.values()].map(({ entry }) => entry);
  writeValue(
    TAB,
    "unsaved",
    entries.filter(({ summary }) => summary.length <= LONGEST_SPARE),
  );
  flush();
});
addEventListener("visibilitychange", flush);

/** The most recently used first. */
export async function summaries(kind: Kind): Promise<Summary[]> {
  const waiting = new Map([...unsaved].map(([id, { entry }]) => [id, entry.summary]));
  const stored = (await attempt((open) => open.getAll("summaries"))) ?? [];
  return [...waiting.values(), ...stored.filter(({ id }) => !waiting.has(id))]
    .filter((summary) => summary.kind === kind)
    .sort((a, b) => b.used - a.used);
}

export async function read(id: string): Promise<Entry | undefined> {
  return (
    unsaved.get(id)?.entry ??
    attempt(async (open) => {
      const transaction = open.transaction(["summaries", "contents"]);
      const summary = await transaction.objectStore("summaries").get(id);
      const content = await transaction.objectStore("contents").get(id);
      return summary && content && { summary, content };
    })
  );
}

/** Changes a summary alone, which any tab may do. */
export async function amend(id: string, changes: Partial<Summary>): Promise<void> {
  const waiting = unsaved.get(id)?.entry;
  if (waiting) waiting.summary = { ...waiting.summary, ...changes };
  await attempt(async (open) => {
    const { store } = open.transaction("summaries", "readwrite");
    const summary = await store.get(id);
    if (summary) await store.put({ ...summary, ...changes }, id);
  });
}

/** The names that the user gave, by record. */
export async function names(): Promise<Map<string, string>> {
  const pairs = await attempt(async (open) => {
    const { store } = open.transaction("names");
    const [ids, given] = await Promise.all([store.getAllKeys(), store.getAll()]);
    return ids.map((id, index) => [id, given[index] ?? ""] as const);
  });
  return new Map(pairs);
}

/** Tells whether the name could be stored. */
export async function rename(id: string, name: string): Promise<boolean> {
  return (await attempt((open) => open.put("names", name, id))) !== undefined;
}

/** Returns what the record held. All is asked for at once, so that a reload cannot come between. */
export async function remove(id: string): Promise<Entry | undefined> {
  const waiting = unsaved.get(id)?.entry;
  unsaved.delete(id);
  const stored = await attempt(async (open) => {
    const transaction = open.transaction(STORES, "readwrite");
    const requests = Promise.all([
      transaction.objectStore("summaries").get(id),
      transaction.objectStore("contents").get(id),
      transaction.done,
      ...STORES.map((name) => transaction.objectStore(name).delete(id)),
    ]);
    transaction.commit();
    const [summary, content] = await requests;
    return summary && content && { summary, content };
  });
  if (unsaved.size === 0) isRefusing.value = false;
  // There may be room now.
  flush();
  return waiting ?? stored;
}

/** Tells other tabs that this one shows a record, until the returned function is called. */
export function hold(id: string): () => void {
  let release = () => {};
  const released = new Promise<void>((resolve) => {
    release = resolve;
  });
  navigator.locks?.request(id, { mode: "shared" }, () => released).catch(() => {});
  return release;
}

/** Drops a record that `successor` carries on, unless another tab shows it or has changed it. */
export async function retire({ id, revision }: Version, successor: string): Promise<void> {
  const given = await names();
  const name = given.get(id);
  if (name && !given.has(successor)) await rename(successor, name);
  const dropIfUnchanged = async () => {
    if ((await read(id))?.summary.revision === revision) await remove(id);
  };
  // Plain HTTP has no locks, and there the successor has to do for all tabs.
  if (!navigator.locks) return dropIfUnchanged();
  await navigator.locks.request(id, { ifAvailable: true }, (lock) => lock && dropIfUnchanged());
}

const carried = isReturning && readValue(TAB, "unsaved");
writeValue(TAB, "unsaved", []);
for (const entry of Array.isArray(carried) ? (carried as Entry[]) : []) {
  const { succeeds, id } = entry.summary;
  save(entry, () => succeeds && void retire(succeeds, id));
}
