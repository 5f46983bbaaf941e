import { Button, IconButton } from "../../ui/controls";
import { useText } from "../../ui/state";
import { usePage } from "../state";

export function GameChooser() {
  const { engine, session, turnGame, ui } = usePage();
  const { t } = useText();
  const count = session.gameCount.value;
  return (
    <div id="games" class="joined" hidden={count < 2}>
      <IconButton
        id="previous-game"
        class="square"
        icon="left"
        label={t.previousGame}
        onClick={() => turnGame(-1)}
      />
      <Button
        id="show-picker"
        onClick={() =>
          ui.loadDialog(Promise.all([import("./picker"), engine.complete()]), ([{ Picker }]) => (
            <Picker />
          ))
        }
      >
        {t.gameOf((session.game.value?.index ?? 0) + 1, count)}
      </Button>
      <IconButton
        id="next-game"
        class="square"
        icon="right"
        label={t.nextGame}
        onClick={() => turnGame(1)}
      />
    </div>
  );
}
