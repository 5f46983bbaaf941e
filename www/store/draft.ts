// What one tab has in a field: a record of the user's, or a sample that becomes one once changed.

import { batch, effect, signal } from "@preact/signals-core";
import type { Phrase } from "../engine";
import { absorbTwins, newEntry, START } from "./entries";
import { migrate } from "./migration";
import * as records from "./records";
import { isReturning, readValue, TAB, writeValue } from "./values";

type Place = records.Place;

interface Options<C> {
  kind: records.Kind;
  blank: C;
  /** Called with each new text before it is stored. */
  onText?(text: string, place: Place): void;
  titleOf(content: C): Phrase | null;
}

/** What a tab knows of its draft after a reload. */
interface Bookmark<C> {
  id?: string;
  sample?: C;
  /** A short record's content, in case another tab retires the record while this one reloads. */
  spare?: C;
  behind?: string;
  place?: Place;
}

/** In milliseconds. Playback changes the place many times a second. */
const PLACE_DELAY = 400;

export class Draft<C extends records.Content> {
  readonly content;
  /** The record's id. A sample has none. */
  readonly id = signal<string | undefined>(undefined);
  /** The user's record that a sample stands in front of. */
  readonly behind = signal<string | undefined>(undefined);
  /** Counts the times that another text has taken this one's place. */
  readonly generation = signal(0);

  readonly #options: Options<C>;
  #place = START;
  /** The record that was opened, until the first change is stored as its successor. */
  #opened: records.Summary | undefined;
  /** The text that this one replaced, which the field's own undo may bring back. */
  #replaced = "";
  /** What stood here before, until this text is changed. */
  #previous: Bookmark<C> | undefined;
  /** The record behind, read ahead so that going back is instant. */
  #waiting: records.Entry | undefined;
  #release = () => {};
  #placeTimer = 0;
  #isResumed = false;

  constructor(options: Options<C>) {
    this.#options = options;
    this.content = signal(options.blank);
    effect(() => {
      const id = this.behind.value;
      this.#waiting = undefined;
      if (!id) return;
      void records.read(id).then((entry) => {
        this.#waiting = entry;
      });
      return records.hold(id);
    });
    for (const type of ["pagehide", "visibilitychange"])
      addEventListener(type, () => this.#leaveBookmark());
  }

  /** Returns to where this tab was, or else to the latest record. Tells whether there is a text. */
  async resume(): Promise<boolean> {
    const { kind } = this.#options;
    const bookmark = (readValue(TAB, kind) ?? {}) as Bookmark<C>;
    const migrated = migrate(kind);
    const sample = isReturning && !migrated ? bookmark.sample : undefined;
    let entry: records.Entry | undefined;
    if (!sample) {
      const own = migrated ?? bookmark.id ?? bookmark.behind;
      entry = own ? await records.read(own) : undefined;
      if (!entry && isReturning && bookmark.spare) {
        entry = newEntry(kind, bookmark.spare, null);
        bookmark.id = entry.summary.id;
        records.save(entry);
      }
      entry ??= await records.read((await records.summaries(kind))[0]?.id ?? "");
    }
    // A reload can come between storing a record and retiring the one before it.
    if (entry?.summary.succeeds && records.isSaved(entry.summary.id))
      await records.retire(entry.summary.succeeds, entry.summary.id);
    this.#isResumed = true;
    // Whatever the user entered in the meantime stays.
    if (this.generation.peek() > 0) return true;
    const isBookmarked = Boolean(sample) || entry?.summary.id === bookmark.id;
    batch(() => {
      if (sample) this.showSample(sample, bookmark.place);
      else if (entry) this.#show(entry, isBookmarked ? bookmark.place : undefined);
      if (isBookmarked) this.behind.value = bookmark.behind;
    });
    return Boolean(sample ?? entry);
  }

  /** Tells whether the record is still there. */
  async open(id: string): Promise<boolean> {
    const entry = await records.read(id);
    if (entry) this.#show(entry);
    return Boolean(entry);
  }

  /** Leaves the sample, or what became of it, for the record behind it. */
  async goBack(): Promise<boolean> {
    const [id, waiting] = [this.behind.peek(), this.#waiting];
    const entry = waiting?.summary.id === id ? waiting : await records.read(id ?? "");
    this.behind.value = undefined;
    if (entry) this.#show(entry);
    return Boolean(entry);
  }

  /** Brings back the text that this one has just replaced, and tells whether there was one. */
  revert(): boolean {
    const { id, sample, place } = this.#previous ?? {};
    if (id) void this.open(id);
    else if (sample?.text) this.showSample(sample, place);
    return Boolean(id ?? sample?.text);
  }

  showSample(content: C, place = START): void {
    batch(() => {
      this.#standInFront();
      this.#replace(content, place, undefined);
    });
  }

  clear(): void {
    this.showSample(this.#options.blank);
  }

  /** A new text of the user's, as a record of its own. */
  begin(content: C): void {
    if (content.text.trim() === "") {
      this.showSample(content);
      return;
    }
    batch(() => {
      this.behind.value = undefined;
      this.#replace(content, START, undefined);
      this.#store(absorbTwins);
    });
  }

  change(changes: Partial<C>): void {
    const before = this.content.peek();
    const content = { ...before, ...changes };
    batch(() => {
      if (content.text !== before.text) this.#options.onText?.(content.text, this.#place);
      this.#previous = undefined;
      this.content.value = content;
      this.#store();
    });
  }

  /** Whether an edit that took out this many characters is another text, and no change to this one. */
  isReplacedBy(text: string, removed: number): boolean {
    const old = this.content.peek().text;
    const isUndone = this.#replaced !== "" && text === this.#replaced;
    return old.trim() === "" || isUndone || (removed > 1 && 2 * removed > old.length);
  }

  moveTo(place: Place): void {
    this.#place = place;
    this.#placeTimer ||= window.setTimeout(() => this.#storePlace(), PLACE_DELAY);
  }

  /** For when the user deletes a record. */
  forget(id: string): void {
    if (this.behind.peek() === id) this.behind.value = undefined;
    if (this.id.peek() === id) batch(() => this.#replace(this.#options.blank, START, undefined));
  }

  #show({ summary, content }: records.Entry, place = summary.place): void {
    batch(() => {
      if (content.puzzle) this.#standInFront();
      else this.behind.value = undefined;
      this.#replace({ ...this.#options.blank, ...content }, place, summary);
    });
    const title = this.#options.titleOf(this.content.peek()) ?? summary.title;
    void records.amend(summary.id, { title, used: Date.now() });
  }

  #standInFront(): void {
    this.#storePlace();
    if (this.id.peek() && !this.content.peek().puzzle) this.behind.value = this.id.peek();
  }

  #replace(content: C, place: Place, opened: records.Summary | undefined): void {
    this.#storePlace();
    this.#replaced = this.content.peek().text;
    this.#previous = this.#bookmark();
    this.#opened = opened;
    this.#place = place;
    this.#setId(opened?.id);
    this.#options.onText?.(content.text, place);
    this.content.value = content;
    this.generation.value = this.generation.peek() + 1;
  }

  #store(onSaved?: (entry: records.Entry) => unknown): void {
    const { kind, titleOf } = this.#options;
    const [content, opened] = [this.content.peek(), this.#opened];
    const isOurs = this.id.peek() !== opened?.id;
    const entry = newEntry(kind, content, titleOf(content), isOurs ? this.id.peek() : undefined);
    const { id } = entry.summary;
    entry.summary.place = this.#place;
    entry.summary.succeeds = opened && { id: opened.id, revision: opened.revision };
    this.#setId(id);
    const afterwards = () => {
      if (opened) void records.retire(opened, id);
      if (this.#opened === opened) this.#opened = undefined;
      onSaved?.(entry);
    };
    if (content.text.trim() === "") void records.remove(id).then(afterwards);
    else records.save(entry, afterwards);
  }

  #storePlace(): void {
    const id = this.id.peek();
    if (id && this.#placeTimer) void records.amend(id, { place: this.#place });
    clearTimeout(this.#placeTimer);
    this.#placeTimer = 0;
  }

  #setId(id: string | undefined): void {
    if (id === this.id.peek()) return;
    this.#release();
    this.#release = id ? records.hold(id) : () => {};
    this.id.value = id;
  }

  #bookmark(): Bookmark<C> {
    const [id, content] = [this.id.peek(), this.content.peek()];
    const spare = content.text.length <= records.LONGEST_SPARE ? content : undefined;
    const rest = { behind: this.behind.peek(), place: this.#place };
    return id ? { id, spare, ...rest } : { sample: content, ...rest };
  }

  #leaveBookmark(): void {
    if (!this.#isResumed && !this.id.peek()) return;
    writeValue(TAB, this.#options.kind, this.#bookmark());
    this.#storePlace();
  }
}
