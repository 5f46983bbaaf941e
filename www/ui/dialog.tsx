// Modal dialogs, and the toast, which shows inside the topmost since that would cover it.

import { createContext, type RenderableProps } from "preact";
import { useContext, useLayoutEffect, useRef } from "preact/hooks";
import { Button, IconButton } from "./controls";
import { type OpenDialog, useText, useUi } from "./state";

const DialogContext = /* @__PURE__ */ createContext<OpenDialog | undefined>(undefined);

export function Dialogs() {
  return useUi().dialogs.value.map((dialog) => (
    <DialogContext.Provider key={dialog} value={dialog}>
      {dialog.view}
    </DialogContext.Provider>
  ));
}

/** Gives the function that closes the dialog which a view is in. */
export function useClose(): () => void {
  const dialog = useContext(DialogContext);
  return () => dialog?.close();
}

export function Dialog({ id, title, children }: RenderableProps<{ id: string; title: string }>) {
  const { t } = useText();
  const close = useClose();
  const ref = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    const dialog = ref.current;
    dialog?.showModal();
    // That gives the focus back to where it was.
    return () => dialog?.close();
  }, []);
  // Only a press on the backdrop has the dialog itself as its target.
  const onMouseDown = ({ target }: Event) => target === ref.current && close();
  return (
    <dialog ref={ref} id={id} aria-label={title} onClose={close} onMouseDown={onMouseDown}>
      <div class="bar">
        <h2>{title}</h2>
        <IconButton class="quiet" icon="close" label={t.close} onClick={close} />
      </div>
      <div class="body">{children}</div>
      <ToastView />
    </dialog>
  );
}

export function ToastView() {
  const { dialogs, shownToast } = useUi();
  const isOnTop = useContext(DialogContext) === dialogs.value.at(-1);
  const { text, onClick } = shownToast.value ?? {};
  return (
    isOnTop && (
      <p id="toast" role="status">
        {onClick ? <Button onClick={onClick}>{text}</Button> : text}
      </p>
    )
  );
}
