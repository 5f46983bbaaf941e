// Choosing among an input's games. Only the rows in view exist, and only their games are played.

import { useSignal } from "@preact/signals";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import type { Game } from "../../model/engine";
import { Button, Dialog, SearchField, useClose, useWords } from "../../ui";
import { usePage } from "../state";
import { WORDS } from "./dialog-words";

/** In pixels. */
const ROW = 52;
const ROWS_KEPT = 24;

/** The indices of the games that a query finds. The game of that very number comes first. */
function findGames(games: Game[], query: string): number[] {
  const wanted = query.trim().toLowerCase();
  const numbered = /^\d+$/.test(wanted) && games[Number(wanted) - 1] ? [Number(wanted) - 1] : [];
  const fits = (index: number) =>
    String(index + 1).startsWith(wanted) || games[index]?.title?.toLowerCase().includes(wanted);
  return [...new Set([...numbered, ...[...games.keys()].filter(fits)])];
}

export default function Picker() {
  const { session, openGame, editor } = usePage();
  const words = useWords(WORDS);
  const close = useClose();
  const list = useRef<HTMLDivElement>(null);
  const query = useSignal("");
  const scrolled = useSignal(0);
  const games = session.loaded.value?.found.games ?? [];
  const found = useMemo(() => findGames(games, query.value), [games, query.value]);
  const first = Math.max(Math.floor(scrolled.value / ROW) - 4, 0);

  useLayoutEffect(() => {
    const middle = session.place.peek().game * ROW - (list.current?.clientHeight ?? 0) / 2;
    list.current?.scrollTo(0, query.value ? 0 : middle);
    scrolled.value = list.current?.scrollTop ?? 0;
  }, [query.value]);

  const choose = (index: number) => {
    close();
    const error = openGame(index);
    if (error) editor.reveal(error);
  };
  const onKeyDown = (event: KeyboardEvent) => {
    if (event.key !== "Enter" || found[0] === undefined) return;
    event.preventDefault();
    choose(found[0]);
  };
  return (
    <Dialog id="picker" title={words.games}>
      <SearchField label={words.findGame} query={query} autofocus onKeyDown={onKeyDown} />
      <p class="hint" role="status">
        {found.length === 0 && words.noSuchGame}
      </p>
      <div
        ref={list}
        class="list"
        onScroll={(event) => (scrolled.value = event.currentTarget.scrollTop)}
      >
        <div style={{ height: `${found.length * ROW}px`, paddingTop: `${first * ROW}px` }}>
          {found.slice(first, first + ROWS_KEPT).map((index) => (
            <Row key={index} index={index} game={games[index]} onClick={() => choose(index)} />
          ))}
        </div>
      </div>
    </Dialog>
  );
}

function Row({ index, game, onClick }: { index: number; game?: Game; onClick(): void }) {
  const { engine, session, t, asSentence } = usePage();
  const { standing, tone } = useMemo(() => engine.workspace.resultOf(index), [index]);
  // Many collections have their levels' numbers for titles.
  const hasTitle = game?.title && game.title !== String(index + 1);
  const details = [game?.rows && `${game.rows} × ${game.columns}`, game?.author?.slice(0, 200)];
  return (
    <Button class="quiet" aria-current={index === session.game.value?.index} onClick={onClick}>
      <span>
        <b class="clipped">{hasTitle ? `${index + 1}. ${game.title}` : t.game(index + 1)}</b>
        <small class="clipped">{details.filter(Boolean).join(" · ")}</small>
      </span>
      <span class="badge" data-tone={tone}>
        {asSentence(standing)}
      </span>
    </Button>
  );
}
