// Retakes the docs' pictures from the built site.

import { chromium } from "@playwright/test";
import { serve } from "./site.js";

const site = await serve();
const browser = await chromium.launch({ executablePath: process.env.CHROMIUM || undefined });

for (const language of ["en", "ko"]) {
  const viewport = { width: 1280, height: 720 };
  const page = await browser.newPage({ locale: language, viewport, reducedMotion: "reduce" });
  await page.goto(site.url);
  await page.locator("#tape button").nth(1).click();
  await page.waitForTimeout(100);
  await page.screenshot({ path: `docs/pictures/playground-${language}.png` });
}

await browser.close();
site.close();
