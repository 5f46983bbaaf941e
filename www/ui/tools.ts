// The ways into the larger tools. Each is downloaded when it is first opened.

import { effect, type Signal, signal } from "@preact/signals-core";
import { t } from "../text";
import { byId, onClick } from "./dom";
import { toast } from "./toast";

export const workshopOpen = signal(false);
const checkerOpen = signal(false);

export function mountTools(): void {
  const closeChecker = () => {
    checkerOpen.value = false;
    byId("check").focus();
  };
  mountTool("check", checkerOpen, async () =>
    (await import("../check/panel")).mountPanel(closeChecker),
  );
  mountTool("take-over", workshopOpen, async () =>
    (await import("../workshop/panel")).mountPanel(),
  );
  effect(() => {
    document.body.classList.toggle("checking", checkerOpen.value);
  });
}

function mountTool(id: string, isOpen: Signal<boolean>, mount: () => Promise<void>): void {
  let mounted: Promise<void> | undefined;
  onClick(id, async () => {
    try {
      mounted ??= mount();
      await mounted;
      isOpen.value = !isOpen.value;
    } catch {
      mounted = undefined;
      toast(t.value.cannotLoad);
    }
  });
  effect(() => {
    byId(id).ariaExpanded = String(isOpen.value);
    byId(byId(id).getAttribute("aria-controls") ?? "").hidden = !isOpen.value;
  });
}
