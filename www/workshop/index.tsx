// Play & edit: the panel beside the board for playing, editing and solving.

import { computed } from "@preact/signals";
import type * as Jobs from "../generated/jobs";
import type { Tool } from "../playground/stage/board-state";
import type { Page } from "../playground/state";
import { Choice, IconButton } from "../ui/controls";
import { useBodyClass } from "../ui/hooks";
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
  return (
    <div id="workshop" hidden={!panels.workshop.value}>
      <div class="joined modes">
        <Choice chosen={play.tab} value="play">
          {words.modes.play}
        </Choice>
        <Choice chosen={play.tab} value="edit">
          {words.modes.edit}
        </Choice>
      </div>
      <div class="joined">
        <IconButton
          id="undo"
          icon="undo"
          label={t.undo}
          aria-disabled={!history.canUndo.value}
          onClick={history.undo}
        />
        <IconButton
          id="redo"
          icon="redo"
          label={words.redo}
          aria-disabled={!history.canRedo.value}
          onClick={history.redo}
        />
        <IconButton id="restart" icon="restart" label={words.restart} onClick={play.restart} />
      </div>
      <PlayTab hidden={tab !== "play" || !hasGame} />
      {tab === "play" && <Puzzles />}
      {tab === "edit" && hasGame && <EditTab />}
      {tab === "edit" && <NewBoards />}
    </div>
  );
}
