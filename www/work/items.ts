// The records as My work lists them, and what can be done to one.

import { signal } from "@preact/signals";
import { LANGUAGES } from "../languages";
import type { Model } from "../model";
import type { Program } from "../model/program";
import { noteDeletion } from "../store/deletions";
import type { Content, Entry, ProgramContent, Summary } from "../store/schema";
import type { Text } from "../text";

export interface Item extends Summary {
  /** The name that the user gave. */
  ownName?: string;
  /** A deleted record stays in the list until that is closed, so that it can be brought back. */
  deleted?: { entry: Entry; wasOpen: boolean };
}

export type Items = ReturnType<typeof createItems>;

export function createItems(
  { records, input }: Pick<Model, "records" | "input">,
  program: Program,
) {
  const drafts = { input: input.draft, program: program.draft };
  const all = signal<Item[]>([]);

  function update({ id }: Item, changes: Partial<Item>): void {
    all.value = all.value.map((item) => (item.id === id ? { ...item, ...changes } : item));
  }

  async function refresh(): Promise<void> {
    const [inputs, programs, names] = await Promise.all([
      records.summaries("input"),
      records.summaries("program"),
      records.names(),
    ]);
    const stored = [...inputs, ...programs].map((summary) => ({
      ...summary,
      ownName: names.get(summary.id),
    }));
    const deleted = all.value.filter((item) => item.deleted);
    all.value = [...stored, ...deleted].sort((a, b) => b.used - a.used);
  }

  /** Another tab that edits a record carries it on under a new id. */
  async function latestOf({ id, kind, origin = id }: Item): Promise<string[]> {
    const summaries = await records.summaries(kind);
    const successors = summaries
      .filter((other) => other.succeeds?.id === id)
      .map((other) => other.id);
    if (summaries.some((other) => other.id === id)) return [id, ...successors];
    return summaries
      .filter((other) => other.origin === origin)
      .slice(0, 1)
      .map((other) => other.id);
  }

  return {
    all,
    refresh,
    isOpen: ({ id, kind }: Item) => drafts[kind].id.value === id,

    /** These tell whether they could be done. */
    async open(item: Item): Promise<boolean> {
      const draft = drafts[item.kind];
      return draft.id.peek() === item.id || draft.open((await latestOf(item))[0] ?? "");
    },

    async rename(item: Item, name: string): Promise<boolean> {
      const ids = await latestOf(item);
      const stored = await Promise.all(ids.map((id) => records.setName(id, name)));
      if (ids.includes(item.id)) update(item, { ownName: name });
      else await refresh();
      return ids.length > 0 && stored.every(Boolean);
    },

    async remove(item: Item): Promise<boolean> {
      const wasOpen = drafts[item.kind].id.peek() === item.id;
      drafts[item.kind].forget(item.id);
      noteDeletion(item.id, true);
      const entry = await records.remove(item.id);
      if (entry) update(item, { deleted: { entry, wasOpen } });
      return entry !== undefined;
    },

    async undelete(item: Item): Promise<void> {
      const { id, kind, ownName, deleted } = item;
      if (!deleted) return;
      noteDeletion(id, false);
      records.save(deleted.entry, () => ownName && records.setName(id, ownName));
      update(item, { deleted: undefined });
      if (deleted.wasOpen) await drafts[kind].open(id);
    },
  };
}

export function nameOf({ ownName, fileName, title, preview }: Item, say: Text["say"]): string {
  return ownName ?? fileName ?? (title ? say(title) : preview);
}

/** The title has the problem's name, even where another name is shown. */
export function matches({ ownName, fileName, title, preview }: Item, query: string): boolean {
  const words = [ownName, fileName, title?.en, title?.ko, preview].join("\n");
  return words.toLowerCase().includes(query.trim().toLowerCase());
}

/** A record as a file, whose text is saved as UTF-8. */
export function asFile(name: string, content: Content): { name: string; text: string } {
  const language = LANGUAGES[(content as ProgramContent).language];
  const ending = content.fileName?.match(/\.(\w+)$/)?.[1] ?? language?.ending ?? "txt";
  const stem = name.endsWith(`.${ending}`) ? name.slice(0, -ending.length - 1) : name;
  const text = content.text
    .replace(/^(\s*<\?xml[^>]*\bencoding\s*=\s*["'])[^"']*/, "$1UTF-8")
    .replace(/^((?:#.*\n)?#.*coding[:=] *)[-\w.]+/, "$1utf-8");
  return { name: `${stem.replace(/[^\p{L}\p{N}_.]+/gu, "-")}.${ending}`, text };
}
