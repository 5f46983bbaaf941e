// The position as a PNG, and a range of moves as a GIF.

import { useSignal } from "@preact/signals";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { Job, type Work } from "../lib/job";
import { clamp } from "../lib/numbers";
import type { MoveSnapshot } from "../model/engine";
import { usePage } from "../playground/state";
import { Button, Checkbox, useWords } from "../ui";
import { Camera } from "./camera";
import { defaultMoves, film, MOST_MOVES, type Moves } from "./film";
import { WORDS } from "./words";

type Result = { picture: Blob; name: string } | { progress: number } | { problem: string };

export function Pictures({ move: { position, end } }: { move: MoveSnapshot }) {
  const page = usePage();
  const { t } = page;
  const words = useWords(WORDS);
  const framing = useMemo(() => page.engine.workspace.framing(), [page]);
  const onlyInView = useSignal(Boolean(framing?.zoomed));
  const moves = useSignal(defaultMoves(position, end));
  const job = useMemo(() => new Job<Result | null>(null), []);
  useLayoutEffect(() => job.cancel, []);
  const newCamera = (ratio: number) =>
    new Camera(page, ratio, onlyInView.value ? framing : undefined);

  const start = (work: Work<Result | null>) => () =>
    job.start(work, (thrown) => ({ problem: page.ui.explain(thrown) }));

  const makePng = start(async (show) => {
    show(null);
    const camera = newCamera(2);
    camera.seek(position);
    camera.draw(1);
    camera.close();
    const picture = await new Promise<Blob | null>((resolve) => camera.canvas.toBlob(resolve));
    show(picture && { picture, name: "gridstep.png" });
  });

  const makeGif = start(async (show, cancelled) => {
    const bounds = Object.values(moves.value).map((move) => clamp(Math.trunc(move) || 0, 0, end));
    moves.value = { first: Math.min(...bounds), last: Math.max(...bounds) };
    if (moves.value.last - moves.value.first > MOST_MOVES)
      return show({ problem: words.tooManyMoves(MOST_MOVES) });
    show({ progress: 0 });
    const camera = newCamera(1);
    const filming = film(camera, moves.value, (progress) => show({ progress }), cancelled);
    show({ picture: await filming.finally(() => camera.close()), name: "gridstep.gif" });
  });

  const moveField = (bound: keyof Moves, label: string) => (
    <input
      type="number"
      min={0}
      max={end}
      aria-label={label}
      value={Number.isNaN(moves.value[bound]) ? "" : moves.value[bound]}
      onInput={(event) =>
        (moves.value = { ...moves.value, [bound]: event.currentTarget.valueAsNumber })
      }
    />
  );
  const shown = job.state.value;
  return (
    <section>
      <h3>{words.pictures}</h3>
      <div class="row spread">
        <Button onClick={makePng}>{words.makePng}</Button>
        <div class="row">
          <Button id="make-gif" onClick={makeGif}>
            {words.makeGif}
          </Button>
          {moveField("first", words.fromMove)}–{moveField("last", words.toMove)}
        </div>
      </div>
      {framing?.zoomed && <Checkbox checked={onlyInView}>{words.onlyInView}</Checkbox>}
      <div id="picture" aria-live="polite">
        {shown && "picture" in shown && <Picture {...shown} />}
        {shown && "problem" in shown && <p class="problem">{shown.problem}</p>}
        {shown && "progress" in shown && (
          <div class="row">
            <progress value={shown.progress} aria-label={words.makeGif} />
            <Button onClick={job.cancel}>{t.cancel}</Button>
          </div>
        )}
      </div>
    </section>
  );
}

/** In-app browsers may refuse a download, so the picture is shown as well. */
function Picture({ picture, name }: { picture: Blob; name: string }) {
  const link = useRef<HTMLAnchorElement>(null);
  const url = useMemo(() => URL.createObjectURL(picture), [picture]);
  useLayoutEffect(() => () => URL.revokeObjectURL(url), [url]);
  return (
    <>
      <img src={url} alt={name} onLoad={() => link.current?.scrollIntoView({ block: "nearest" })} />
      <a ref={link} class="button primary" href={url} download={name}>
        {useWords(WORDS).save(name, picture.size)}
      </a>
    </>
  );
}
