// For a problem that Gridstep does not know, the user gives the right output.

import { useRef } from "preact/hooks";
import { usePage } from "../state";

export function ExpectedCard() {
  const { input, t } = usePage();
  const replacesAll = useRef(false);
  return (
    <section id="result" class="card" aria-labelledby="expected-title">
      <div class="bar">
        <h2 id="expected-title">{t.expectedTitle}</h2>
      </div>
      <textarea
        id="expected"
        wrap="off"
        spellcheck={false}
        autocapitalize="off"
        aria-labelledby="expected-title"
        placeholder={t.expectedPlaceholder}
        value={input.expected.value}
        onBeforeInput={({ currentTarget: field, inputType }) => {
          const isAllSelected = field.selectionEnd - field.selectionStart === field.textLength;
          replacesAll.current = isAllSelected && inputType === "insertFromPaste";
        }}
        onInput={(event) => input.expect(event.currentTarget.value, replacesAll.current)}
      />
    </section>
  );
}
