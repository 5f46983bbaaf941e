// The card under the input: the judge's output, the position as text, and the comparison.

import { useComputed } from "@preact/signals";
import { useMemo } from "preact/hooks";
import { tabChoice } from "../../store/values";
import { Button, Choice, classes, copy, IconButton, LongText, Menu } from "../../ui";
import { usePage } from "../state";
import { CompareView, comparisonText } from "./compare";
import { NOTATIONS, notationsFor, positionText } from "./notations";
import { Output } from "./output";
import { TextBox } from "./text-box";

/** `isEditing` is whether the board shows its start only so that it can be painted. */
export function ResultCard({ isEditing }: { isEditing: boolean }) {
  const page = usePage();
  const { session, comparison, resultTab, ui, t } = page;
  const chosen = useMemo(() => tabChoice("notation", NOTATIONS), []);
  const offered = useComputed(() => notationsFor(session.problem.value));
  const notation = offered.value.includes(chosen.value) ? chosen.value : "board";
  const position = () => positionText(page, notation, isEditing);

  const copyShown = () => {
    const texts = {
      output: () => session.loaded.value?.output,
      "board-view": position,
      "compare-view": () => comparisonText(page),
    };
    const text = session.isCurrent.value ? texts[resultTab.value]() : undefined;
    if (text === undefined) ui.toast(t.nothingToCopy);
    else void copy(ui, text);
  };

  const { community = "", isPlayable = false } = session.problem.value ?? {};
  const names = t.notations(community, isPlayable);
  const differing = comparison.differingGames.value?.length;
  const source = t[comparison.source.value];
  const shownPosition = resultTab.value === "board-view" ? position() : "";
  return (
    <section id="result" class="card" aria-labelledby="show-output">
      <div class="bar">
        <div class="tabs">
          <Choice id="show-output" chosen={resultTab} value="output">
            {t.output}
          </Choice>
          <Choice id="show-board" chosen={resultTab} value="board-view">
            {t.boardNow}
          </Choice>
          <Choice
            id="show-compare"
            chosen={resultTab}
            value="compare-view"
            onClick={page.openCompare}
          >
            {t.compare}
          </Choice>
        </div>
        <IconButton id="copy" class="quiet square" icon="copy" label={t.copy} onClick={copyShown} />
      </div>
      <Button
        id="agreement"
        class={classes("message", Boolean(differing) && "error")}
        hidden={differing === undefined}
        onClick={page.showDifference}
      >
        {differing !== undefined &&
          (differing > 0 ? t.differs(source, differing) : t.agrees(source))}
      </Button>
      <p id="stale-output" class="message caution" hidden={!session.isStale.value}>
        {t.staleOutput}
      </p>
      <Output />
      <div id="board-view" class="view" hidden={resultTab.value !== "board-view"}>
        <Menu
          id="notation"
          label={t.notation}
          value={notation}
          options={offered.value.map((one) => [one, names[one]])}
          onChoose={(one) => (chosen.value = one)}
        />
        <TextBox id="board-text" data-placeholder={shownPosition === undefined ? t.lostHere : ""}>
          <LongText text={shownPosition ?? ""} />
        </TextBox>
      </div>
      <CompareView />
    </section>
  );
}
