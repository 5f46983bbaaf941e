// The ways into the larger tools. Each is downloaded when it is first opened.

import { effect, signal } from "@preact/signals-core";
import { t } from "../text";
import { byId, onClick } from "./dom";
import { toast } from "./toast";

export function mountTools(): void {
  const checking = signal(false);
  const close = () => {
    checking.value = false;
    byId("check").focus();
  };
  let mounted: Promise<void> | undefined;
  onClick("check", async () => {
    try {
      mounted ??= import("../check/panel").then(({ mountPanel }) => mountPanel(close));
      await mounted;
      checking.value = !checking.value;
    } catch {
      mounted = undefined;
      toast(t.value.cannotLoad);
    }
  });
  effect(() => {
    byId("check").ariaExpanded = String(checking.value);
    byId("checker").hidden = !checking.value;
    document.body.classList.toggle("checking", checking.value);
  });
}
