import { spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { git, write } from "../support/repo.js";
import { shopFiles } from "../support/shop.js";

export const PRODUCT = "tools/slicegate@v1";
export const CONTEXTS = ["slicegate/plan", "slicegate/tests", "slicegate/review", "slicegate/scenarios"];
export const REFERENCES = "Superpowers-Spec: docs/spec.md\nSuperpowers-Plan: docs/plan.md";

const root = join(import.meta.dirname, "../..");
const tsx = pathToFileURL(createRequire(import.meta.url).resolve("tsx")).href;

/** The files that `slicegate init` adds to a project. It has no token, so it asks nothing of GitHub. */
export function initFiles(project, github) {
  const cwd = mkdtempSync(join(github.folder, "init-"));
  git(cwd, "init", "-q");
  write(cwd, project);
  const args = ["--import", tsx, join(root, "src/index.ts"), "init", "--from", PRODUCT, "--json"];
  const env = { PATH: process.env.PATH, HOME: cwd, ...github.env };
  const { written, reason } = JSON.parse(spawnSync(process.execPath, args, { cwd, env }).stdout);
  if (reason) throw new Error(`slicegate init failed: ${reason}`);
  return Object.fromEntries(written.map((path) => [path, readFileSync(join(cwd, path), "utf8")]));
}

/** A second repository, with its own settings and exactly the files that `init` writes. */
export function shopOn(github, options = {}) {
  github.publish(PRODUCT, root);
  const project = shopFiles(options);
  const files = { ...project, ...initFiles(project, github) };
  const repo = github.createRepo("acme/shop", { files, actionsMayCreatePulls: true, ...options.repository });
  repo.requireStatuses(CONTEXTS);
  return { repo, maintainer: repo.as("maintainer", "maintain") };
}

export const statusesOn = (repo, commit) =>
  Object.fromEntries(repo.statusesOn(commit).map(({ context, state }) => [context, state]));

export const all = (state) => Object.fromEntries(CONTEXTS.map((context) => [context, state]));
