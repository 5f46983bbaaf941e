// Pictures of the selected game, from a workspace of their own so that the page's is left alone.

import { clamp } from "../lib/numbers";
import type { Framing, MoveSnapshot, Workspace } from "../model/engine";
import { stepOf } from "../playground/stage/caption";
import type { Page } from "../playground/state";

/** In CSS pixels. */
const CAPTION_HEIGHT = 40;
const MARGIN = 12;
const PANEL_SIDE = 200;

export class Camera {
  readonly canvas: HTMLCanvasElement;
  readonly #board: HTMLCanvasElement;
  readonly #workspace: Workspace;
  #move: MoveSnapshot;

  /** Without a `part` it takes the whole board. */
  constructor(
    private readonly page: Page,
    private readonly ratio: number,
    part?: Framing,
  ) {
    const { engine, session, settings, board } = page;
    const whole = session.gameInfo.peek();
    const [columns = 1, rows = 1] = part?.span ?? [whole?.columns, whole?.rows];
    const cell = Math.min(48, 700 / Math.max(rows, columns));
    const panel = session.problem.peek()?.hasPanel ? PANEL_SIDE : 0;
    const width = clamp(Math.ceil(columns * cell) + 40 + panel, 400 + panel / 2, 740);
    const height = Math.max(Math.ceil(rows * cell), panel) + 28;
    const canvas = (across: number, down: number) =>
      Object.assign(document.createElement("canvas"), {
        width: across * ratio,
        height: down * ratio,
      });
    this.#board = canvas(width, height);
    this.canvas = canvas(width + 2 * MARGIN, height + MARGIN + CAPTION_HEIGHT);
    this.#workspace = engine.spareWorkspace(this.#board);
    this.#workspace.load(session.loaded.peek()?.text ?? "", session.problem.peek()?.name);
    this.#workspace.select(session.game.peek()?.index ?? 0);
    settings.style(this.#workspace, ratio, board.rulers.first.peek());
    if (part) this.#workspace.look(cell * ratio, ...part.focus, part.following);
    this.#move = this.#workspace.seek(0);
  }

  /** Returns the number of phases of the move that leads there. */
  seek(position: number): number {
    this.#move = this.#workspace.seek(position);
    return this.#move.phases;
  }

  /** Draws the last move part-way, with its number and key below. */
  draw(progress: number): ImageData {
    const context = this.canvas.getContext("2d", { willReadFrequently: true });
    if (!context) throw new Error("The canvas has no 2D context");
    const theme = getComputedStyle(document.documentElement);
    const width = this.canvas.width / this.ratio;
    const height = this.canvas.height / this.ratio;
    const write = (text: string, align: "left" | "right", colour: string, weight: number) => {
      context.font = `${weight} 15px ${theme.getPropertyValue("--sans")}`;
      context.fillStyle = theme.getPropertyValue(colour);
      context.textAlign = align;
      const x = align === "left" ? 2 * MARGIN : width - 2 * MARGIN;
      context.fillText(text, x, height - 15, width / 2 - 2 * MARGIN);
    };
    const { position, standing } = this.#move;
    const { session, t, asSentence } = this.page;
    const key = session.game.peek()?.keys[position - 1]?.trim();
    const move = [stepOf(this.page, this.#move), key].filter(Boolean).join(": ");

    this.#workspace.render(progress);
    context.setTransform(this.ratio, 0, 0, this.ratio, 0, 0);
    context.fillStyle = theme.getPropertyValue("--card");
    context.fillRect(0, 0, width, height);
    const boardHeight = height - MARGIN - CAPTION_HEIGHT;
    context.drawImage(this.#board, MARGIN, MARGIN, width - 2 * MARGIN, boardHeight);
    write(position > 0 ? move : t.atStart, "left", "--accent", 700);
    if (progress === 1) write(asSentence(standing), "right", "--muted", 400);
    return context.getImageData(0, 0, this.canvas.width, this.canvas.height);
  }

  close(): void {
    this.#workspace.free();
  }
}
