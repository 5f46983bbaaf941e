// The moves as a tape to click on. Only a stretch of a long one is ever in the page.

import { useComputed, useSignal } from "@preact/signals";
import { useLayoutEffect, useRef } from "preact/hooks";
import { clamp, range } from "../../lib/numbers";
import { afterRender, IconButton, useResize, useWatch } from "../../ui";
import { usePage } from "../state";
import { stepName } from "./caption";

const STRETCH = 120;

export function Tape() {
  const { session, t } = usePage();
  const tape = useRef<HTMLDivElement>(null);
  const length = useComputed(() => {
    const { keys = "", outcomes = "" } = session.game.value ?? {};
    return Math.max(keys.length, outcomes.length);
  });
  /** The first step on the tape. Steps count from 1. */
  const first = useSignal(1);
  const turnTo = (step: number) => {
    first.value = clamp(step - STRETCH / 2, 1, Math.max(length.peek() - STRETCH + 1, 1));
  };
  useWatch(() => {
    const step = Math.max(session.position.value, 1);
    const isPastTheKeys = first.peek() + STRETCH - 1 > length.value;
    if (isPastTheKeys || step < first.peek() || step >= first.peek() + STRETCH) turnTo(step);
  });

  const start = first.value;
  const end = Math.min(start + STRETCH, length.value + 1);
  const position = session.position.value;
  const tabStop = position >= start && position < end ? position : start;

  const centre = (selector: string) => {
    const key = tape.current?.querySelector<HTMLElement>(selector);
    if (!key || !tape.current) return;
    tape.current.scrollLeft = key.offsetLeft + (key.offsetWidth - tape.current.clientWidth) / 2;
    if (tape.current.contains(document.activeElement)) key.focus({ preventScroll: true });
  };
  const centreTabStop = () => centre("[tabindex='0']");
  useLayoutEffect(centreTabStop, [position, session.game.value]);
  useResize(tape, centreTabStop);

  const more = (label: string, step: number) => {
    const turn = () => {
      turnTo(step);
      afterRender(() => centre(`[value='${step}']`));
    };
    return (
      <IconButton label={label} tabIndex={-1} onClick={turn}>
        …
      </IconButton>
    );
  };
  return (
    <div ref={tape} id="tape" role="toolbar" aria-label={t.moves}>
      {start > 1 && more(t.earlierMoves, start)}
      {range(start, end).map((step) => (
        <Key key={step} step={step} isCurrent={step === position} isTabStop={step === tabStop} />
      ))}
      {end <= length.value && more(t.laterMoves, end)}
    </div>
  );
}

interface KeyProps {
  step: number;
  isCurrent: boolean;
  isTabStop: boolean;
}

function Key({ step, isCurrent, isTabStop }: KeyProps) {
  const page = usePage();
  const { session, playback, t } = page;
  const key = session.game.value?.keys[step - 1]?.trim() ?? "";
  const outcome = session.outcomeOf(step);
  const label = t.oneStep(stepName(page), step, key);
  return (
    <IconButton
      label={outcome ? label : `${label} (${t.ignored})`}
      class={outcome ? outcome.mark?.tone : "ignored"}
      value={step}
      tabIndex={isTabStop ? 0 : -1}
      aria-current={isCurrent ? "step" : undefined}
      onClick={() => playback.goTo(step)}
    >
      {session.problem.value?.isNumbered ? (
        <>
          {step}
          {key && <b>{key}</b>}
        </>
      ) : (
        key
      )}
    </IconButton>
  );
}
