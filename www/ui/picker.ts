// Choosing among an input's games. Only the rows in view exist, and only their games are played.

import { effect } from "@preact/signals-core";
import { engine, type Message } from "../engine";
import { canUndo } from "../history";
import { gameCount, loaded, place, seek, select, game as selected } from "../session";
import { asSentence, t } from "../text";
import { openDialog } from "./dialog";
import { button, byId, fill, h, onClick } from "./dom";
import { reveal } from "./editor";

/** In pixels. */
const ROW = 52;
const ROWS_KEPT = 24;

export function mountPicker(): void {
  onClick("previous-game", () => turnGame(-1));
  onClick("next-game", () => turnGame(1));
  onClick("show-picker", showPicker);
  effect(() => {
    byId("games").hidden = gameCount.value < 2;
    byId("show-picker").textContent = t.value.gameOf(place.value.game + 1, gameCount.value);
  });
}

/** A game that the user has played opens after their last move. Returns the reason if it is broken. */
function openGame(index: number): Message | undefined {
  const fault = select(index);
  if (!fault && (selected.value?.hasOwnMoves || canUndo.value)) seek(Number.POSITIVE_INFINITY);
  return fault;
}

/** To the next game that opens, going round at the ends. */
export function turnGame(way: 1 | -1): void {
  const count = gameCount.value;
  let index = place.value.game;
  if (count < 2) return;
  do index = (index + way + count) % count;
  while (openGame(index));
}

function showPicker(): void {
  const games = loaded.value?.found.games ?? [];
  const rows = h("div");
  const list = h("div", { className: "list", onscroll: showRows }, rows);
  const search = h("input", {
    type: "search",
    placeholder: t.value.findGame,
    ariaLabel: t.value.findGame,
    autofocus: true,
    oninput: filter,
    onkeydown: (event) => {
      if (event.key === "Enter" && matches[0] !== undefined) {
        event.preventDefault();
        choose(matches[0]);
      }
    },
  });
  const none = h("p", { className: "hint", role: "status" });
  const dialog = openDialog("picker", t.value.games, search, none, list);
  let matches: number[] = [];
  let shown = new Map<number, HTMLElement>();
  filter();
  list.scrollTop = place.value.game * ROW - list.clientHeight / 2;

  function filter(): void {
    const wanted = search.value.trim().toLowerCase();
    const numbered = /^\d+$/.test(wanted) && games[Number(wanted) - 1] ? [Number(wanted) - 1] : [];
    const fits = (index: number) =>
      String(index + 1).startsWith(wanted) || games[index]?.title?.toLowerCase().includes(wanted);
    matches = [...new Set([...numbered, ...[...games.keys()].filter(fits)])];
    none.textContent = matches.length === 0 ? t.value.noSuchGame : "";
    rows.style.height = `${matches.length * ROW}px`;
    list.scrollTop = 0;
    showRows();
  }

  /** Rows that stay in view are kept, and with them the focus. */
  function showRows(): void {
    const first = Math.max(Math.floor(list.scrollTop / ROW) - 4, 0);
    const wanted = matches.slice(first, first + ROWS_KEPT);
    const focused = document.activeElement;
    shown = new Map(wanted.map((index) => [index, shown.get(index) ?? row(index)]));
    rows.style.paddingTop = `${first * ROW}px`;
    fill(rows, ...shown.values());
    if (focused instanceof HTMLElement) focused.focus({ preventScroll: true });
  }

  function row(index: number): HTMLElement {
    const { standing, tone } = engine().resultOf(index);
    const game = games[index];
    const badge = h("span", { className: "badge" }, asSentence(standing));
    badge.dataset.tone = tone ?? "";
    return button(
      {
        className: "quiet",
        ariaCurrent: String(index === place.value.game),
        onclick: () => choose(index),
      },
      h(
        "span",
        {},
        h("b", {}, game?.title ? `${index + 1}. ${game.title}` : t.value.game(index + 1)),
        h(
          "small",
          {},
          [game?.rows && `${game.rows} × ${game.columns}`, game?.author?.slice(0, 200)]
            .filter(Boolean)
            .join(" · "),
        ),
      ),
      badge,
    );
  }

  function choose(index: number): void {
    dialog.close();
    const fault = openGame(index);
    if (fault) reveal(fault);
  }
}
