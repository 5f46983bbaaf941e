// The share dialog: a link, a snippet to embed, and pictures.

import { useSignal } from "@preact/signals";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import type { Program } from "../model/program";
import { type Page, usePage } from "../playground/state";
import { START } from "../store/entries";
import { Button, Checkbox } from "../ui/controls";
import { Dialog } from "../ui/dialog";
import { useModule } from "../ui/hooks";
import { copy, downloadText } from "../ui/taking";
import { addressOf } from "./link";

/** Some chat apps cut a message here. */
const LONG_LINK = 2000;

/** A text that cannot be read is shared as it is: the error may be the very question. */
function linkTo({ session, input }: Page) {
  return {
    text: input.text.peek(),
    problem: input.linkedProblem.peek(),
    expected: input.isOther.peek() ? input.expected.peek() : "",
    ...(session.isCurrent.peek() ? session.place.peek() : START),
  };
}

/** What the dialog shows at first. */
export function plainAddress(page: Page): string {
  return addressOf(page.engine, linkTo(page));
}

interface Props {
  loadProgram(): Promise<Program>;
  /** Whether the press has copied the first address. */
  wasCopied: Promise<boolean>;
}

export function ShareDialog({ loadProgram, wasCopied }: Props) {
  const page = usePage();
  const { engine, session, input, ui, t } = page;
  const words = t.sharing;
  const isOther = input.isOther.value;
  const move = session.isCurrent.value ? session.move.value : undefined;
  const link = useSignal(linkTo(page));
  const program = useModule(loadProgram, () => {});
  const includesProgram = useSignal(false);
  const address = useMemo(() => {
    const included = includesProgram.value ? program : undefined;
    const language = included?.language.peek() && included.languageId.peek();
    return addressOf(engine, { ...link.value, program: included?.code.peek(), language });
  }, [link.value, includesProgram.value]);
  const extras = useModule(() => import("./extras"), ui.report);

  const linkField = useRef<HTMLInputElement>(null);
  const copyLink = () => copy(ui, address, linkField.current);
  const isFirst = useRef(true);
  useLayoutEffect(() => {
    linkField.current?.focus();
    void copy(ui, address, linkField.current, isFirst.current ? wasCopied : undefined);
    isFirst.current = false;
  }, [address]);

  const canShorten = move && session.gameCount.value > 1 && link.value.text === input.text.value;
  const shorten = () => {
    link.value = { ...link.value, text: engine.workspace.gameAlone(), game: 0 };
  };
  return (
    <Dialog id="sharing" title={t.share}>
      <section>
        <h3>{words.link}</h3>
        <p class="hint">{isOther ? words.otherLinkHint : words.linkHint}</p>
        <div class="copyable">
          <input
            ref={linkField}
            id="link"
            class="field"
            readOnly
            aria-label={words.link}
            value={address}
            onFocus={(event) => event.currentTarget.select()}
          />
          <Button onClick={copyLink}>{t.copy}</Button>
        </div>
        {program?.code.value.trim() && (
          <Checkbox checked={includesProgram}>{words.includeProgram}</Checkbox>
        )}
        {includesProgram.value && <p class="hint">{words.programHint}</p>}
        {address.length > LONG_LINK && (
          <div class="warning">
            <p role="alert">{words.tooLong(address.length)}</p>
            <div class="row">
              {canShorten && <Button onClick={shorten}>{words.justThisGame}</Button>}
              <Button onClick={() => downloadText(ui, link.value.text, "gridstep-input.txt")}>
                {words.saveFile}
              </Button>
            </div>
          </div>
        )}
      </section>
      {extras && !isOther && <extras.Embedding link={link.value} />}
      {extras && move && <extras.Pictures move={move} />}
    </Dialog>
  );
}
