// A collection's level: its title and author, its saved solutions, and moves of the user's own.

import { effect } from "@preact/signals-core";
import { asInputError, engine } from "../engine";
import { level, loaded, moves, now, playground } from "../session";
import { edit } from "../source";
import { sayAloud, t } from "../text";
import { openDialog } from "./dialog";
import { button, byId, fill, h, onClick } from "./dom";

export function mountLevel(): void {
  const solutions = byId<HTMLSelectElement>("solutions");
  solutions.addEventListener("change", () =>
    giveMoves(engine.solution(playground, Number(solutions.value)) ?? ""),
  );
  onClick("give-moves", askForMoves);

  effect(() => {
    byId("credits").hidden = !level.value?.inCollection;
    const game = loaded.value?.games[now.peek()?.game ?? 0];
    byId("level-title").textContent = game?.title ?? "";
    byId("level-author").textContent = game?.author ?? "";

    // Moves that were given lead the saved ones. Where they are one of those, it stands once.
    const saved = (level.value?.solutions ?? []).map((title, index) => ({ title, index }));
    const playing = saved.findLastIndex(
      ({ index }) => engine.solution(playground, index) === moves.peek().keys,
    );
    const offered = saved.slice(playing > 0 && !saved[0]?.title ? 1 : 0);
    const options = offered.map(({ title, index }, place) =>
      h(
        "option",
        { value: String(index), selected: index === playing },
        title || t.value.solution(place + 1),
      ),
    );
    fill(solutions, ...options).hidden = options.length < 2;
  });
}

/** The moves go into the text, so that the output and all else follow. */
function giveMoves(given: string): void {
  edit(engine.withMoves(playground, loaded.peek()?.text ?? "", given));
}

function askForMoves(): void {
  const { giveMoves: title, movesHint, apply } = t.value;
  const value = moves.value.keys.slice(0, 100_000);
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
      problem.textContent = `${t.value.place(line, column)}: ${sayAloud(cause)}`;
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
