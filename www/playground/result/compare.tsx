// The tab that takes a program's output, and sets it beside the right one.

import { useLayoutEffect, useRef } from "preact/hooks";
import type { Outputs } from "../../model/engine";
import { Button, useModule } from "../../ui";
import { type Page, usePage } from "../state";
import { TextBox } from "./text-box";

export function CompareView() {
  const { comparison, resultTab, compareField, giveOutput, t } = usePage();
  const isShown = resultTab.value === "compare-view";
  const outputs = isShown ? comparison.outputs.value : undefined;

  // A second output is meant in place of the first.
  const onPaste = ({ currentTarget: field }: { currentTarget: HTMLTextAreaElement }) => {
    if (field.selectionStart === field.selectionEnd) field.select();
  };
  return (
    <div id="compare-view" class="view" hidden={!isShown}>
      <textarea
        ref={compareField}
        id="given"
        rows={2}
        wrap="off"
        spellcheck={false}
        aria-label={t.given}
        placeholder={t.given}
        value={comparison.givenText.value}
        onInput={(event) => giveOutput(event.currentTarget.value)}
        onPaste={onPaste}
      />
      {comparison.isForAnotherInput.value && (
        <Button
          id="compare-anyway"
          class="message caution"
          onClick={() => giveOutput(comparison.givenText.value)}
        >
          {t.compareAnyway}
        </Button>
      )}
      {outputs ? <Difference outputs={outputs} /> : <TextBox id="difference" />}
    </div>
  );
}

function Difference({ outputs }: { outputs: Outputs }) {
  const { comparison, differenceRequests, ui, t } = usePage();
  const box = useRef<HTMLPreElement>(null);
  const loaded = useModule(() => import("../../ui/side-by-side"), ui.report);
  useLayoutEffect(() => {
    if (box.current) loaded?.scrollToFirstMark(box.current);
  }, [loaded, outputs, differenceRequests.value]);
  return (
    <TextBox ref={box} id="difference">
      {loaded && (
        <loaded.SideBySide
          right={outputs.right}
          given={outputs.given}
          extra={outputs.alignment.skipped}
          rightTitle={t.byTheRules}
          givenTitle={t[comparison.source.value]}
        />
      )}
    </TextBox>
  );
}

/** What the tab shows, as text. */
export function comparisonText({ comparison, t }: Page): string | undefined {
  const outputs = comparison.outputs.value;
  if (!outputs) return comparison.givenText.value || undefined;
  return `${t.byTheRules}\n${outputs.right}\n${t[comparison.source.value]}\n${outputs.given}`;
}
