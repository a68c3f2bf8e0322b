import { defineConfig } from "vitest/config";
import unit from "./vitest.config.js";

/** Tests that need a browser, a cluster or another program. */
export default defineConfig({
  test: {
    ...unit.test,
    include: ["{packages,apps,tools}/*/integration/**/*.test.ts"],
    fileParallelism: false,
    testTimeout: 300_000,
    hookTimeout: 600_000,
  },
});
