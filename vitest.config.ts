import { defineConfig } from "vitest/config";

const shared = { testTimeout: 120_000, setupFiles: ["test/support/seed.ts"] };

export default defineConfig({
  test: {
    // Most tests wait on git, Codex or a timeout, so more workers than cores pay off.
    maxWorkers: 3,
    projects: [
      { test: { ...shared, name: "main", include: ["test/**/*.test.ts"], exclude: ["test/system/**"] } },
      // These need act, actionlint, Chromium and the toolchains, which .ci/install installs.
      { test: { ...shared, name: "system", include: ["test/system/*.test.ts"], testTimeout: 300_000 } },
    ],
  },
});
