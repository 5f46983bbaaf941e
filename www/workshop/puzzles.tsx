// The bundled puzzles. The progress in each is a record of its own.

import { useRef } from "preact/hooks";
import { END } from "../model/playback";
import type { Page } from "../playground/state";
import { IconButton } from "../ui";
import { useWorkshop } from "./context";
import type { Guide } from "./state";

interface Puzzle {
  id: string;
  problem: string;
  number: number;
  title: string | undefined;
  text: string;
}

function puzzlesOf({ name, puzzles }: Guide): Puzzle[] {
  return puzzles.split("\n\n").map((text, index) => ({
    id: `${name}/${index + 1}`,
    problem: name,
    number: index + 1,
    title: text.match(/Title: (.*)/)?.[1],
    text: `${text.trimEnd()}\n`,
  }));
}

async function open(page: Page, puzzle: Puzzle): Promise<void> {
  const { records, input, session } = page;
  const progress = (await records.summaries("input")).find(
    (summary) => summary.puzzle === puzzle.id,
  );
  const played = progress && (await records.read(progress.id))?.content.text;
  // An earlier release kept a puzzle that was painted on as that puzzle.
  const isSame = played && startOf(page, played) === startOf(page, puzzle.text);
  if (isSame && (await input.draft.open(progress.id))) session.seek(END);
  else input.draft.showSample({ text: puzzle.text, problem: puzzle.problem, puzzle: puzzle.id });
}

function startOf({ engine }: Page, text: string): string | undefined {
  const workspace = engine.spareWorkspace();
  try {
    workspace.load(text);
    return workspace.picture().board;
  } catch {
    return undefined;
  } finally {
    workspace.free();
  }
}

export function Puzzles() {
  const page = useWorkshop();
  const { play, session, input, board, say, words } = page;
  const all = play.guides.flatMap(puzzlesOf);
  const withId = (wanted: string) => all.find(({ id }) => id === wanted);
  const current = all.findIndex(({ id }) => id === input.draft.content.value.puzzle);
  /** An arrow key chooses at once in a closed menu, and the next one is meant for the menu too. */
  const isBrowsing = useRef(false);

  const show = async (puzzle: Puzzle | undefined, keepsFocus = false) => {
    if (puzzle) await open(page, puzzle);
    if (!keepsFocus) board.focus();
  };
  const hasLevels = session.gameCount.value > 1;
  const next = () => {
    if (!hasLevels) return show(all[(current + 1) % all.length]);
    page.turnGame(1);
    board.focus();
  };
  return (
    <div class="puzzles">
      <select
        id="puzzles"
        class="keeps-keys"
        aria-label={words.puzzles}
        value={all[current]?.id ?? ""}
        onKeyDown={() => (isBrowsing.current = true)}
        onPointerDown={() => (isBrowsing.current = false)}
        onBlur={() => (isBrowsing.current = false)}
        onChange={({ currentTarget }) => show(withId(currentTarget.value), isBrowsing.current)}
      >
        <option hidden value="">
          {words.puzzles}
        </option>
        {play.guides.map((guide) => (
          <optgroup key={guide.name} label={say(guide.title)}>
            {puzzlesOf(guide).map(({ id, number, title }) => (
              <option key={id} value={id}>
                {title ? `${number}. ${title}` : words.puzzle(number)}
              </option>
            ))}
          </optgroup>
        ))}
      </select>
      <IconButton
        id="next-puzzle"
        icon="right"
        label={hasLevels ? words.nextLevel : words.nextPuzzle}
        onClick={next}
      />
    </div>
  );
}
