import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { shopFiles } from "../support/shop.js";

export const PRODUCT = "tools/slicegate@v1";
export const CONTEXTS = ["slicegate/plan", "slicegate/tests", "slicegate/review", "slicegate/scenarios"];
export const REFERENCES = "Superpowers-Spec: docs/spec.md\nSuperpowers-Plan: docs/plan.md";

const root = join(import.meta.dirname, "../..");
const templates = join(root, "src/init/templates");

export const callerWorkflows = () =>
  Object.fromEntries(
    readdirSync(templates).map((name) => [
      `.github/workflows/${name}`,
      readFileSync(join(templates, name), "utf8").replace("OWNER/REPO", "tools/slicegate").replace("@REF", "@v1"),
    ]),
  );

/** A second repository, with only the documented workflows and settings. */
export function shopOn(github, options = {}) {
  github.publish(PRODUCT, root);
  const files = { ...callerWorkflows(), ...shopFiles(options) };
  const repo = github.createRepo("acme/shop", { files, actionsMayCreatePulls: true, ...options.repository });
  repo.requireStatuses(CONTEXTS);
  return { repo, maintainer: repo.as("maintainer", "maintain") };
}

export const statusesOn = (repo, commit) =>
  Object.fromEntries(repo.statusesOn(commit).map(({ context, state }) => [context, state]));

export const all = (state) => Object.fromEntries(CONTEXTS.map((context) => [context, state]));
