// The edit tab: the palette, the board's size, and whether the judge could send the game.

import { Sprite } from "../playground/sprite";
import { Button, IconButton } from "../ui";
import { useWorkshop } from "./context";

export function EditTab() {
  const { play, brush, engine, session, say, asSentence, words } = useWorkshop();
  const isActive = play.mode.value === "edit";
  const problem = session.problem.value;
  const objections = isActive && session.game.value ? engine.workspace.objections() : [];
  return (
    <div class="editing" inert={!isActive}>
      <div id="palette" class="row">
        {problem?.symbols.map(([symbol, meaning]) => (
          <IconButton
            key={symbol}
            value={symbol}
            label={say(meaning)}
            aria-pressed={symbol === brush.paint.value}
            onClick={() => (brush.chosen.value = symbol)}
          >
            <Sprite problem={problem} symbol={symbol} />
          </IconButton>
        ))}
      </div>
      <Resizer side="rows" />
      <Resizer side="columns" />
      <p
        id="acceptance"
        role="status"
        class={objections.length > 0 ? "warning" : "accepted"}
        hidden={!isActive}
      >
        {objections.map((cause) => `${asSentence(cause)}.`).join(" ") || words.accepted}
      </p>
    </div>
  );
}

function Resizer({ side }: { side: "rows" | "columns" }) {
  const { engine, session, history, ui, words } = useWorkshop();
  const resize = (grows: boolean) => {
    const edited = engine.workspace.withSize(side === "columns", grows);
    if (edited === undefined) ui.toast(words.cannotResize);
    else history.changeBoard(edited);
  };
  return (
    <div class="row spread">
      <span>
        {words[side]} {session.gameInfo.value?.[side]}
      </span>
      <div class="joined">
        <IconButton icon="minus" label={words.fewer(words[side])} onClick={() => resize(false)} />
        <IconButton icon="plus" label={words.more(words[side])} onClick={() => resize(true)} />
      </div>
    </div>
  );
}

/** These work whatever is in the field, which stays in the store. */
export function NewBoards() {
  const { play, input, say, words } = useWorkshop();
  return (
    <div id="new-boards" class="row">
      <span>{words.newBoard}</span>
      {play.guides.map(({ name, title, newBoard }) => (
        <Button
          key={name}
          aria-label={`${words.newBoard}: ${say(title)}`}
          onClick={() => input.draft.showSample({ text: newBoard, problem: name })}
        >
          {say(title)}
        </Button>
      ))}
    </div>
  );
}
