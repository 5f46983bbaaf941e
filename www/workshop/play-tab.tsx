// The play tab: the on-screen pad, the solver's buttons, and the hints.

import { type Signal, useComputed, useSignal } from "@preact/signals";
import type { Cell, Choice } from "../model/engine";
import { Button, Checkbox, classes, Icon, IconButton, useWatch } from "../ui";
import { useWorkshop } from "./context";

export function PlayTab({ hidden }: { hidden: boolean }) {
  const { play, solver, engine, session, playback, say, words } = useWorkshop();
  const { jobs, mode, choices, wantsHints } = play;
  /** The key under the pointer, whose effect the arrows show. */
  const previewed = useSignal<string | null>(null);
  const hinted = useComputed(() =>
    wantsHints.value ? choices.value.filter(({ isPlayable }) => isPlayable) : [],
  );
  const outlook = useComputed(() =>
    hinted.value.length > 0 ? jobs.outlook(engine.workspace.position()) : undefined,
  );

  useWatch(() => {
    const losing = hinted.value.filter(({ loses }) => loses).map(({ to }) => to);
    const shown =
      hinted.value.find(({ key }) => key === previewed.value) ??
      hinted.value.find(({ down, right }) => !down && !right);
    const crosses = flattened([...losing, ...(outlook.value?.dead ?? [])]);
    engine.workspace.showHints(crosses, flattened([play.pickedUp.value]), shown?.key);
    playback.redraw();
  });

  const guide = play.guides.find(({ name }) => name === session.problem.value?.name);
  const isWon =
    mode.value === "play" &&
    session.move.value &&
    !play.isLost.value &&
    jobs.isSolved(engine.workspace.position());
  const howToPlay = solver.isShowingSolution.value ? words.watching : guide && say(guide.howToPlay);
  return (
    <div class="playing" hidden={hidden} inert={mode.value !== "play"}>
      <div id="pad">
        {choices.value.map((choice) => (
          <PadButton key={choice.key} choice={choice} previewed={previewed} />
        ))}
      </div>
      <div class="solving">
        <SolveButtons />
        <p id="solver-status" class="hint" role="status" aria-busy={solver.isSearching.value}>
          {solver.status.value}
        </p>
        <p id="unwinnable" class="problem" role="status">
          {outlook.value?.lost && words.unwinnable}
        </p>
      </div>
      <div class="notes">
        {!outlook.value?.lost && (
          <p class={isWon ? "accepted" : "hint"}>{isWon ? words.won : howToPlay}</p>
        )}
        <Checkbox checked={wantsHints}>{words.hints}</Checkbox>
        <p id="hint-legend" class="hint">
          {guide && wantsHints.value && say(guide.hints)}
        </p>
      </div>
    </div>
  );
}

/** Rows and columns in turn. */
function flattened(cells: (Cell | null | undefined)[]): Uint32Array {
  return new Uint32Array(cells.flatMap((cell) => (cell ? [cell.row, cell.column] : [])));
}

function PadButton({ choice, previewed }: { choice: Choice; previewed: Signal<string | null> }) {
  const { play, words } = useWorkshop();
  const { key, down, right, isPlayable } = choice;
  const loses = play.wantsHints.value && choice.loses;
  return (
    <IconButton
      label={words.move(key, loses)}
      class={classes(loses && "loses")}
      style={{ gridArea: `${down + 2} / ${right + 2}` }}
      aria-disabled={!isPlayable}
      onClick={() => play.choose(choice)}
      onPointerEnter={() => (previewed.value = key)}
      onPointerLeave={() => (previewed.value = null)}
    >
      <Icon name={down || right ? "arrow" : "stay"} turn={Math.atan2(down, right)} />
    </IconButton>
  );
}

/** The button that was pressed becomes Cancel, and so keeps the focus. */
function SolveButtons() {
  const { solver, session, t, words } = useWorkshop();
  const pressed = useSignal("");
  const isSearching = solver.isSearching.value;
  const button = (id: string, name: string, from: () => number) => {
    const solve = () => {
      pressed.value = id;
      void solver.solve(from());
    };
    return (
      <Button
        id={id}
        hidden={isSearching && pressed.value !== id}
        onClick={isSearching ? solver.cancel : solve}
      >
        {isSearching && pressed.value === id ? t.cancel : name}
      </Button>
    );
  };
  return (
    <>
      {button("solve-here", words.solveHere, () => session.position.peek())}
      {button("solve-start", words.solveStart, () => 0)}
    </>
  );
}
