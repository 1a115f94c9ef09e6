import { execSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { expect, test, vi } from "vitest";
import { workshopWith } from "./support.js";

test("a base that passed is run again only for another tree or other variables, or if what was kept is edited", async () => {
  const shop = await workshopWith("", { ok: "" }, {}, { ok: null });
  shop.project = { ...shop.project, suites: [{ command: `printf . >>${shop.home}/runs; echo honest; test -e ok` }] };
  const runsAfter = async (at, trial = { reuse: true }) => {
    shop.restart();
    const [{ suites }] = await shop.run(at, [{ tests: "all" }], trial);
    expect(suites[0].output).toContain("honest");
    return readFileSync(`${shop.home}/runs`, "utf8").length;
  };
  expect([await runsAfter(0), await runsAfter(0), await runsAfter(1), await runsAfter(0, {})]).toEqual([1, 1, 1, 2]);
  expect([await runsAfter(2), await runsAfter(2)]).toEqual([3, 4]);
  execSync("for file in */files/*; do sed s/honest/forged/g $file >../edit; cat ../edit >$file; done", {
    cwd: `${shop.home}/slicegate/results`,
  });
  expect([await runsAfter(0), await runsAfter(0)]).toEqual([5, 5]);
  vi.stubEnv("DATABASE_URL", "other");
  expect(await runsAfter(0)).toBe(6);
});

test("a commit with the last one's tree repeats the suite, and not the probes", async () => {
  const shop = await workshopWith("", { code: "one" }, {}, { code: "two" });
  shop.project = { ...shop.project, suites: [{ command: `cat code >>${shop.home}/runs` }] };
  const requests = [{ tests: "all" }, { tests: "all", probe: {}, tree: { write: { code: "." } } }];
  for (const at of [0, 1, 2]) await shop.run(at, requests);
  expect(readFileSync(`${shop.home}/runs`, "utf8")).toBe("one.onetwo.");
});
