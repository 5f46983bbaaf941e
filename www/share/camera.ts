// Pictures of the selected game, from a workspace of their own so that the page's is left alone.

import { type Framing, type MoveSnapshot, spareWorkspace, type Workspace } from "../engine";
import { facts, game, loaded, problem } from "../session";
import { dark, language } from "../settings";
import { asSentence, t } from "../text";
import { stepOf } from "../ui/caption";
import { clamp, h } from "../ui/dom";
import { rulerBase } from "../ui/rulers";

/** In CSS pixels. */
const CAPTION_HEIGHT = 40;
const MARGIN = 12;
const PANEL_SIDE = 200;

export class Camera {
  readonly canvas: HTMLCanvasElement;
  readonly #board: HTMLCanvasElement;
  readonly #workspace: Workspace;
  readonly #keys = game.peek()?.keys ?? "";
  #now: MoveSnapshot;
  readonly #ratio: number;

  /** Without a `part` it takes the whole board. */
  constructor(ratio: number, part?: Framing) {
    const [columns = 1, rows = 1] = part?.span ?? [facts.peek()?.columns, facts.peek()?.rows];
    const cell = Math.min(48, 700 / Math.max(rows, columns));
    const panel = problem.peek()?.hasPanel ? PANEL_SIDE : 0;
    const width = clamp(Math.ceil(columns * cell) + 40 + panel, 400 + panel / 2, 740);
    const height = Math.max(Math.ceil(rows * cell), panel) + 28;
    const canvas = (across: number, down: number) =>
      h("canvas", { width: across * ratio, height: down * ratio });
    this.#ratio = ratio;
    this.#board = canvas(width, height);
    this.canvas = canvas(width + 2 * MARGIN, height + MARGIN + CAPTION_HEIGHT);
    this.#workspace = spareWorkspace(this.#board);
    this.#workspace.load(loaded.peek()?.text ?? "");
    this.#workspace.select(game.peek()?.index ?? 0);
    this.#workspace.setStyle(dark.peek(), ratio, rulerBase.peek(), language.peek() === "ko");
    if (part) this.#workspace.look(cell * ratio, ...part.focus, part.following);
    this.#now = this.#workspace.seek(0);
  }

  /** Returns the number of phases of the move that leads there. */
  seek(position: number): number {
    this.#now = this.#workspace.seek(position);
    return this.#now.phases;
  }

  /** Draws the last move part-way, with its number and key below. */
  draw(progress: number): ImageData {
    const context = this.canvas.getContext("2d", { willReadFrequently: true });
    if (!context) throw new Error("The canvas has no 2D context");
    const theme = getComputedStyle(document.documentElement);
    const [width, height] = [this.canvas.width / this.#ratio, this.canvas.height / this.#ratio];
    const write = (text: string, align: "left" | "right", colour: string, weight: number) => {
      context.font = `${weight} 15px ${theme.getPropertyValue("--sans")}`;
      context.fillStyle = theme.getPropertyValue(colour);
      context.textAlign = align;
      context.fillText(
        text,
        align === "left" ? 2 * MARGIN : width - 2 * MARGIN,
        height - 15,
        width / 2 - 2 * MARGIN,
      );
    };
    const { position, end, standing } = this.#now;
    const move = [stepOf(position, end), this.#keys[position - 1]?.trim()]
      .filter(Boolean)
      .join(": ");

    this.#workspace.render(progress);
    context.setTransform(this.#ratio, 0, 0, this.#ratio, 0, 0);
    context.fillStyle = theme.getPropertyValue("--card");
    context.fillRect(0, 0, width, height);
    context.drawImage(
      this.#board,
      MARGIN,
      MARGIN,
      width - 2 * MARGIN,
      height - MARGIN - CAPTION_HEIGHT,
    );
    write(position > 0 ? move : t.peek().atStart, "left", "--accent", 700);
    if (progress === 1) write(asSentence(standing), "right", "--muted", 400);
    return context.getImageData(0, 0, this.canvas.width, this.canvas.height);
  }

  close(): void {
    this.#workspace.free();
  }
}
