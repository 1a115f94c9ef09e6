import { execSync } from "node:child_process";
import { existsSync, mkdirSync, readdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test, vi } from "vitest";
import { Commands } from "../../src/executor/commands.js";
import { LIMITS, Shelf } from "../../src/executor/installs/shelf.js";
import { stampsOf } from "../../src/executor/installs/stamps.js";
import { PACKAGE, printedBy, showing, workshopWith } from "./support.js";

const INSTALL =
  "mkdir -p node_modules/dep/lib; echo good >node_modules/dep/index.js; echo kept >node_modules/dep/lib/b";
const SHOW = "find node_modules -type f | sort | xargs cat | xargs";
// The edit keeps the file's size and modification time.
const TAMPER = `cd node_modules/dep; touch -r index.js time; echo evil >index.js; touch -r time index.js; rm -r lib; ln -s .. lib`;

test("one install serves each commit with that lockfile, whatever a builder or a test does to its copy", async () => {
  const shop = await workshopWith(
    INSTALL,
    PACKAGE,
    { "src/b.js": "" },
    { "package-lock.json": "{ }" },
    { ".npmrc": "" },
  );
  await shop.workshop.withCheckout("build", async (checkout) => {
    await new Commands(shop.workshop, shop.project, () => {}).prepare(checkout, shop.commits[0], shop.commits[0]);
    execSync(TAMPER, { cwd: checkout.dir });
  });
  expect(await shop.printed(0, `${SHOW}; ${TAMPER}`)).toBe("good kept");
  expect(await shop.printed(1, `${SHOW}; rm -r node_modules`)).toBe("good kept");
  shop.restart();
  expect(await shop.printed(1, SHOW)).toBe("good kept");
  expect(shop.installs()).toBe(1);
  await shop.printed(2, SHOW);
  await shop.printed(3, SHOW);
  expect(shop.installs()).toBe(3);
});

test("a cache that was edited or deleted costs an install, and nothing else", async () => {
  const shop = await workshopWith(INSTALL, PACKAGE);
  const cache = `${shop.home}/slicegate/installs`;
  await shop.printed(0, `(${TAMPER}); cd ${cache}/*/files; ${TAMPER}`);
  expect(await shop.printed(0, `${SHOW}; cd ${cache}/*/files; ${TAMPER}`)).toBe("good kept");
  shop.restart();
  expect(await shop.printed(0, `${SHOW}; rm -r ${cache} node_modules`)).toBe("good kept");
  expect(await shop.printed(0, SHOW)).toBe("good kept");
  expect(shop.installs()).toBe(4);
});

test("an install that reads the source runs again when that changes, even if its script hides its tracks", async () => {
  const build = "cat src/*.js >built; touch -r unread.md build.sh";
  const first = { ...PACKAGE, "build.sh": build, "unread.md": "" };
  const later = [{ "unread.md": "new" }, { "src/a.js": "two" }, { "src/b.js": "!" }, { "build.sh": "echo own >built" }];
  const shop = await workshopWith("sh build.sh", first, ...later);
  const built = [];
  for (const at of [0, 1, 2, 3, 4, 0]) built.push(await shop.printed(at, "cat built"));
  expect(built).toEqual(["one", "one", "two", "two!", "own", "one"]);
  expect(shop.installs()).toBe(4);
});

test("so does one that reads the source through git, and a set-up command of the user's own", async () => {
  const shop = await workshopWith("git show HEAD:src/a.js >built", PACKAGE, { "src/a.js": "two" });
  expect([await shop.printed(0, "cat built"), await shop.printed(1, "cat built")]).toEqual(["one", "two"]);
  shop.project = { ...shop.project, setup: `printf . >>${shop.home}/count; touch built` };
  for (const at of [0, 1]) await shop.printed(at, "true");
  expect(shop.installs()).toBe(4);
});

test("paths and links in an install lead into the checkout that uses it", async () => {
  const install = `mkdir env; printf '#!/bin/sh\\ncat %s/src/a.js' "$PWD" >env/shim; chmod +x env/shim; ln -s "$PWD/src" env/own`;
  const shop = await workshopWith(install, PACKAGE, { "src/a.js": "two" });
  const use = "env/shim; cat env/own/a.js";
  expect([await shop.printed(0, use), await shop.printed(1, use)]).toEqual(["oneone", "twotwo"]);
  expect(shop.installs()).toBe(1);
});

test("the cache drops the installs that were used longest ago, and takes none beyond its size", async () => {
  const { home } = await workshopWith("", PACKAGE);
  const shelf = new Shelf(join(home, "shelf"), { ...LIMITS, bytes: 10_000 });
  const root = join(home, "checkout");
  mkdirSync(root);
  const add = (key, bytes = 1) => {
    writeFileSync(join(root, "file"), "x".repeat(bytes));
    return shelf.add(key, { reads: [], digest: "", root, paths: ["file"] }, stampsOf(root, ["file"]));
  };
  await add("a");
  await add("b");
  await shelf.find("a", () => "");
  await add("c");
  await expect(add("d", 20_000)).rejects.toThrow("larger");
  expect(readdirSync(join(home, "shelf")).map(([key]) => key)).toEqual(["a", "c"]);
});

test("the user's local files stay out of the cache, and decide the install", async () => {
  const shop = await workshopWith(INSTALL, PACKAGE);
  writeFileSync(join(shop.repo, ".env"), "one");
  shop.workshop.store.localFiles = [".env"];
  for (const at of [0, 0]) expect(await shop.printed(at, "cat .env")).toBe("one");
  expect(execSync("ls -A */files", { cwd: `${shop.home}/slicegate/installs`, encoding: "utf8" })).toBe(
    "node_modules\n",
  );
  expect(shop.installs()).toBe(1);
  writeFileSync(join(shop.repo, ".env"), "two");
  expect([await shop.printed(0, "cat .env"), shop.installs()]).toEqual(["two", 2]);
});

test("a set-up that fails for the new tests runs without them, and the tests are there afterwards", async () => {
  const shop = await workshopWith("mkdir node_modules; ! cat new.test.js", PACKAGE, { "new.test.js": "test" });
  const setUpWithout = { from: shop.commits[0], paths: ["new.test.js"] };
  const [plain, again] = await shop.run(1, [{}, { ...showing("ls -d new.test.js node_modules"), setUpWithout }]);
  expect(plain.setup).toMatchObject([{ passed: false }]);
  expect(printedBy([again])).toEqual(["new.test.js\nnode_modules"]);
});

test("an install by Corepack's pnpm can call pnpm by name", async () => {
  const shop = await workshopWith("", { ...PACKAGE, "pnpm-lock.yaml": "lockfileVersion: '9.0'\n" });
  const programs = { "bin/corepack": '[ "$2" = --version ] || pnpm', "shims/pnpm": "touch prepared" };
  for (const [path, script] of Object.entries(programs)) {
    mkdirSync(dirname(join(shop.home, path)));
    writeFileSync(join(shop.home, path), `#!/bin/sh\n${script}\n`, { mode: 0o755 });
  }
  const withoutPnpm = process.env.PATH.split(":").filter((folder) => !existsSync(join(folder, "pnpm")));
  vi.stubEnv("PATH", [join(shop.home, "bin"), ...withoutPnpm].join(":"));
  expect(await shop.printed(0, "ls prepared")).toBe("prepared");
});
