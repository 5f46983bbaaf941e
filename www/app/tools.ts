// The larger tools. Each is downloaded, with its styles, when it is first opened.

import { computed, effect, type Signal, signal } from "@preact/signals";
import type * as Jobs from "../generated/jobs";
import { crateLoader, downloaded, loadStyles, once } from "../lib/loading";
import type { Link } from "../model/engine";
import type { Page } from "../playground/state";
import type { Kind } from "../store/schema";
import type { Deployment } from "./deployment";

export type Tools = ReturnType<typeof createTools>;

export function createTools(page: Page, deployment: Deployment) {
  const { engine, records, session, input, panels, ui, t } = page;

  /** `get` tells the user of a failure, and the next call tries again. */
  function tool<Module, Made>(
    opener: string,
    styles: string,
    load: () => Promise<Module>,
    make: (module: Module) => Promise<Made>,
  ) {
    const loaded = signal<Made | undefined>(undefined);
    let failedImports = 0;
    const importFailed = async (thrown: unknown) => {
      if (++failedImports > 1) await deployment.reloadToImportAgain();
      throw thrown;
    };
    const start = once(async () => {
      const [module] = await Promise.all([
        downloaded(load()).catch(importFailed),
        loadStyles(styles),
        engine.complete(),
      ]);
      loaded.value = await make(module);
    });
    async function get(): Promise<Made | undefined> {
      deployment.noteOpener(opener);
      await start().then(() => deployment.noteOpener(undefined), ui.report);
      return loaded.peek();
    }
    return { loaded, get };
  }

  /** The checker and My work both show it. */
  const program = once(async () => {
    const made = (await downloaded(import("../model/program"))).createProgram(engine, records);
    await made.draft.resume();
    for (const type of ["pagehide", "visibilitychange"]) {
      addEventListener(type, () => made.draft.leaveBookmark());
    }
    return made;
  });

  const loadJobs = crateLoader<typeof Jobs>(ASSETS.jobs);
  const catalogue = tool(
    "problem",
    ASSETS.styles.catalogue,
    () => import("../catalogue"),
    async (module) => module.createCatalogue(page),
  );
  const showCatalogue = async (onChosen?: () => void) =>
    (await catalogue.get())?.showProblems(onChosen);
  const checker = tool(
    "check",
    ASSETS.styles.checker,
    () => import("../checker"),
    async (module) => module.createChecker(page, await program(), showCatalogue),
  );
  const workshop = tool(
    "take-over",
    ASSETS.styles.workshop,
    () => import("../workshop"),
    (module) => module.createWorkshop(page, loadJobs),
  );
  const work = tool(
    "show-list",
    ASSETS.styles.work,
    () => import("../work"),
    async (module) => module.createWork(page, await program(), () => openChecker()),
  );

  async function open<Made>(isOpen: Signal<boolean>, get: () => Promise<Made | undefined>) {
    const made = await get();
    isOpen.value = made !== undefined;
    return made;
  }

  /** The panel counts as open at once, so that a press during the download closes it for good. */
  async function restore(isOpen: Signal<boolean>, get: () => Promise<unknown>): Promise<void> {
    isOpen.value = true;
    if (!(await get())) isOpen.value = false;
  }

  async function toggleChecker(): Promise<void> {
    if (panels.checker.peek()) panels.checker.value = false;
    else await openChecker().then((made) => page.focusOpened(() => made?.codeField.current));
  }

  async function toggleWorkshop(): Promise<void> {
    if (panels.workshop.peek()) panels.workshop.value = false;
    else await open(panels.workshop, workshop.get);
  }

  /** `backup` is a file to restore from. */
  async function showWork(kind: Kind = "input", backup?: File): Promise<void> {
    await (await work.get())?.show(kind, backup);
  }

  /** With no game on the board, the workshop can still start one. */
  const offersWorkshop = computed(
    () => !input.isOther.value && session.problem.value?.isPlayable !== false,
  );
  effect(() => {
    if (!offersWorkshop.value) panels.workshop.value = false;
  });

  const openChecker = () => open(panels.checker, checker.get);
  // With no board to watch, the program is all that there is to another problem.
  input.isOther.subscribe((isOther) => isOther && !page.isEmbed && void openChecker());

  return {
    checker,
    workshop,
    offersWorkshop,
    toggleChecker,
    toggleWorkshop,
    showWork,
    openChecker,
    catalogue,
    showCatalogue,
    program,

    async showProgram(link: Link): Promise<void> {
      (await openChecker())?.program.showLink(link);
    },

    /** After a reload, opens the tools that were open, or that the reload was for. */
    reopen(): void {
      const { opener, from } = deployment.takeReload() ?? {};
      if (panels.checker.peek() || opener === "check") void restore(panels.checker, checker.get);
      if (opener === "problem") void showCatalogue();
      if (panels.workshop.peek() || opener === "take-over")
        void restore(panels.workshop, workshop.get);
      if (opener === "show-list") void showWork();
      if (from) ui.toast(t.updated);
    },
  };
}
