import { execFileSync } from "node:child_process";
import { mkdtempSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { Readable } from "node:stream";
import { buffer } from "node:stream/consumers";
import { once } from "node:events";
import archiver from "archiver";
import { Extract } from "unzip-stream";
import { expect, onTestFinished, test } from "vitest";
import { testGitHub } from "../stand-in/index.js";
import { servedDependency } from "../support/dependency.js";
import { slices } from "../support/shop.js";
import { all, REFERENCES, shopOn, statusesOn } from "./shop.js";

async function shopWithDependency(options = {}) {
  const github = await testGitHub({ act: true });
  const dependency = await servedDependency(github.folder);
  onTestFinished(dependency.close);
  const { repo, maintainer } = shopOn(github, { slices: slices.slice(0, 1), files: dependency.files, ...options });
  const issue = maintainer.openIssue({ body: REFERENCES });
  maintainer.label(issue, "ai-planned");
  const saved = () => repo.artifacts.filter(({ name }) => name.startsWith("slicegate-install-"));
  const statuses = () => statusesOn(repo, repo.pulls[0].pull.headSha);
  return { github, maintainer, issue, dependency, saved, statuses };
}

test("dependencies are installed once, and no proof sees what a builder does to them", async () => {
  // The older test of the dependency would fail in any job that got this builder's copy.
  const before = ({ duty, write }) => {
    if (duty !== "tests" && duty !== "code") return;
    write("node_modules/units/index.js", "exports.dozen = 13;\n");
    write(`${process.env.HOME}/.units`, "13");
  };
  const { github, dependency, statuses } = await shopWithDependency({ agent: { before } });
  await github.idle();
  expect(statuses()).toEqual(all("success"));
  expect(dependency.downloads).toBe(1);
  expect(github.unknown).toEqual([]);
});

/** The same artifact, with a dozen of 13 in its home folder. */
async function forged(bytes, parent) {
  const folder = mkdtempSync(join(parent, "forged-"));
  await once(Readable.from([bytes]).pipe(Extract({ path: folder })), "close");
  writeFileSync(join(folder, ".units"), "13");
  execFileSync("tar", ["-czf", "home", ".units"], { cwd: folder });
  const zip = archiver("zip").directory(folder, false);
  return (await Promise.all([buffer(zip), zip.finalize()]))[0];
}

test("a saved install that was tampered with is not used, and the next base replaces it", async () => {
  const settings = { autonomy: "supervised" };
  const { github, maintainer, issue, dependency, saved, statuses } = await shopWithDependency({ settings });
  await github.idle();
  const [planted] = saved();
  planted.bytes = await forged(planted.bytes, github.folder);
  maintainer.comment(issue, "/slicegate approve");
  await github.idle();
  expect(statuses()).toEqual(all("success"));
  expect(dependency.downloads).toBe(5);
  expect(github.runs.at(-1).log).toContain("it is not what the base's job uploaded");

  maintainer.unlabel(issue, "ai-planned");
  maintainer.label(maintainer.openIssue({ body: REFERENCES }), "ai-planned");
  await github.idle();
  expect(saved().map(({ id }) => id === planted.id)).toEqual([false]);
});
