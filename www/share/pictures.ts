// The position as a PNG, and a range of moves as a GIF.

import { transfer } from "comlink";
import { engine, type MoveSnapshot } from "../engine";
import { explain, t } from "../text";
import { button, clamp, fill, h } from "../ui/dom";
import { inWorker } from "../worker/client";
import { Camera } from "./camera";

const MOST_MOVES = 1000;
/** A longer range gets a single frame for each move. */
const MOST_EASED_MOVES = 100;
const FRAMES_PER_PHASE = 5;
/** In hundredths of a second, as GIF counts. */
const DELAY = { between: 5, rest: 30, quick: 12, ends: 130 };

export function picturesSection({ position, end }: MoveSnapshot, closed: AbortSignal): HTMLElement {
  const words = t.value.sharing;
  const moveField = (value: number, ariaLabel: string) =>
    h("input", { type: "number", min: "0", max: String(end), value: String(value), ariaLabel });
  const [from, to] = [
    moveField(0, words.fromMove),
    moveField(Math.min(end, MOST_MOVES), words.toMove),
  ];
  const result = h("div", { id: "picture", ariaLive: "polite" });
  const framing = engine().framing();
  const onlyInView = h("input", { type: "checkbox", checked: framing?.zoomed });
  const part = () => (onlyInView.checked ? framing : undefined);
  let job = new AbortController();
  let url = "";

  const reset = () => {
    job.abort();
    job = new AbortController();
    URL.revokeObjectURL(url);
    fill(result);
  };
  closed.addEventListener("abort", reset);

  // In-app browsers may refuse a download, so the picture is shown as well.
  const present = (picture: Blob, name: string) => {
    url = URL.createObjectURL(picture);
    const save = h(
      "a",
      { className: "button primary", href: url, download: name },
      words.save(name, picture.size),
    );
    const onload = () => save.scrollIntoView({ block: "nearest" });
    fill(result, h("img", { src: url, alt: name, onload }), save);
  };

  const makePng = () => {
    reset();
    const camera = new Camera(2, part());
    camera.seek(position);
    camera.draw(1);
    camera.close();
    camera.canvas.toBlob((picture) => picture && present(picture, "gridstep.png"));
  };

  const makeGif = async () => {
    reset();
    const { signal } = job;
    const bounds = [from, to].map((field) => clamp(Math.trunc(field.valueAsNumber) || 0, 0, end));
    const [first, last] = [Math.min(...bounds), Math.max(...bounds)];
    [from.valueAsNumber, to.valueAsNumber] = [first, last];
    const complain = (problem: string) => fill(result, h("p", { className: "problem" }, problem));
    if (last - first > MOST_MOVES) return complain(words.tooManyMoves(MOST_MOVES));

    const progress = h("progress", { max: last - first + 1, value: 0, ariaLabel: words.makeGif });
    fill(
      result,
      h("div", { className: "row" }, progress, button({ onclick: reset }, t.value.cancel)),
    );
    const camera = new Camera(1, part());
    try {
      present(await film(camera, first, last, progress, signal), "gridstep.gif");
    } catch (thrown) {
      if (!signal.aborted) complain(explain(thrown));
    } finally {
      camera.close();
    }
  };

  return h(
    "section",
    {},
    h("h3", {}, words.pictures),
    h(
      "div",
      { className: "row spread" },
      button({ onclick: makePng }, words.makePng),
      h(
        "div",
        { className: "row" },
        button({ id: "make-gif", onclick: makeGif }, words.makeGif),
        from,
        "–",
        to,
      ),
    ),
    framing?.zoomed && h("label", { className: "row" }, onlyInView, words.onlyInView),
    result,
  );
}

function film(
  camera: Camera,
  first: number,
  last: number,
  progress: HTMLProgressElement,
  cancelled: AbortSignal,
): Promise<Blob> {
  const eased = last - first <= MOST_EASED_MOVES;
  return inWorker(cancelled, async (worker) => {
    const animation = await worker.animation(camera.canvas.width, camera.canvas.height);
    const add = (part: number, delay: number) => {
      const pixels = new Uint8Array(camera.draw(part).data.buffer);
      return animation.add(transfer(pixels, [pixels.buffer]), delay);
    };
    for (let position = first; position <= last; position++) {
      const frames = camera.seek(position) * FRAMES_PER_PHASE;
      for (let frame = 1; eased && position > first && frame < frames; frame++) {
        await add(frame / frames, DELAY.between);
      }
      const isEnd = position === first || position === last;
      await add(1, DELAY[isEnd ? "ends" : eased ? "rest" : "quick"]);
      progress.value++;
    }
    return new Blob([new Uint8Array(await animation.finish())], { type: "image/gif" });
  });
}
