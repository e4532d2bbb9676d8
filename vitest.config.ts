import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["test/**/*.test.ts"],
    // Most tests wait on git, Codex or a timeout, so more workers than cores pay off.
    maxWorkers: 3,
    testTimeout: 120_000,
    setupFiles: ["test/support/seed.ts"],
  },
});
