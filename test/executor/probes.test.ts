import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { PACKAGE, workshopWith } from "./support.js";

const probe = (text, tests = ["test/a"]) => ({ probe: {}, tests, tree: { write: { "src/a.js": text } } });
const outputs = (raw) => raw.map(({ suites }) => suites[0].output.trim().replace(/\s+/g, " "));
const testedBy = (shop, command, more = {}) => (shop.project = { ...shop.project, suites: [{ command }], ...more });

test("probes share the head's build, and see their own edit and nothing else that a run left", async () => {
  const shop = await workshopWith("mkdir node_modules", { ...PACKAGE, "Cargo.toml": "", data: "clean" });
  testedBy(
    shop,
    "mkdir -p target; printf + >>target/built; echo $(cat src/a.js data target/built left 2>&-); echo x >left; if grep -qs bad src/a.js; then echo dirty >data; fi",
  );
  const other = { tests: "all", tree: { write: { new: "" } } };
  const hollow = { ...probe(""), tree: { remove: ["src/a.js"] } };
  const raw = await shop.run(0, [
    { tests: "all" },
    other,
    probe("two"),
    probe("bad"),
    probe("six"),
    hollow,
    { tests: "all" },
  ]);
  expect(outputs(raw)).toEqual([
    "oneclean+",
    "oneclean+",
    "twoclean++",
    "badclean+++",
    "sixclean++++",
    "clean+++++",
    "oneclean+",
  ]);
  expect(shop.installs()).toBe(1);
});

test("a script that builds from the source runs again for each probe, on packages that are fetched once", async () => {
  const manifest = JSON.stringify({ scripts: { prepare: "build" }, dependencies: { dep: "1" } });
  const npm = `case $1 in ci) mkdir node_modules; printf . >>"$XDG_CACHE_HOME/fetched";; install) cat src/a.js >>node_modules/built;; esac`;
  const shop = await workshopWith(npm, {
    ...PACKAGE,
    "package.json": manifest,
    "package-lock.json": '{ "packages": {} }',
  });
  testedBy(shop, "cat node_modules/built");
  expect(outputs(await shop.run(0, [{ tests: "all" }, probe("two"), probe("six")]))).toEqual(["one", "two", "six"]);
  expect(readFileSync(`${shop.home}/fetched`, "utf8")).toBe(".");
});

test("so does a set-up command of the user's own, even if it reads no source", async () => {
  const shop = await workshopWith("", PACKAGE);
  testedBy(shop, `printf row >>${shop.home}/database; cat ${shop.home}/database`, {
    setup: `: >${shop.home}/database`,
  });
  expect(outputs(await shop.run(0, [probe("two"), probe("six")]))).toEqual(["row", "row"]);
});

/** Three edits that pass a narrow probe, and then meet the whole suite in two lanes. It kills only `bad`. */
async function widened(script) {
  const shop = await workshopWith("mkdir node_modules", PACKAGE);
  shop.workshop.lanesFor = () => 2;
  const home = shop.home;
  testedBy(
    shop,
    `printf . >>${home}/runs; [ $(wc -c <${home}/runs) -le 4 ] && exit; (cd ${home}; ${script}) && ! grep -q bad src/a.js`,
  );
  const edits = ["two", "six", "bad"];
  const raw = await shop.run(0, [
    { tests: "all" },
    ...edits.map((text) => probe(text)),
    ...edits.map((text) => probe(text, "all")),
  ]);
  return raw.slice(4).map(({ suites: [{ exitCode, fault }] }) => (fault ? "unknown" : exitCode ? "killed" : "passed"));
}

// The first to take the port keeps it until a second run has tried to.
const SHARES_PORT =
  "if mkdir port; then until [ -e tried ]; do sleep 0.02; done; rmdir port; else touch tried; false; fi";

test("tests that share a port kill no mutant by running side by side", async () => {
  expect(await widened(SHARES_PORT)).toEqual(["passed", "passed", "killed"]);
});

test("nor do tests that leave a shared database broken", async () => {
  expect(await widened(`${SHARES_PORT}; [ ! -e tried ]`)).toEqual(["unknown", "unknown", "unknown"]);
});
