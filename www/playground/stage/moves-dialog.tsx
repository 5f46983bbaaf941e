// The dialog in which the user writes a level's moves.

import { useSignal } from "@preact/signals";
import { useLayoutEffect, useRef } from "preact/hooks";
import { asInputError } from "../../model/engine";
import { Button, Dialog, useClose, useWords } from "../../ui";
import { usePage } from "../state";
import { WORDS } from "./dialog-words";

/** A text area is slow with one very long line. */
const MOVES_PER_LINE = /.{1,60}/g;

export default function MovesDialog() {
  const page = usePage();
  const { t, asSentence } = page;
  const words = useWords(WORDS);
  const close = useClose();
  const field = useRef<HTMLTextAreaElement>(null);
  const problem = useSignal("");
  const moves = page.session.game.peek()?.keys.match(MOVES_PER_LINE)?.join("\n") ?? "";
  useLayoutEffect(() => field.current?.select(), []);

  const apply = () => {
    try {
      if (field.current && field.current.value !== moves) page.giveMoves(field.current.value);
      close();
    } catch (thrown) {
      const { line, column, cause } = asInputError(thrown);
      problem.value = `${t.place(line, column)}: ${asSentence(cause)}`;
    }
  };
  return (
    <Dialog id="moves" title={t.giveMoves}>
      <p class="hint">{words.movesHint}</p>
      <textarea
        ref={field}
        class="field"
        rows={4}
        aria-label={t.giveMoves}
        autofocus
        spellcheck={false}
        defaultValue={moves}
      />
      <p class="problem" role="alert">
        {problem.value}
      </p>
      <Button class="primary" onClick={apply}>
        {words.apply}
      </Button>
    </Dialog>
  );
}
