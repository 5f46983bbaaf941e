// The buttons that move through a game, the timeline with its marks, and the speed.

import { useRef } from "preact/hooks";
import type { OutcomeInfo } from "../../model/engine";
import { END } from "../../model/playback";
import { SPEEDS } from "../../model/settings";
import { classes, IconButton, Menu, useSharpCanvas, useWatch } from "../../ui";
import { usePage } from "../state";
import { stepOf } from "./caption";

/** The height of each tone's marks. */
const HEIGHTS = { progress: 0.5, setback: 0.75, event: 0.75, success: 1, failure: 1 };

const BUTTONS = {
  first: { icon: "first", "aria-keyshortcuts": "Home" },
  back: { icon: "left", "aria-keyshortcuts": "ArrowLeft" },
  step: { icon: "right", "aria-keyshortcuts": "ArrowRight" },
  last: { icon: "last", "aria-keyshortcuts": "End" },
} as const;

export function Transport() {
  const { settings, t } = usePage();
  return (
    <div class="transport row spread">
      <Buttons />
      <div class="scrubber">
        <Marks />
        <Timeline />
      </div>
      <Menu
        id="speed"
        label={t.speed}
        value={settings.speed.value}
        options={SPEEDS.map((speed) => [speed, `${speed}×`])}
        onChoose={(speed) => (settings.speed.value = speed)}
      />
      <p class="shortcuts">
        <kbd>←</kbd>
        <kbd>→</kbd> <span>{t.hintStep}</span> <kbd>Space</kbd> <span>{t.hintPlay}</span>
      </p>
    </div>
  );
}

function Buttons() {
  const { session, playback, t } = usePage();
  const { position = 0, end = 0 } = session.move.value ?? {};
  const action = playback.isPlaying.value ? "pause" : "play";
  const button = (id: keyof typeof BUTTONS, isSpent: boolean, onClick: () => void) => (
    // Dimmed and not disabled, which would drop the keyboard's focus.
    <IconButton
      id={id}
      class={classes(isSpent && "spent")}
      label={t[id]}
      onClick={onClick}
      {...BUTTONS[id]}
    />
  );
  return (
    <div class="buttons">
      {button("first", position === 0, () => playback.goTo(0))}
      {button("back", position === 0, playback.back)}
      <IconButton
        id="play"
        class="primary"
        icon={action}
        label={t[action]}
        aria-keyshortcuts="Space"
        onClick={playback.toggle}
      />
      {button("step", position === end, playback.step)}
      {button("last", position === end, () => playback.goTo(END))}
    </div>
  );
}

function Timeline() {
  const page = usePage();
  const { session, playback, t } = page;
  const { position = 0, end = 0 } = session.move.value ?? {};
  return (
    <input
      id="timeline"
      type="range"
      min={0}
      max={end}
      value={position}
      title={t.timeline}
      aria-label={t.timeline}
      aria-valuetext={stepOf(page, session.move.value)}
      style={{ "--played": position / (end || 1) }}
      onInput={(event) => playback.goTo(event.currentTarget.valueAsNumber)}
    />
  );
}

function Marks() {
  const { session, settings } = usePage();
  const canvas = useRef<HTMLCanvasElement>(null);
  const resizes = useSharpCanvas(canvas);
  useWatch(() => {
    resizes.value;
    settings.isDark.value;
    const kinds = session.problem.value?.outcomes ?? [];
    if (canvas.current) drawMarks(canvas.current, kinds, session.game.value?.outcomes ?? "");
  });
  return <canvas ref={canvas} id="marks" />;
}

/** `steps` has a digit for each step: the index of its kind of outcome. */
function drawMarks(canvas: HTMLCanvasElement, kinds: OutcomeInfo[], steps: string): void {
  const context = canvas.getContext("2d");
  const { width, height } = canvas;
  const thickness = Math.round(3 * devicePixelRatio);
  const spacing = (width - thickness) / steps.length;
  if (!context || spacing <= 0) return;
  context.clearRect(0, 0, width, height);
  const colours = getComputedStyle(document.documentElement);
  // Of the moves that share a pixel, one is enough.
  const skip = Math.ceil(1 / spacing) || 1;
  for (const [index, { mark }] of kinds.entries()) {
    if (!mark) continue;
    const digit = String(index);
    const markHeight = height * HEIGHTS[mark.tone];
    context.fillStyle = colours.getPropertyValue(`--${mark.tone}`);
    for (let at = steps.indexOf(digit); at >= 0; at = steps.indexOf(digit, at + skip)) {
      context.fillRect(Math.round((at + 1) * spacing), height - markHeight, thickness, markHeight);
    }
  }
}
