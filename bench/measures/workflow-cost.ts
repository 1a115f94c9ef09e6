import { manySlices } from "../../test/support/shop.js";
import type { Product } from "../support/product.js";
import type { Row } from "../support/row.js";
import { apiRequests, throughWorkflows } from "../support/workflow.js";

function costOf(github, repo) {
  const seal = "refs/slicegate/1";
  const names = repo.git.run("ls-tree", "--name-only", seal, "entries/").split("\n");
  const entries = names.map((name) => JSON.parse(repo.git.run("show", `${seal}:${name}`)));
  return {
    jobs: github.jobs.length,
    calls: entries.flatMap(({ calls }) => calls ?? []).length,
    requests: apiRequests(github).length,
  };
}

/** What one more slice adds to a plan, with the shipped workflows. A plan of one slice also skips its planning call. */
export async function workflowCost(product: Product): Promise<Row[]> {
  const plans = [2, 3].map((count) => throughWorkflows(product, { slices: manySlices(count) }, costOf));
  const [two, three] = await Promise.all(plans);
  const row = (what: string, key: keyof typeof two, most?: number): Row => ({
    measure: `${what} for a clean slice`,
    value: three[key] - two[key],
    most,
    detail: `${three[key]} for three slices, ${two[key]} for two`,
  });
  return [row("Jobs", "jobs", 8), row("Agent calls", "calls"), row("API requests", "requests", 25)];
}
