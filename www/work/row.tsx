// One record in the list.

import { useSignal } from "@preact/signals";
import { useLayoutEffect, useRef } from "preact/hooks";
import { usePage } from "../playground/state";
import { afterRender, Button, downloadText, IconButton, type IconName, useWords } from "../ui";
import { asFile, type Item, type Items, nameOf } from "./items";
import { WORDS } from "./words";

export function Row({ items, item, onOpen }: { items: Items; item: Item; onOpen(): void }) {
  const { records, ui, t, say } = usePage();
  const words = useWords(WORDS);
  const row = useRef<HTMLLIElement>(null);
  const isRenaming = useSignal(false);
  const name = nameOf(item, say);
  /** The control that had the focus has just been replaced. */
  const keepFocus = () => afterRender(() => row.current?.querySelector("button")?.focus());

  if (item.deleted) {
    // It stands where Delete did, so the second click of a double click lands on it.
    const undo = ({ detail }: MouseEvent) => detail < 2 && items.undelete(item).then(keepFocus);
    return (
      <li ref={row} class="deleted">
        <span class="clipped">{words.deleted(name)}</span>
        <Button onClick={undo}>{words.undo}</Button>
      </li>
    );
  }

  const rename = async (typed: string, byKey: boolean) => {
    isRenaming.value = false;
    if (byKey) keepFocus();
    const isNew = typed !== "" && typed !== name;
    if (isNew && !(await items.rename(item, typed))) {
      ui.toast(records.isRefusing.value ? t.notSaved : t.recordGone);
    }
  };
  const download = async () => {
    const entry = await records.read(item.id);
    if (!entry) return ui.toast(t.recordGone);
    const file = asFile(name, entry.content);
    downloadText(ui, file.text, file.name);
  };
  const remove = async () => {
    if (await items.remove(item)) keepFocus();
    else ui.toast(t.recordGone);
  };
  const action = (icon: IconName, title: string, onClick: () => void) => (
    <IconButton class="quiet" icon={icon} label={`${title}: ${name}`} onClick={onClick} />
  );
  const size =
    item.length < 1000 ? words.characters(item.length) : `${(item.length / 1000).toFixed(1)} kB`;
  return (
    <li ref={row}>
      {isRenaming.value ? (
        <NameField name={name} onFinish={rename} />
      ) : (
        <Button class="quiet" aria-current={items.isOpen(item)} onClick={onOpen}>
          <b class="clipped">{name}</b>
          <small class="clipped">
            {size} · {timeOf(item.used, ui.locale.value)} · <code>{item.preview}</code>
          </small>
        </Button>
      )}
      {action("pencil", words.rename, () => (isRenaming.value = true))}
      {action("download", words.download, download)}
      {action("bin", words.delete, remove)}
    </li>
  );
}

interface NameFieldProps {
  name: string;
  onFinish(name: string, byKey: boolean): void;
}

function NameField({ name, onFinish }: NameFieldProps) {
  const words = useWords(WORDS);
  const field = useRef<HTMLInputElement>(null);
  const isFinished = useRef(false);
  useLayoutEffect(() => {
    field.current?.focus();
    field.current?.select();
  }, []);
  const finish = (typed: string, byKey: boolean) => {
    // Taking the field away blurs it.
    if (!isFinished.current) onFinish(typed.trim(), byKey);
    isFinished.current = true;
  };
  const onKeyDown = (event: KeyboardEvent) => {
    if (event.isComposing || !["Enter", "Escape"].includes(event.key)) return;
    event.preventDefault();
    finish(event.key === "Enter" ? (field.current?.value ?? "") : "", true);
  };
  return (
    <input
      ref={field}
      defaultValue={name}
      maxLength={120}
      aria-label={words.rename}
      onBlur={(event) => finish(event.currentTarget.value, false)}
      onKeyDown={onKeyDown}
    />
  );
}

function timeOf(used: number, locale: string): string {
  const isToday = new Date(used).toDateString() === new Date().toDateString();
  return new Date(used).toLocaleString(locale, {
    dateStyle: isToday ? undefined : "medium",
    timeStyle: "short",
  });
}
