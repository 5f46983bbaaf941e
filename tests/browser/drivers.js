// Firefox and WebKit behind one small interface. Playwright cannot drive the systems' own builds.

import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync } from "node:fs";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import { expect } from "@playwright/test";
import puppeteer from "puppeteer-core";

const which = (name) => spawnSync("which", [name], { encoding: "utf8" }).stdout.trim();

async function firefox(executablePath) {
  const browser = await puppeteer.launch({
    browser: "firefox",
    executablePath,
    defaultViewport: { width: 1280, height: 720 },
    extraPrefsFirefox: {
      "network.dns.disabled": true,
      "intl.accept_languages": "en",
      // A progress bar is drawn for most of the test.
      "layout.frame_rate": 10,
    },
  });
  const page = await browser.newPage();
  return {
    goto: (url) => page.goto(url),
    evaluate: (action, ...values) => page.evaluate(action, ...values),
    click: (selector) => page.click(selector),
    close: () => browser.close(),
  };
}

async function freePort() {
  const server = createServer();
  await once(server.listen(0, "127.0.0.1"), "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

async function webkit(executable) {
  const [port, home] = [await freePort(), mkdtempSync(`${tmpdir()}/gridstep-`)];
  const command = ["dbus-run-session", "--", executable, "--host=127.0.0.1", `--port=${port}`];
  const driver = spawn("xvfb-run", ["-a", "-s", "-screen 0 1400x900x24", ...command], {
    env: {
      PATH: process.env.PATH,
      HOME: home,
      WEBKIT_DISABLE_COMPOSITING_MODE: "1",
      // A language runs only briefly here, so to optimise its wasm costs more than it saves.
      JSC_useOMGJIT: "false",
      // Ubuntu's AppArmor refuses the sandbox its namespaces. This browser sees only our own page.
      WEBKIT_DISABLE_SANDBOX_THIS_IS_DANGEROUS: "1",
    },
    stdio: "ignore",
    detached: true,
  });
  const post = async (path, body = {}) => {
    const request = { method: "POST", body: JSON.stringify(body) };
    const { value } = await (await fetch(`http://127.0.0.1:${port}${path}`, request)).json();
    if (value?.error) throw new Error(`${value.error}: ${value.message}`);
    return value;
  };
  let session;
  await expect(async () => {
    session = `/session/${(await post("/session", { capabilities: {} })).sessionId}`;
  }).toPass({ timeout: 30_000 });
  return {
    goto: (url) => post(`${session}/url`, { url }),
    evaluate: (action, ...args) =>
      post(`${session}/execute/sync`, { script: `return (${action})(...arguments)`, args }),
    async click(value) {
      const element = await post(`${session}/element`, { using: "css selector", value });
      await post(`${session}/element/${Object.values(element)[0]}/click`);
    },
    close: () => process.kill(-driver.pid),
  };
}

/** Each engine's program, where it is installed, and how to start it. */
export const ENGINES = {
  Firefox: {
    // `scripts/test` sets it, and leaves it empty if it finds no Firefox that can be driven.
    program: process.env.FIREFOX ?? (which("firefox-esr") || which("firefox")),
    start: firefox,
  },
  WebKit: {
    program: which("xvfb-run") && which("dbus-run-session") && which("WebKitWebDriver"),
    start: webkit,
  },
};
