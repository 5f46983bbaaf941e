// The page's side of the search for a hint: it makes and runs the edits that the worker asks for.

import { proxy } from "comlink";
import type { Host } from "../../generated/jobs";
import type { Edit } from "../../languages/edits";
import type { Trier, Variant } from "./trier";

type Watcher = Required<Pick<Host, "showTally" | "rest">>;

/** The worker knows an edit by its index. */
export function hostOf(trier: Trier, watcher: Watcher) {
  let edits: Edit[] = [];
  let variants = new Map<Edit, Variant>();
  const editAt = (index: number) => edits[index] as Edit;
  const host: Host = {
    ...watcher,
    trace: trier.trace,
    async edits(lines) {
      edits = await trier.edits(new Set(lines));
      return edits.map(({ line, size }) => ({ line, size }));
    },
    async build(indices) {
      variants = await trier.build(indices.map(editAt));
      return indices.filter((index) => variants.has(editAt(index)));
    },
    async buildPlain(index) {
      const plain = await trier.buildPlain(editAt(index));
      if (plain) variants.set(editAt(index), plain);
      return Boolean(plain);
    },
    attempt: (index, input, effort) => (variants.get(editAt(index)) as Variant)(input, effort),
  };
  return { host: proxy(host), editAt };
}
