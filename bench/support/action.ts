import { join } from "node:path";
import type { Command } from "./node.js";
import type { Product } from "./product.js";
import { scratch } from "./scratch.js";

interface Step {
  inputs: Record<string, string>;
  event?: unknown;
  cwd?: string;
  env?: Record<string, string>;
}

/** An action as a runner starts it. */
export function actionCommand(product: Product, name: string, { inputs, event = {}, cwd, env }: Step): Command {
  const temp = scratch({ "event.json": JSON.stringify(event), output: "", summary: "" });
  return {
    args: [product.action(name)],
    cwd: cwd ?? temp,
    env: {
      GITHUB_WORKSPACE: cwd ?? temp,
      GITHUB_EVENT_PATH: join(temp, "event.json"),
      GITHUB_OUTPUT: join(temp, "output"),
      GITHUB_STEP_SUMMARY: join(temp, "summary"),
      RUNNER_TEMP: temp,
      ...Object.fromEntries(Object.entries(inputs).map(([key, value]) => [`INPUT_${key.toUpperCase()}`, value])),
      ...env,
    },
  };
}
