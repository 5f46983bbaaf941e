// The page inside another site's frame: the board, the controls, and a way to the full page.

import { useSignal } from "@preact/signals";
import { Stage } from "../playground/stage/stage";
import { usePage } from "../playground/state";
import { addressOf } from "../share/link";
import { ToastView, useBodyClass, useCapture, useWatch } from "../ui";
import { playsOnItsOwn } from "./address";

/** Milliseconds on the first and last positions. */
const LINGER = 1500;

export function Embed() {
  const { engine, session, input, t } = usePage();
  useBodyClass("embed", true);
  useLooping();
  // Packing a link takes time, so it is brought up to the current move only when it is used.
  const updateLink = ({ currentTarget }: { currentTarget: HTMLAnchorElement }) => {
    if (session.move.value && engine.isWhole.value)
      currentTarget.href = addressOf(engine, {
        text: input.text.value,
        problem: input.linkedProblem.value,
        ...session.place.value,
      });
  };
  const link = (
    <a
      id="full-page"
      href={location.pathname + location.hash}
      target="_blank"
      rel="noopener"
      onClick={updateLink}
    >
      {t.fullPage}
    </a>
  );
  return (
    <main>
      <Stage actions={link} />
      <ToastView />
    </main>
  );
}

/** Plays again and again, until the reader takes over. */
function useLooping(): void {
  const { session, playback } = usePage();
  const loops = useSignal(playsOnItsOwn());
  useWatch(() => {
    if (!loops.value || playback.isPlaying.value || !session.move.value) return;
    const timer = setTimeout(playback.toggle, LINGER);
    return () => clearTimeout(timer);
  });
  for (const type of ["click", "input", "keydown"] as const)
    useCapture(type, () => (loops.value = false));
}
