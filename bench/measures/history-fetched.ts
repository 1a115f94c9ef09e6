import { subscribe, unsubscribe } from "node:diagnostics_channel";
import { manySlices } from "../../test/support/shop.js";
import { longHistory } from "../support/history.js";
import type { Product } from "../support/product.js";
import type { Row } from "../support/row.js";
import { throughWorkflows } from "../support/workflow.js";

// Nearly all of a clone is history, so one job that fetched it would show.
const [FILES, COMMITS] = [2000, 5000];

/** What the jobs download with git, counted at the stand-in's sockets. */
export async function historyFetched(product: Product): Promise<Row[]> {
  let fetched = 0;
  const count = ({ request, response, socket }): void => {
    const before = socket.bytesWritten;
    if (request.url.includes("git-upload-pack")) response.on("finish", () => (fetched += socket.bytesWritten - before));
  };
  subscribe("http.server.request.start", count);
  const shop = { slices: manySlices(1), repository: { from: longHistory(FILES, COMMITS) } };
  const { rounds, clone } = await throughWorkflows(product, shop, (github, repo) => {
    repo.git.run("repack", "-adq");
    const clone = Number(repo.git.run("rev-list", "--objects", "--disk-usage", "main"));
    return { rounds: github.runs.length, clone };
  }).finally(() => unsubscribe("http.server.request.start", count));
  const megabytes = (bytes: number): string => `${(bytes / 1e6).toFixed(1)} MB`;
  return [
    {
      measure: "Fetched by all jobs of a round against one full clone, 5,000 commits",
      value: fetched / rounds / clone,
      unit: "x",
      most: 0.5,
      detail: `${megabytes(fetched / rounds)} / ${megabytes(clone)}`,
    },
  ];
}
