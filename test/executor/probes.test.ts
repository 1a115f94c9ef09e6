import { execSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { scratch, write } from "../support/repo.js";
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

test("so it does without a lockfile, after the scripts of the real npm's packages", async () => {
  const folder = scratch();
  const install = "printf dep- >built";
  write(folder, { "package/package.json": JSON.stringify({ name: "dep", version: "1.0.0", scripts: { install } }) });
  execSync("tar -czf dep.tgz package", { cwd: folder });
  const manifest = JSON.stringify({
    scripts: { prepare: "cat node_modules/dep/built src/a.js >node_modules/built" },
    dependencies: { dep: `file:${folder}/dep.tgz` },
  });
  const npm = `echo "$*" >>${folder}/calls; exec ${execSync("command -v npm").toString().trim()} --offline --no-ignore-scripts "$@"`;
  const shop = await workshopWith(npm, { "package.json": manifest, "src/a.js": "one" });
  testedBy(shop, "cat node_modules/built; ls package-lock.json 2>&-");
  expect(outputs(await shop.run(0, [{ tests: "all" }, probe("two")]))).toEqual(["dep-one", "dep-two"]);
  expect(readFileSync(`${folder}/calls`, "utf8").match(/ --ignore-scripts/g)).toHaveLength(1);
});

test("so does a set-up command of the user's own, even if it reads no source", async () => {
  const shop = await workshopWith("", PACKAGE);
  testedBy(shop, `printf row >>${shop.home}/database; cat ${shop.home}/database`, {
    setup: `: >${shop.home}/database`,
  });
  expect(outputs(await shop.run(0, [probe("two"), probe("six")]))).toEqual(["row", "row"]);
});
