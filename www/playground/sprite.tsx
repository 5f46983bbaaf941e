import { useLayoutEffect, useRef } from "preact/hooks";
import type { ProblemInfo } from "../model/engine";
import { usePage } from "./state";

/** In CSS pixels. */
const SIDE = 32;

interface Props {
  problem: ProblemInfo;
  symbol?: string;
}

/** One of a problem's symbols, or else its player, as the board draws it. */
export function Sprite({ problem, symbol = problem.emblem }: Props) {
  const { engine, settings } = usePage();
  const canvas = useRef<HTMLCanvasElement>(null);
  const isDark = settings.isDark.value;
  useLayoutEffect(() => {
    if (canvas.current) engine.workspace.paintSymbol(canvas.current, problem.name, symbol, isDark);
  }, [problem, symbol, isDark]);
  const side = Math.round(SIDE * devicePixelRatio);
  return <canvas ref={canvas} class="sprite" width={side} height={side} />;
}
