import { servedDependency } from "../../test/support/dependency.js";
import { manySlices } from "../../test/support/shop.js";
import type { Product } from "../support/product.js";
import type { Row } from "../support/row.js";
import { scratch } from "../support/scratch.js";
import { apiRequests, throughWorkflows } from "../support/workflow.js";

function costOf(github, repo) {
  const seal = "refs/slicegate/1";
  const names = repo.git.run("ls-tree", "--name-only", seal, "entries/").split("\n");
  const entries = names.map((name) => JSON.parse(repo.git.run("show", `${seal}:${name}`)));
  // A lease names its run, and the first that changes files is the first slice's.
  const { holder } = entries.find(({ order }) => order?.kind === "change");
  return {
    jobs: github.jobs.length,
    jobsBefore: github.jobs.findIndex(({ run }) => holder.startsWith(`run:${run}:`)),
    calls: entries.flatMap(({ calls }) => calls ?? []).length,
    requests: apiRequests(github).length,
  };
}

async function costWith(product: Product, count: number) {
  const dependency = await servedDependency(scratch());
  const shop = { slices: manySlices(count), files: dependency.files };
  const cost = await throughWorkflows(product, shop, costOf).finally(dependency.close);
  return { ...cost, installs: dependency.downloads };
}

/** What one more slice adds to a plan, with the shipped workflows. A plan of one slice also skips its planning call. */
export async function workflowCost(product: Product): Promise<Row[]> {
  const [two, three] = await Promise.all([2, 3].map((count) => costWith(product, count)));
  const row = (what: string, key: keyof typeof two, most?: number): Row => ({
    measure: `${what} for a clean slice`,
    value: three[key] - two[key],
    most,
    detail: `${three[key]} for three slices, ${two[key]} for two`,
  });
  return [
    row("Jobs", "jobs", 8),
    { measure: "Jobs before the first slice", value: three.jobsBefore, most: 4, detail: "for three slices" },
    {
      measure: "Cold installs on GitHub",
      value: three.installs,
      most: 1,
      detail: `in the ${three.jobs} jobs of three slices`,
    },
    row("Agent calls", "calls"),
    row("API requests", "requests", 25),
  ];
}
