import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["{packages,apps,tools}/*/src/**/*.test.ts"],
    setupFiles: ["./vitest.setup.ts"],
    testTimeout: 120_000,
    hookTimeout: 120_000,
    // Other workspaces are tested as built, the way that users get them.
    server: { deps: { external: [/\/dist\//] } },
  },
});
