// The scripts on machines that lack something.

import { doesNotMatch, equal, match } from "node:assert/strict";
import { test } from "node:test";
import { machine } from "./machine.js";

const STUB = "echo 'Please install me' >&2; exit 1";
const SUDO = '[ "$1" = --non-interactive ] && shift && "$@"';

/** It knows only these packages, each of which gives one program. Its update always fails. */
const apt = (packages) => ({
  sudo: SUDO,
  dpkg: "exit 1",
  "apt-get": `[ "$1" = install ] && shift 3 || exit 100
    for name; do case $name in ${Object.keys(packages).join("|")}) ;; *) exit 100 ;; esac; done
    ${Object.entries(packages)
      .map(([name, gives]) => `case " $* " in *" ${name} "*) provide "$HOME/bin/${gives}" ;; esac`)
      .join("\n")}`,
});

/** Its environments have a pip that runs this script. */
const python = (pip) => `[ "$2" = venv ] || exit 0
  mkdir -p "$4/bin" && { sed -n 1,3p "$0"; echo '${pip}'; } >"$4/bin/pip" && chmod +x "$4/bin/pip"`;
const PIP = 'provide "$(dirname "$0")/mypy"';

function succeeds({ status, said, calls }) {
  equal(status, 0, said);
  return { said, calls };
}

test("with every tool, nothing is installed or left out", (t) => {
  const { said, calls } = succeeds(machine(t).run("scripts/test"));
  doesNotMatch(said, /Installing|Left out/);
  match(calls, /^cargo test --workspace --$/m);
  match(calls, /^mypy --strict/m);
  match(calls, /^node --test tests\/tools/m);
  equal(said.match(/^==> .*: \d+ s, using \d+ \+ \d+ s of CPU$/gm).length, 9);
});

test("a failure among the crates' stages is shown, and ends the run", (t) => {
  const { status, said, calls } = machine(t, { biome: "echo misspelt; exit 4" }).run(
    "scripts/test",
  );
  equal(status, 4);
  match(said, /misspelt/);
  doesNotMatch(calls, /^(cargo|playwright) test/m);
});

test("without micromamba both commands work, and say that Java is left out", (t) => {
  const { run, remove } = machine(t);
  remove("cache");
  const served = succeeds(run("scripts/serve"));
  match(served.said, /Leaving out Java on the page.*micromamba/);
  match(served.calls, /^trunk serve/m);
  const tested = succeeds(run("scripts/test"));
  match(tested.said, /Left out:\n +Java on the page.*micromamba.*\n$/);
  match(tested.calls, /^playwright test/m);
});

test("in CI, missing Java is an error", (t) => {
  for (const micromamba of [null, "exit 1"]) {
    const { run, remove } = machine(t, { micromamba });
    remove("cache");
    const { status, said } = run("scripts/build", { CI: "true" });
    equal(status, 1);
    match(said, /CI must not leave out Java/);
  }
});

test("a failed test stays a failure under the list of what was left out", (t) => {
  const { status, said } = machine(t, { playwright: "exit 3", firefox: null }).run("scripts/test");
  equal(status, 3);
  match(said, /Left out:\n.*Firefox/);
});

test("a missing WebAssembly target names the two ways to get it", (t) => {
  for (const rustup of [null, "exit 1"]) {
    const { run, remove } = machine(t, { rustup });
    remove("rust");
    const { status, said } = run("scripts/serve");
    equal(status, 1);
    match(said, /error: .*wasm32-unknown-unknown.*rustup.*micromamba/);
    doesNotMatch(said, /command not found/);
  }
});

test("mypy comes from a newer Python when the default is too old", (t) => {
  const { run } = machine(t, { mypy: null, python3: python("exit 1"), "python3.12": python(PIP) });
  doesNotMatch(succeeds(run("need_lint_tools; mypy")).said, /Leaving out/);
});

test("mypy is left out when Python is too old, or has no venv", (t) => {
  for (const python3 of [python("exit 1"), '[ "$1" = --version ]']) {
    const { said, calls } = succeeds(machine(t, { mypy: null, python3 }).run("scripts/test"));
    match(said, /Left out:\n +mypy.*3\.10.*\n$/);
    match(calls, /^ruff check/m);
  }
});

test("Debian's missing part of venv is installed", (t) => {
  const python3 = `[ -f "$HOME/bin/ensurepip" ] || exit 1; ${python(PIP)}`;
  const { run } = machine(t, { mypy: null, python3, ...apt({ "python3-venv": "ensurepip" }) });
  succeeds(run("need_lint_tools; mypy"));
});

test("a cached tool whose Python is gone is installed again", (t) => {
  const { run, write } = machine(t, { mypy: null, python3: python(PIP) });
  write("cache/bin/mypy", "#!/gone/python\n");
  succeeds(run("need_lint_tools; mypy"));
});

test("macOS's stub javac gives way to Homebrew's", (t) => {
  const brew = `[ "$1" = --prefix ] && echo "$HOME/keg" && exit
    provide "$HOME/keg/bin/javac"; provide "$HOME/keg/bin/java"`;
  succeeds(machine(t, { javac: STUB, java: STUB, brew }).run("need_test_tools; javac; java"));
});

test("with only a stub javac, the terminal's test of Java is left out", (t) => {
  const { said, calls } = succeeds(machine(t, { javac: STUB, java: STUB }).run("scripts/test"));
  match(calls, /^cargo test .*--skip=a_java_class/m);
  match(said, /Left out:\n.*Java in the terminal/);
});

for (const [release, driver] of [
  ["24.04", "webkit2gtk-driver"],
  ["26.04", "webkitgtk-webdriver"],
]) {
  test(`a runner with Ubuntu ${release} gets every browser, without being root`, (t) => {
    const { run } = machine(t, {
      "chromium-headless-shell": null,
      WebKitWebDriver: null,
      ...apt({
        [driver]: "WebKitWebDriver",
        "fonts-noto-cjk": "korean-font",
        xvfb: "xvfb-run",
        xauth: "xauth",
        "dbus-x11": "dbus-launch",
      }),
    });
    const { calls } = succeeds(run("need_test_tools; WebKitWebDriver; korean-font", { CI: "1" }));
    match(calls, /^playwright install --only-shell chromium/m);
    equal(calls.match(/^sudo --non-interactive apt-get update/gm).length, 1);
  });
}

test("a browser that is a snap is passed over", (t) => {
  const { run } = machine(t, {
    "chromium-headless-shell": null,
    playwright: "exit 1",
    chromium: "exec /snap/bin/chromium",
    firefox: "exec /snap/bin/firefox",
    "google-chrome": "",
  });
  const { said } = succeeds(run('need_test_tools; echo "[$CHROMIUM] [$FIREFOX]"'));
  match(said, /Leaving out the tests in Firefox/);
  match(said, /\/google-chrome\] \[\]/);
});
