import assert from "node:assert/strict";
import { startGitHub } from "../../test/stand-in/github.js";
import { all, PRODUCT, REFERENCES, shopOn, statusesOn } from "../../test/workflows/shop.js";
import type { Product } from "./product.js";

/** Takes the shop from a label to four green statuses under act, and returns what `look` finds then. */
export async function throughWorkflows<Value>(product: Product, shop: object, look: (github, repo) => Value) {
  const github = await startGitHub({ act: true });
  try {
    const { repo, maintainer } = shopOn(github, shop);
    github.publish(PRODUCT, product.folder);
    maintainer.label(maintainer.openIssue({ body: REFERENCES }), "ai-planned");
    await github.idle();
    assert.deepEqual(statusesOn(repo, repo.pulls[0]?.pull.headSha), all("success"), github.report().slice(-4000));
    return look(github, repo);
  } finally {
    await github.close();
  }
}

/** The requests that count against a token's rate limit. Git and the artifact service do not. */
export const apiRequests = (github) => github.requests.filter(({ kind }) => kind === "rest" || kind === "graphql");
