// The service worker: no connection, and a new deployment under an open tab.

import { cpSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { expect, test } from "@playwright/test";
import { serve } from "../../scripts/lib/site.js";
import { expectOutput, expectText, paste, reload, verdict, visit } from "./fixtures.js";

test.use({ serviceWorkers: "allow", permissions: ["clipboard-read", "clipboard-write"] });

const example = (folder, ending) =>
  readFileSync(`www/languages/${folder}/wrong-example.${ending}.txt`, "utf8");
const scriptOf = (page) => page.locator("script[type=module]").getAttribute("src");
const isKept = (page) =>
  page.evaluate(async () =>
    Boolean(
      (await caches.match(document.querySelector("[type=module]").src)) &&
        navigator.serviceWorker.controller,
    ),
  );

test("after one visit, what was used works with no connection", async ({ page, context }) => {
  const site = await serve();
  await visit(page, site.url);
  await expect.poll(() => isKept(page)).toBe(true);
  await page.locator("#take-over").click();
  await page.locator("#solve-here").click();
  await expect(page.locator("#solver-status")).toContainText(/Solved|Unsolvable/);
  await page.locator("#check").click();
  await verdict(page, example("python", "py"));
  expect(site.requests.join()).not.toMatch(/llvm|doppio|decoder/);
  const devtools = await context.newCDPSession(page);
  expect((await devtools.send("Page.getAppManifest")).errors).toEqual([]);
  site.close();

  const later = await context.newPage();
  await visit(later, site.url);
  await paste(later, "1 3\nwb+\n0 0\n");
  await later.locator("#take-over").click();
  await later.locator("#solve-here").click();
  await expect(later.locator("#solver-status")).toContainText("Solved");
  await later.locator("#check").click();
  expect(await verdict(later, example("python", "py"))).toMatch(/^Wrong answer/);
});

/** The same site with a new name for each of its own scripts and styles, and the old ones gone. */
function redeploy(folder) {
  const hashed = /\b((?:page|chunk|panel|check|workshop|list|worker)-\w+)(\.js|\.css)/g;
  for (const name of readdirSync(folder).filter((file) => /\.(js|css|html)$/.test(file))) {
    const text = readFileSync(`${folder}/${name}`, "utf8");
    rmSync(`${folder}/${name}`);
    writeFileSync(`${folder}/${name.replace(hashed, "$1B$2")}`, text.replace(hashed, "$1B$2"));
  }
}

test("an open tab survives a new deployment, which then works offline", async ({
  page,
  context,
}) => {
  const folder = mkdtempSync(`${tmpdir()}/gridstep-`);
  cpSync("dist", folder, { recursive: true, filter: (path) => !path.endsWith(".gzipped") });
  const site = await serve(folder);
  await visit(page, site.url);
  await expect.poll(() => isKept(page)).toBe(true);
  await paste(page, "1 3\nI..\n66\n");
  const old = await scriptOf(page);

  redeploy(folder);
  const other = await context.newPage();
  await visit(other, site.url);
  expect(await scriptOf(other)).not.toBe(old);
  await expect.poll(() => isKept(other)).toBe(true);

  await page.locator("#step").click();
  await expect(page.locator("#count")).toHaveText("Move 1 of 2");
  await page.locator("#take-over").click();
  await expect(page.locator("#pad")).toBeVisible();
  await expect(page.locator("#toast")).toContainText("has been updated");
  await expectText(page, "1 3\nI..\n66\n");
  await expect(page.locator("#count")).toHaveText("Move 1 of 2");

  site.close();
  rmSync(folder, { recursive: true });
  await reload(page);
  expect(await scriptOf(page)).not.toBe(old);
  await expectOutput(page, "..I\n");
  await expect(page.locator("#pad")).toBeVisible();
});

test("the page links to the licences of all that it ships", async ({ page, request }) => {
  const site = await serve();
  await visit(page, site.url);
  const address = await page.getByRole("link", { name: "Licences" }).evaluate(({ href }) => href);
  const text = await (await request.get(address)).text();
  for (const name of ["pyodide", "CPython", "@codemirror/view", "clang", "OpenJDK", "chardetng"]) {
    expect(text).toContain(`\n${name}`);
  }
  expect(text).toMatch(/GNU GENERAL PUBLIC LICENSE/);
  site.close();
});
