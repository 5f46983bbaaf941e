import type { ComponentProps } from "preact";
import { LongText } from "../ui";

type Props = ComponentProps<"div"> & { heading: string; text: string; textId?: string };

/** A text that a program has read or written, in a box that scrolls. */
export function Prints({ heading, text, textId, ...props }: Props) {
  return (
    <div class="prints" tabIndex={0} {...props}>
      <small>{heading}</small>
      <pre id={textId}>
        <LongText text={text} />
      </pre>
    </div>
  );
}
