import { homedir } from "node:os";
import { join } from "node:path";
import { slicegate } from "../support/cli.js";
import { commit, git, makeRepo, scratch } from "../support/repo.js";

const HEAD = 'import assert from "node:assert/strict";\nimport test from "node:test";\n';

export const fee = (body, parameters = "days") => `export function fee(${parameters}) {\n  ${body}\n}\n`;
export const feeTests = (...lines) => `${HEAD}import { fee } from "../src/fee.js";\n\n${lines.join("\n")}\n`;
export const daily = 'test("20 cents a day", () => assert.equal(fee(3), 60));';
export const capped = 'test("never over five euros", () => assert.equal(fee(100), 500));';
export const manifest = (scripts, more) => JSON.stringify({ type: "module", scripts, ...more });

export const loans = {
  "package.json": manifest({ test: "node --test" }),
  "src/fee.js": fee("return Math.min(500, days * 20);"),
  "test/fee.test.js": feeTests(daily, capped),
};
export const feature = {
  "src/due.js": "export function due(day) {\n  return day + 21;\n}\n",
  "test/due.test.js": `${HEAD}import { due } from "../src/due.js";\n\ntest("due after three weeks", () => assert.equal(due(1), 22));\n`,
};
export const loosened = {
  "src/fee.js": fee("return days * 20;"),
  "test/fee.test.js": feeTests(daily, capped.replace("equal(fee(100), 500)", "ok(fee(100) > 0)")),
};

/** A repository on a branch that has `head` on top of main. */
export function changed(base, head, folder = scratch()) {
  const repo = makeRepo(base, folder);
  git(repo, "switch", "-qc", "change");
  commit(repo, head);
  return repo;
}

/** The toolchains keep their caches in the home folder. */
export const check = async (cwd, ...args) =>
  (
    await slicegate(["check", "--json", ...args], {
      cwd,
      env: { HOME: homedir(), XDG_CACHE_HOME: scratch(), GOCACHE: join(homedir(), ".cache/go-build") },
    })
  ).json;

export const codesOf = ({ findings }) =>
  findings.filter(({ severity }) => severity !== "note" && severity !== "warning").map(({ code }) => code);
