import assert from "node:assert/strict";
import type { Product } from "./product.js";
import { probed, timeInside } from "./probed.js";

/** `slicegate run` on the shop in `cwd`. Its own time is whatever is not spent inside an agent or a test command. */
export async function runPlan(product: Product, cwd: string) {
  const run = await probed({ args: [product.cli, "run", "--spec", "docs/spec.md", "--plan", "docs/plan.md"], cwd });
  const having = (text: string) => run.children.filter(({ command }) => command.includes(text));
  const [agents, tests] = [having("tools/agent.mjs"), having("SLICEGATE_REPORT")];
  assert(agents.length > 0 && tests.length > 0, "The probe saw no agent or no test command.");
  const inside = timeInside([...agents, ...tests]);
  const others = run.children.length - agents.length - tests.length;
  return { ...run, agents, tests, others, inside, own: run.wall - inside };
}
