import { defineConfig } from "vitest/config";

export default defineConfig({
  assetsInclude: ["**/*.py"],
  define: { ASSETS: JSON.stringify({ toolchains: { python: {}, javascript: {} } }) },
  test: {
    include: ["tests/{unit,languages}/*.test.js"],
    // They need no translation.
    server: { deps: { external: [/scripts\/lib/] } },
    // The default leaves one of two cores idle.
    maxWorkers: "100%",
    // A language's first test starts its compiler.
    testTimeout: 120_000,
  },
});
