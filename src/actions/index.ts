import { report, type ActionAnswer } from "./report.js";

const actions: Record<string, () => Promise<ActionAnswer>> = {
  "check-change": async () => (await import("./check-change.js")).run(),
  "cross-model-review": async () => (await import("./review.js")).reviewCode(),
  driver: async () => (await import("./driver.js")).run(),
  "ingest-superpowers": async () => (await import("./ingest-superpowers.js")).run(),
  "lint-slices": async () => (await import("./lint-slices.js")).run(),
  "run-slice": async () => (await import("./run-slice.js")).run(),
  "scenario-coverage": async () => (await import("./scenario-coverage.js")).run(),
  "tdd-review": async () => (await import("./review.js")).reviewTests(),
  "verify-delivery": async () => (await import("./verify-delivery.js")).run(),
};

export const runAction = (name: string): Promise<void> => report(actions[name]!);
