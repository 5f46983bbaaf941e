import { Button, IconButton, type IconName } from "../../ui";
import { usePage } from "../state";

export function GameChooser() {
  const { session, turnGame, loadDialog, t } = usePage();
  const count = session.gameCount.value;
  const turner = (id: string, icon: IconName, label: string, way: 1 | -1) => (
    <IconButton id={id} class="square" icon={icon} label={label} onClick={() => turnGame(way)} />
  );
  return (
    <div id="games" class="joined" hidden={count < 2}>
      {turner("previous-game", "left", t.previousGame, -1)}
      <Button id="show-picker" onClick={() => loadDialog(import("./picker"))}>
        {t.gameOf((session.game.value?.index ?? 0) + 1, count)}
      </Button>
      {turner("next-game", "right", t.nextGame, 1)}
    </div>
  );
}
