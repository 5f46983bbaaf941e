// The dialog in which the user chooses the problem.

import { useSignal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { ProblemInfo } from "../model/engine";
import { usePage } from "../playground/state";
import { OTHER } from "../store/schema";
import { Button, Dialog, SearchField, useClose, useWords } from "../ui";
import { matches } from "./search";
import { WORDS } from "./words";

export function Problems({ onChosen }: { onChosen?(): void }) {
  const { engine, problem, focusOpened, t, say } = usePage();
  const words = useWords(WORDS);
  const close = useClose();
  const query = useSignal("");
  const field = useRef<HTMLInputElement>(null);
  useLayoutEffect(() => focusOpened(() => field.current), []);

  const found = engine.problems.value.filter((one) => matches(one, query.value));
  const choose = (name: string) => {
    close();
    problem.choose(name);
    onChosen?.();
  };
  const chooseFirst = (event: KeyboardEvent) => {
    if (event.key !== "Enter" || event.isComposing || query.value.trim() === "") return;
    event.preventDefault();
    choose(found[0]?.name ?? OTHER);
  };
  const entry = (name: string, content: ComponentChildren) => (
    <Button key={name} aria-current={name === problem.name.value} onClick={() => choose(name)}>
      {content}
    </Button>
  );
  return (
    <Dialog id="catalogue" title={words.title}>
      <SearchField ref={field} label={words.find} query={query} onKeyDown={chooseFirst} />
      <p class="hint" role="status" hidden={found.length > 0}>
        {words.noMatch}
      </p>
      <div class="entries">
        {found.map((one) =>
          entry(
            one.name,
            <>
              <Preview problem={one} />
              <b>{say(one.title)}</b> <small>{one.number}</small>
            </>,
          ),
        )}
        {entry(
          OTHER,
          <>
            <AnyGrid />
            <b>{t.anotherProblem}</b> <small>{words.otherHint}</small>
          </>,
        )}
      </div>
    </Dialog>
  );
}

/** The problem's first example, as the board draws it. */
function Preview({ problem }: { problem: ProblemInfo }) {
  const { engine, settings } = usePage();
  const canvas = useRef<HTMLCanvasElement>(null);
  const isDark = settings.isDark.value;
  useLayoutEffect(() => {
    if (!canvas.current) return;
    const workspace = engine.spareWorkspace(canvas.current);
    workspace.load(problem.example, problem.name);
    settings.style(workspace, 1);
    workspace.render(1);
    workspace.free();
  }, [isDark]);
  // It is drawn large and then shrunk, since the painter leaves the detail out of small cells.
  return <canvas ref={canvas} width={420} height={270} />;
}

/** A grid that is shaded by its values, as the debugger draws one. */
function AnyGrid() {
  const cell = (index: number) => {
    const row = Math.floor(index / 5);
    const column = index % 5;
    const opacity = (row + column + 1) / 9;
    return (
      <rect key={index} x={column} y={row} width=".9" height=".9" rx=".12" opacity={opacity} />
    );
  };
  return (
    <svg viewBox="-.3 -.3 5.5 4.5" aria-hidden="true">
      {Array.from({ length: 20 }, (_, index) => cell(index))}
    </svg>
  );
}
