// Play & edit: the panel beside the board for playing, editing and solving.

import { computed } from "@preact/signals";
import type * as Jobs from "../generated/jobs";
import type { Tool } from "../playground/stage/board-state";
import type { Page } from "../playground/state";
import { Choice, IconButton, useBodyClass } from "../ui";
import { useWorkshop, WorkshopContext, withWorkshop } from "./context";
import { EditTab, NewBoards } from "./edit-tab";
import { PlayTab } from "./play-tab";
import { Puzzles } from "./puzzles";
import { createPlay } from "./state";
import { steeringTool, useSteeringKeys } from "./steering";

export async function createWorkshop(page: Page, loadJobs: () => Promise<typeof Jobs>) {
  const play = createPlay(page, await loadJobs());
  const state = withWorkshop(page, play);
  const tools: Record<"play" | "edit", Tool> = {
    play: steeringTool(page, play),
    edit: { stroke: state.brush.stroke },
  };
  return {
    tool: computed(() => (play.mode.value ? tools[play.mode.value] : undefined)),
    Panel: () => (
      <WorkshopContext.Provider value={state}>
        <Panel />
      </WorkshopContext.Provider>
    ),
  };
}

function Panel() {
  const { play, solver, session, playback, history, panels, t, words } = useWorkshop();
  useBodyClass("in-workshop", panels.workshop.value);
  useSteeringKeys(play, () => playback.isPlaying.peek() || solver.isShowingSolution.peek());
  const tab = play.tab.value;
  // The first part of each tab needs a game. The second is a way to get one.
  const hasGame = Boolean(session.loaded.value);
  const historyButton = (id: "undo" | "redo", label: string, isPossible: boolean) => (
    <IconButton id={id} icon={id} label={label} aria-disabled={!isPossible} onClick={history[id]} />
  );
  return (
    <div id="workshop" hidden={!panels.workshop.value}>
      <div class="joined modes">
        {(["play", "edit"] as const).map((one) => (
          <Choice key={one} chosen={play.tab} value={one}>
            {words.modes[one]}
          </Choice>
        ))}
      </div>
      <div class="joined">
        {historyButton("undo", t.undo, history.canUndo.value)}
        {historyButton("redo", words.redo, history.canRedo.value)}
        <IconButton id="restart" icon="restart" label={words.restart} onClick={play.restart} />
      </div>
      <PlayTab hidden={tab !== "play" || !hasGame} />
      {tab === "play" && <Puzzles />}
      {tab === "edit" && hasGame && <EditTab />}
      {tab === "edit" && <NewBoards />}
    </div>
  );
}
