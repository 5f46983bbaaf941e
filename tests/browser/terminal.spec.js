// The way from the page to the terminal tool, on sites that were built otherwise than this one.

import { expect, expectAccessible, pasteProgram, test, visit } from "./fixtures.js";

/** Opens the checker, with a change to what the build told the page. */
async function openRebuilt(page, site, change) {
  await page.route("**/*.js", async (route) => {
    const response = await route.fetch();
    await route.fulfill({ response, body: change(await response.text()) });
  });
  await visit(page, site.url);
  await page.locator("#check").click();
}

const withAssets = (assets) => (script) => script.replace(/\bsandbox:.sandbox-/, `${assets},$&`);
const FROM_SOURCE = [
  "cargo install --locked --git repository gridstep",
  /^gridstep check main\.kt/,
];

test("until there is a release, the tool comes from source", async ({ page, site }) => {
  await openRebuilt(page, site, withAssets('repository:"repository",release:""'));
  await pasteProgram(page, "fun main() {}");
  await expect(page.locator(".ways pre:visible")).toHaveText(FROM_SOURCE);
  await expect(page.locator(".ways a")).toHaveCount(0);
});

for (const [system, commands] of Object.entries({
  Macintosh: [/^xattr -c gridstep$/, /^\.\/gridstep check main\.kt/],
  Windows: [/^\.\/gridstep check main\.kt/],
})) {
  test.describe(system, () => {
    test.use({ userAgent: `Mozilla/5.0 (${system})` });

    test("a download comes with the commands that this system needs", async ({ page, site }) => {
      await openRebuilt(page, site, withAssets('repository:"repository",release:"v1.2.3"'));
      await pasteProgram(page, "fun main() {}");
      await expect(page.locator(".ways pre:visible")).toHaveText(commands);
      await expect(page.getByRole("link", { name: "Linux" })).toHaveAttribute(
        "href",
        "repository/releases/download/v1.2.3/gridstep-linux.tar.gz",
      );
      await page.getByText("Or build it from source").click();
      await expect(page.locator(".ways pre:visible")).toHaveText([...commands, ...FROM_SOURCE]);
      await expectAccessible(page);
    });
  });
}

test("a site without Java sends a Java program to the terminal", async ({ page, site }) => {
  await openRebuilt(page, site, (script) => script.replace(/\bjava:\{runtime:/, "no$&"));
  await pasteProgram(page, "class Main { public static void main(String[] a) {} }");
  await expect(page.locator(".ways pre").last()).toContainText("gridstep check main.java");
});
