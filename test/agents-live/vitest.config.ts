import { defineConfig } from "vitest/config";

export default defineConfig({
  test: { include: ["test/agents-live/*.live.ts"], testTimeout: 240_000, fileParallelism: false },
});
