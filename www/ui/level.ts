// A collection's level: its title and author, its saved solutions, and moves of the user's own.

import { effect } from "@preact/signals-core";
import { asInputError, engine } from "../engine";
import { canUndo, change, undo } from "../history";
import { facts, game, isCurrent, loaded } from "../session";
import { asSentence, t } from "../text";
import { openDialog } from "./dialog";
import { button, byId, fill, h, onClick } from "./dom";
import { toast } from "./toast";
import { workshopOpen } from "./tools";

/** A text area is slow with one very long line. */
const MOVES_PER_LINE = /.{1,60}/g;

export function mountLevel(): void {
  const menu = byId<HTMLSelectElement>("solutions");
  menu.addEventListener("change", () =>
    giveMoves(game.value?.solutions[Number(menu.value)]?.keys ?? ""),
  );
  onClick("give-moves", askForMoves);
  onClick("undo-moves", undo);

  effect(() => {
    byId("credits").hidden = !loaded.value?.isCollection;
    byId("level-title").textContent = facts.value?.title ?? "";
    byId("level-author").textContent = facts.value?.author ?? "";
    byId("undo-moves").hidden = !canUndo.value || workshopOpen.value;
    // The board on screen is then not the field's, and writing to it would overwrite the field.
    menu.disabled = byId<HTMLButtonElement>("give-moves").disabled = !isCurrent.value;
  });
  effect(() => {
    const { solutions = [], keys, hasOwnMoves } = game.value ?? {};
    // Own moves lead the saved ones. Where they are one of those, it stands once.
    const playing = solutions.findLastIndex((solution) => solution.keys === keys);
    const options = solutions.map(({ title }, index) => {
      const number = hasOwnMoves ? index : index + 1;
      const name = number === 0 ? t.value.ownMoves : title || t.value.solution(number);
      return h("option", { value: String(index), selected: index === playing }, name);
    });
    const offered = options.slice(hasOwnMoves && playing > 0 ? 1 : 0);
    fill(menu, ...offered).hidden = offered.length < 2;
  });
}

/** The moves go into the text, so that the output and all else follow. */
function giveMoves(moves: string): void {
  const spelling = engine().withMoves(moves);
  if (spelling === undefined) toast(t.value.cannotWrite);
  else change(spelling, 0);
}

function askForMoves(): void {
  const { giveMoves: title, movesHint, apply } = t.value;
  const value = game.value?.keys.match(MOVES_PER_LINE)?.join("\n") ?? "";
  const field = h("textarea", {
    className: "field",
    rows: 4,
    ariaLabel: title,
    autofocus: true,
    spellcheck: false,
    value,
  });
  const problem = h("p", { className: "problem", role: "alert" });
  const onclick = () => {
    try {
      if (field.value !== value) giveMoves(field.value);
      dialog.close();
    } catch (thrown) {
      const { line, column, cause } = asInputError(thrown);
      problem.textContent = `${t.value.place(line, column)}: ${asSentence(cause)}`;
    }
  };
  const hint = h("p", { className: "hint" }, movesHint);
  const dialog = openDialog(
    "moves",
    title,
    hint,
    field,
    problem,
    button({ className: "primary", onclick }, apply),
  );
  field.select();
}
