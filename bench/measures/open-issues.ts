import assert from "node:assert/strict";
import { fileURLToPath } from "node:url";
import { startGitHub } from "../../test/stand-in/github.js";
import { manySlices, planFor, specFor } from "../../test/support/shop.js";
import { shopOn } from "../../test/workflows/shop.js";
import { actionCommand } from "../support/action.js";
import { node } from "../support/node.js";
import type { Product } from "../support/product.js";
import type { Row } from "../support/row.js";
import { apiRequests } from "../support/workflow.js";

const ISSUES = 100;
const WRITE = { actions: "write", contents: "write", issues: "write", "pull-requests": "write", statuses: "write" };
const RESOLVER = fileURLToPath(new URL("../../test/stand-in/http/resolve-localhost.cjs", import.meta.url));

async function measure(product: Product, github): Promise<Row[]> {
  const { repo, maintainer } = shopOn(github);

  /** Runs the open job, and counts its requests. The run stays in progress, so the round that it leased does too. */
  async function wake(name: string, event: unknown): Promise<number> {
    const run = repo.startRun({ event: name, payload: event });
    const env = { ...run.env("open"), NODE_OPTIONS: `--require ${JSON.stringify(RESOLVER)}` };
    await node(actionCommand(product, "driver", { inputs: { token: run.token("open", WRITE) }, event, env }));
    return apiRequests(github).filter((request) => request.run === run.id).length;
  }

  function start(): Promise<number> {
    const slices = manySlices(1, `issue${repo.issues.length}item`);
    const body = `\`\`\`superpowers-spec\n${specFor(slices)}\`\`\`\n\n\`\`\`superpowers-plan\n${planFor(slices)}\`\`\``;
    maintainer.label(maintainer.openIssue({ body }), "ai-planned");
    return wake("issues", github.events.delivered.at(-1).payload);
  }
  const sweep = (): Promise<number> => wake("schedule", {});

  const alone = { "a label": await start(), "the sweep": await sweep() };
  const fill = async (): Promise<void> => {
    while (repo.issues.length < ISSUES - 1) await start();
  };
  await Promise.all([fill(), fill()]);
  const among = { "a label": await start(), "the sweep": await sweep() };
  assert.equal(repo.git.run("for-each-ref", "refs/slicegate").split("\n").length, ISSUES, "An issue has no record.");

  return Object.entries(among).map(([cause, requests]) => ({
    measure: `API requests with ${ISSUES} issues under way against one: ${cause}`,
    value: requests / alone[cause],
    unit: "x",
    most: 2,
    detail: `${requests} / ${alone[cause]}`,
  }));
}

export async function openIssues(product: Product): Promise<Row[]> {
  const github = await startGitHub();
  return measure(product, github).finally(() => github.close());
}
