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

/** What one more slice adds to a plan, with the shipped workflows. */
export async function workflowCost(product: Product): Promise<Row[]> {
  const plans = [1, 2].map((count) => throughWorkflows(product, { slices: manySlices(count) }, costOf));
  const [one, two] = await Promise.all(plans);
  const row = (what: string, key: keyof typeof one, most?: number): Row => ({
    measure: `${what} for a clean slice`,
    value: two[key] - one[key],
    most,
    detail: `${two[key]} for two slices, ${one[key]} for one`,
  });
  return [row("Jobs", "jobs", 8), row("Agent calls", "calls"), row("API requests", "requests", 25)];
}
