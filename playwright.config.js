import { defineConfig } from "@playwright/test";
import { launchOptions } from "./scripts/lib/chromium.js";

export default defineConfig({
  testDir: "tests/browser",
  outputDir: "target/playwright",
  fullyParallel: true,
  forbidOnly: Boolean(process.env.CI),
  // A test often waits for a frame or a timer, so two would leave two cores partly idle.
  workers: 3,
  // The long tests go first, so that no core is left idle at the end.
  projects: [
    { name: "long", grep: /@long/ },
    { name: "short", grepInvert: /@long/ },
  ],
  timeout: 60_000,
  reporter: "list",
  use: {
    actionTimeout: 15_000,
    // A test could not block a request that a service worker makes.
    serviceWorkers: "block",
    locale: "en-US",
    viewport: { width: 1280, height: 720 },
    // Each test starts its languages afresh, so to optimise all but their hottest code costs more than it saves.
    launchOptions: launchOptions("--wasm-tiering-budget=2000000000"),
  },
});
