// The page's checker in headless Chromium, for the benchmarks that time it.

import { chromium } from "@playwright/test";
import { serve } from "../site.js";

const site = await serve();
const browser = await chromium.launch({ executablePath: process.env.CHROMIUM || undefined });

/** @param {() => unknown} action */
export async function secondsOf(action) {
  const started = performance.now();
  await action();
  return (performance.now() - started) / 1000;
}

export async function openChecker() {
  const page = await browser.newPage({
    locale: "en",
    permissions: ["clipboard-read", "clipboard-write"],
  });
  page.setDefaultTimeout(200_000);
  await page.goto(site.url);
  await page.locator("#check").click();
  return page;
}

/**
 * The seconds from a click until something shows, by the page's own clock.
 * @param {import("@playwright/test").Page} page
 * @param {string} control
 * @param {string} result
 * @returns {Promise<number>}
 */
export function secondsFrom(page, control, result) {
  return page.locator(control).evaluate(
    (/** @type {HTMLElement} */ element, selector) =>
      new Promise((resolve) => {
        const started = performance.now();
        element.click();
        const look = () =>
          document.querySelector(selector)
            ? resolve((performance.now() - started) / 1000)
            : setTimeout(look, 10);
        look();
      }),
    result,
  );
}

/**
 * @param {import("@playwright/test").Page} page
 * @param {string} source
 */
export async function check(page, source) {
  await page.locator("#code .cm-content").focus();
  await page.evaluate((text) => navigator.clipboard.writeText(text), source);
  await page.keyboard.press("ControlOrMeta+a");
  await page.keyboard.press("ControlOrMeta+v");
  const seconds = await secondsFrom(page, "#find-bug", "#verdict h3");
  return { seconds, verdict: (await page.locator("#verdict h3").textContent()) ?? "" };
}

export async function close() {
  await browser.close();
  site.close();
}
