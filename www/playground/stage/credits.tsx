// A collection's level: its title and author, its saved solutions, and moves of the user's own.

import { Button, IconButton, Menu } from "../../ui";
import { usePage } from "../state";

export function Credits() {
  const { session, history, panels, loadDialog, t } = usePage();
  const { title, author } = session.gameInfo.value ?? {};
  return (
    <div id="credits" class="row" hidden={!session.loaded.value?.isCollection}>
      <p class="clipped">
        <b id="level-title">{title}</b> <span id="level-author">{author}</span>
      </p>
      <Solutions />
      <Button
        id="give-moves"
        disabled={!session.isCurrent.value}
        onClick={() => loadDialog(import("./moves-dialog"))}
      >
        {t.giveMoves}
      </Button>
      {history.canUndo.value && !panels.workshop.value && (
        <IconButton
          id="undo-moves"
          class="square"
          icon="undo"
          label={t.undo}
          onClick={history.undo}
        />
      )}
    </div>
  );
}

function Solutions() {
  const page = usePage();
  const { t } = page;
  const { solutions = [], keys, hasOwnMoves } = page.session.game.value ?? {};
  // Own moves lead the saved ones. Where they are one of those, it stands once.
  const playing = solutions.findLastIndex((solution) => solution.keys === keys);
  const all = solutions.map(({ title }, index): [number, string] => {
    const number = hasOwnMoves ? index : index + 1;
    return [index, number === 0 ? t.ownMoves : title || t.solution(number)];
  });
  const options = all.slice(hasOwnMoves && playing > 0 ? 1 : 0);
  return (
    options.length > 1 && (
      <Menu
        id="solutions"
        label={t.savedSolutions}
        value={Math.max(playing, 0)}
        options={options}
        // The board on screen is then not the field's, and writing to it would overwrite the field.
        disabled={!page.session.isCurrent.value}
        onChoose={(index) => page.giveMoves(solutions[index]?.keys ?? "")}
      />
    )
  );
}
