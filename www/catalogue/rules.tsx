// The dialog with each problem's rules and legend, and the keys.

import { useSignal } from "@preact/signals";
import { Fragment } from "preact";
import { MANUALS } from "../generated/manuals";
import type { ProblemInfo } from "../model/engine";
import { Sprite } from "../playground/sprite";
import { usePage } from "../playground/state";
import { Dialog, Menu, useText, useWords } from "../ui";
import { WORDS } from "./words";

export function Rules() {
  const { engine, problem: current, t, say } = usePage();
  const words = useWords(WORDS);
  const problems = engine.problems.value;
  const chosen = useSignal(current.info.value ?? problems[0]);
  return (
    <Dialog id="rules" title={t.rules}>
      <Menu
        label={t.chooseProblem}
        value={chosen.value?.name ?? ""}
        options={problems.map(({ name, title, number }) => [name, `${say(title)} (${number})`])}
        onChoose={(name) => (chosen.value = engine.problemNamed(name))}
      />
      <div class="columns" tabIndex={0}>
        {chosen.value && <ProblemRules problem={chosen.value} />}
        <section>
          <h3>{words.keysTitle}</h3>
          <dl>
            {words.keys.map(([names, action]) => (
              <Fragment key={names}>
                <dt>
                  {names.split(" ").map((name) => (
                    <kbd key={name}>{name}</kbd>
                  ))}
                </dt>
                <dd>{action}</dd>
              </Fragment>
            ))}
          </dl>
          <p>{words.privacy}</p>
        </section>
      </div>
    </Dialog>
  );
}

function ProblemRules({ problem }: { problem: ProblemInfo }) {
  const { say } = useText();
  const words = useWords(WORDS);
  const { name, number, title, symbols, outcomes } = problem;
  const rules = MANUALS[name];
  if (!rules) return null;
  // Symbols that mean the same, such as the digits, stand once.
  const distinct = symbols.filter(([, { en }], index) => symbols[index - 1]?.[1].en !== en);
  const marks = outcomes.flatMap(({ mark }) => mark ?? []);
  return (
    <section>
      <h3>
        {say(title)} <small>{words.source(number)}</small>
      </h3>
      <p>{say(rules.input)}</p>
      <ol>
        {rules.steps.map((step) => (
          <li key={step}>{say(step)}</li>
        ))}
      </ol>
      <p>{say(rules.output)}</p>
      <ul class="legend row">
        {distinct.map(([symbol, meaning, spelling]) => (
          <li key={symbol}>
            <Sprite problem={problem} symbol={symbol} />
            {spelling && <code>{spelling}</code>}
            {say(meaning)}
          </li>
        ))}
      </ul>
      <ul class="legend row">
        <li class="hint">{words.marksTitle}</li>
        {marks.map(({ tone, label }) => (
          <li key={label}>
            <i class={tone} />
            {say(label)}
          </li>
        ))}
      </ul>
    </section>
  );
}
