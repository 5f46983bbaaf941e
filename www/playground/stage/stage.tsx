// The card with the board: its bar, the boards, and the controls below them.

import type { ComponentChildren } from "preact";
import { classes, IconButton, type IconName, useText } from "../../ui";
import { Messages } from "../input/messages";
import { usePage } from "../state";
import type { Tool } from "./board-state";
import { Caption } from "./caption";
import { Credits } from "./credits";
import { GameChooser } from "./game-chooser";
import { Tape } from "./tape";
import { Transport } from "./transport";
import { type Overlay, Viewport } from "./viewport";

interface Props {
  /** For the end of the bar. */
  actions: ComponentChildren;
  /** A panel beside the board, and its tool. */
  panel?: ComponentChildren;
  tool?: Tool;
  overlay?: Overlay;
}

export function Stage({ actions, panel, tool, overlay }: Props) {
  const { session, isAsking, isEmbed, say } = usePage();
  const problem = session.problem.value;
  return (
    <section
      id="stage"
      class={classes("card", isAsking.value && "asking")}
      aria-labelledby="game-title"
    >
      <div class="bar">
        <h2 id="game-title">{problem ? say(problem.title) : "Gridstep"}</h2>
        <GameChooser />
        <Standing />
        <ZoomButtons />
        {problem?.hasRulers !== false && <RulersButton />}
        {actions}
      </div>
      <Credits />
      <div class="arena">
        <Viewport tool={tool} overlay={overlay} />
        {overlay?.below}
        {isEmbed && <Messages />}
        {panel}
      </div>
      <div class="controls">
        <Caption />
        <Tape />
        <Transport />
      </div>
    </section>
  );
}

function Standing() {
  const { session, asSentence } = usePage();
  const { position = 0, end, standing } = session.move.value ?? {};
  const tone = position === end && session.outcomeOf(position)?.mark?.tone;
  return (
    <span id="standing" class="badge" data-tone={tone || ""}>
      {standing && asSentence(standing)}
    </span>
  );
}

function ZoomButtons() {
  const { session, board, t } = usePage();
  const { view } = board;
  const { zoomed, cramped, following = false } = view.framing.value ?? {};
  const button = (id: string, icon: IconName, label: string, onClick: () => void) => (
    <IconButton id={id} class="quiet square" icon={icon} label={label} onClick={onClick} />
  );
  return (
    <div id="zoom" hidden={!zoomed && !cramped}>
      {button("zoom-out", "minus", t.zoomOut, view.zoomOut)}
      {button("zoom-in", "plus", t.zoomIn, view.zoomIn)}
      {button("fit", "fit", t.fit, view.fit)}
      <IconButton
        id="follow"
        class="quiet square"
        icon="follow"
        label={t.follow}
        aria-pressed={following}
        hidden={!session.problem.value?.hasPlayer}
        onClick={view.toggleFollowing}
      />
    </div>
  );
}

function RulersButton() {
  const { rulers } = usePage().board;
  const { t } = useText();
  const first = rulers.first.value !== undefined && String(rulers.first.value);
  return (
    <IconButton
      id="rulers"
      class="quiet"
      icon="ruler"
      label={t.rulers(first)}
      onClick={rulers.change}
    >
      {first && t.rulersFrom(first)}
    </IconButton>
  );
}
