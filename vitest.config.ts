import { defineConfig } from "vitest/config";

const shared = { testTimeout: 120_000, setupFiles: ["test/support/properties.ts"] };
const onDist = { ...shared, globalSetup: ["test/support/fresh-dist.ts"] };
/** These need neither dist/ nor Codex. */
const QUICK = ["test/{codex,gate,render,verdict}/*.test.ts", "test/{architecture,secret-values,work/batches}.test.ts"];

export default defineConfig({
  test: {
    // Most tests wait on git, Codex or a timeout, so more workers than cores pay off.
    maxWorkers: 3,
    projects: [
      { test: { ...shared, name: "quick", include: QUICK } },
      { test: { ...onDist, name: "main", include: ["test/**/*.test.ts"], exclude: ["test/system/**", ...QUICK] } },
      // These need act, actionlint, Chromium and the toolchains, which .ci/install installs.
      { test: { ...onDist, name: "system", include: ["test/system/*.test.ts"], testTimeout: 300_000 } },
    ],
  },
});
