// The judge's output. Where a problem prints as it goes, each line is tied to the step that printed it.

import { useLayoutEffect, useRef } from "preact/hooks";
import { classes, LongText } from "../../ui";
import { usePage } from "../state";
import { TextBox } from "./text-box";

/** In pixels, as `.text` has them. */
const LINE_HEIGHT = 19;
const PADDING = 8;

export function Output() {
  const { session, playback, resultTab, t } = usePage();
  const box = useRef<HTMLPreElement>(null);
  const output = session.loaded.value ? session.loaded.value.output : "";
  const isShown = resultTab.value === "output";

  const steps = session.printingSteps.value;
  const earlierLines = session.game.value?.earlierLines ?? 0;
  const line = steps.length > 0 ? steps.indexOf(session.position.value) : -1;
  const top = PADDING + LINE_HEIGHT * (line + earlierLines);
  useLayoutEffect(() => {
    if (line < 0 || !isShown || !box.current) return;
    const { scrollTop, clientHeight } = box.current;
    const isInView = top >= scrollTop && top + LINE_HEIGHT <= scrollTop + clientHeight;
    if (!isInView) box.current.scrollTop = top - clientHeight / 2;
  }, [line, top, isShown]);

  const goToLine = ({ clientY, currentTarget }: MouseEvent & { currentTarget: HTMLElement }) => {
    const { clientTop, scrollTop } = currentTarget;
    const y = clientY - currentTarget.getBoundingClientRect().top - clientTop + scrollTop - PADDING;
    const step = steps[Math.floor(y / LINE_HEIGHT) - earlierLines];
    if (step && getSelection()?.isCollapsed) playback.goTo(step);
  };
  return (
    <TextBox
      ref={box}
      id="output"
      hidden={!isShown}
      class={classes(steps.length > 0 && "tied", line >= 0 && "printing")}
      style={{ "--printed": `${top}px` }}
      data-placeholder={output === undefined ? t.noOutput : ""}
      onClick={goToLine}
    >
      <LongText text={output ?? ""} />
    </TextBox>
  );
}
