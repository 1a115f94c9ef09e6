import { defineConfig } from "vitest/config";

// These need tools beyond Node and git, so each has a script of its own.
const needTools = { workflows: "test/workflows", runners: "test/real-runners", agents: "test/real-agents" };

export default defineConfig({
  test: {
    maxWorkers: "100%",
    globalSetup: "test/support/build-cli.ts",
    projects: [
      {
        test: {
          name: "quick",
          include: ["test/**/*.test.ts"],
          exclude: Object.values(needTools).map((folder) => `${folder}/**`),
          testTimeout: 90_000,
          // With this set, each Node process takes twice as long to start. These tests start thousands, and none uses TLS.
          env: { NODE_EXTRA_CA_CERTS: "" },
        },
      },
      ...Object.entries(needTools).map(([name, folder]) => ({
        test: {
          name,
          include: [`${folder}/**/*.test.ts`],
          globalSetup: `${folder}/install.ts`,
          testTimeout: 600_000,
          hookTimeout: 600_000,
        },
      })),
    ],
  },
});
