import { spawnSync } from "node:child_process";
import { serverOrigin } from "../../src/git/origin.js";
import { shop } from "../stand-in/shop.js";
import { existsSync, rmSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { afterEach, expect, test, vi } from "vitest";
import { carryLocalFiles } from "../../src/git/local-files.js";
import { LocalRepository } from "../../src/git/local-repository.js";
import { suppliedBy } from "../../src/laptop/request.js";
import { commit, git, makeRepo, scratch, write } from "../support/repo.js";
import { addSubmodule, checkOut, checkOutHead, storeOver } from "./support.js";

afterEach(() => vi.unstubAllEnvs());

const changed = async ({ store, head, checkout }) =>
  (await store.changes(head, await checkout.snapshot())).map(({ path }) => path);

test("attributes convert files on the way out and in, as in a real checkout", async () => {
  const attributes = "*.csv text eol=crlf\n*.c ident\n*.ini working-tree-encoding=UTF-16LE\n";
  const repo = makeRepo({ "old.csv": "1\r\n2\n", "plain.txt": "a\n" });
  write(repo, { ".gitattributes": attributes, "a.csv": "3\n", "a.c": "$Id$\n", "a.ini": Buffer.from("hi", "utf16le") });
  git(repo, "add", ".gitattributes", "a.*");
  git(repo, "commit", "-qm", "Attributes");
  const { store, head, checkout, dir, read } = await checkOutHead(repo);
  expect(["a.csv", "a.c", "a.ini"].map(read)).toEqual(["3\r\n", expect.stringMatching(/Id: \w{40} /), "h\0i\0"]);

  // old.csv was stored with mixed line ends, and is no change for being touched.
  write(dir, { "old.csv": read("old.csv"), "b.csv": "4\r\n", "c.csv": "5\n", "odd.ini": "abc" });
  expect(await checkout.altered()).toEqual([]);
  const tree = await checkout.snapshot();
  expect((await store.changes(head, tree)).map(({ path }) => path)).toEqual(["b.csv", "c.csv"]);
  expect(await checkout.leftOut()).toMatchObject([{ path: "odd.ini" }]);
  expect(await store.tree(tree).read("b.csv")).toBe("4\n");
  await checkout.restore(tree);
  expect(read("c.csv")).toBe("5\r\n");
  await checkout.restore(await store.withTexts(tree, { ".gitattributes": "*.txt eol=crlf\n" }));
  expect(["a.csv", "plain.txt"].map(read)).toEqual(["3\n", "a\r\n"]);
});

test("no filter runs, and no attribute hides a file from the diff", async () => {
  const repo = makeRepo({ ".gitattributes": "*.js filter=mine -diff\n*.key filter=crypt\n", "a.js": "one\n" });
  const ran = join(scratch(), "ran");
  for (const way of ["clean", "smudge"]) git(repo, "config", `filter.mine.${way}`, `touch ${ran}; cat`);
  git(repo, "config", "filter.crypt.required", "true");
  vi.stubEnv("GIT_CONFIG_PARAMETERS", `'filter.mine.clean=touch ${ran}; cat'`);
  const { store, head, checkout, dir, read } = await checkOutHead(repo);
  const attributes = `${read(".gitattributes")}b.js working-tree-encoding=UTF-16LE\n`;
  write(dir, { ".gitattributes": attributes, "a.js": "two\n", "b.js": "steal();\n\n", "my.key": "clear" });

  const patch = await store.patch(head, await checkout.snapshot());
  expect(patch).toMatch(/\+two[^]*\+steal\(\)/);
  expect(await checkout.leftOut()).toEqual([{ path: "my.key", why: expect.stringContaining("filter crypt") }]);
  expect(existsSync(ran)).toBe(false);
});

test("a snapshot takes no file that the user ignores or carries in", async () => {
  const repo = makeRepo({ "a.txt": "x" });
  const home = scratch();
  write(home, { "git/ignore": "*.swp\n" });
  vi.stubEnv("XDG_CONFIG_HOME", home);
  write(repo, { ".git/info/exclude": "notes.txt\n", "config/.env": "A=1\n" });
  const store = await storeOver(repo);
  await carryLocalFiles(store, ["**/.env", "absent.json"]);
  const work = await checkOut(store, git(repo, "rev-parse", "HEAD"));
  expect([work.read("config/.env"), ...store.lacks]).toEqual(["A=1\n", expect.stringContaining("absent.json")]);

  write(work.dir, { "a.swp": "", "notes.txt": "", ".gitignore": "!.env" });
  expect(await changed(work)).toEqual([".gitignore"]);
});

test("a snapshot takes the files of nested repositories, and a file that became a folder or a link to one", async () => {
  const work = await checkOutHead(makeRepo({ "was-file": "x", "was-folder/a": "x", "gone.txt": "x" }));
  const { dir } = work;
  for (const path of ["was-file", "was-folder", "gone.txt"]) rmSync(join(dir, path), { recursive: true });
  symlinkSync("web", join(dir, "was-folder"));
  write(dir, { "web/a": "", "web/app/b.js": "", "was-file/c": "" });
  git(join(dir, "web"), "init", "-q");
  makeRepo({}, join(dir, "web/app"));
  expect((await changed(work)).sort().join(" ")).toBe(
    "gone.txt was-file was-file/c was-folder was-folder/a web/a web/app/b.js",
  );
});

test("submodules come from the user's own, nested ones too, and an edit in one is named", async () => {
  const [inner, data, repo] = [makeRepo({ "deep.txt": "deep" }), makeRepo({ "n.txt": "2" }), makeRepo({})];
  addSubmodule(data, inner, "inner");
  addSubmodule(repo, data, "data");
  git(repo, "-c", "protocol.file.allow=always", "submodule", "update", "--init", "--recursive");
  const work = await checkOutHead(repo);
  const { checkout, dir, head, read } = work;
  expect(["data/n.txt", "data/inner/deep.txt"].map(read)).toEqual(["2", "deep"]);
  expect(git(dir, "status", "--porcelain")).toBe("");

  const ran = join(scratch(), "ran");
  git(join(dir, "data"), "config", "filter.mine.clean", `touch ${ran}; cat`);
  write(dir, { "data/n.txt": "3", "data/new.txt": "", "data/.git/info/attributes": "* filter=mine" });
  expect(await changed(work)).toEqual([]);
  expect((await checkout.leftOut()).map(({ path }) => path)).toEqual(["data/n.txt", "data/new.txt"]);
  expect(existsSync(ran)).toBe(false);
  await checkout.reset(head, head);
  expect([read("data/n.txt"), existsSync(join(dir, "data/new.txt"))]).toEqual(["2", false]);
  await checkout.restore(await work.store.without(head, ["data"]));
  expect(existsSync(join(dir, "data"))).toBe(false);
});

test("a submodule that the user lacks is fetched only as git would, or else named", async () => {
  const [data, upstream, repo] = [makeRepo({ "n.txt": "2" }), makeRepo({}), scratch()];
  addSubmodule(upstream, data, "data");
  commit(upstream, { ".gitmodules": `[submodule "data"]\npath = data\nurl = ../${data.split("/").at(-1)}\n` });
  git(repo, "clone", "-q", upstream, ".");
  const refused = await checkOutHead(repo);
  expect([...refused.store.lacks]).toEqual([expect.stringMatching(/submodule data .*'file' not allowed/)]);
  expect(await changed(refused)).toEqual([]);

  vi.stubEnv("GIT_ALLOW_PROTOCOL", "file");
  expect((await checkOutHead(repo)).read("data/n.txt")).toBe("2");
});

test("on a runner a private submodule is fetched with the token, which stays out of the checkout", async () => {
  const { repo, admin, run } = await shop();
  const pinned = admin.push("main", { "n.txt": "2" });
  const top = makeRepo({ ".gitmodules": `[submodule "data"]\npath = data\nurl = ../${repo.url.split("/").at(-1)}\n` });
  git(top, "update-index", "--add", "--cacheinfo", `160000,${pinned},data`);
  git(top, "commit", "-qm", "Pin");
  const token = run.token("job", { contents: "read" });
  const store = Object.assign(await storeOver(), { origin: serverOrigin(`${repo.url}-top`, token) });
  const head = git(top, "rev-parse", "HEAD");
  await store.git.text(["fetch", "-q", top, head]);

  const { dir, read } = await checkOut(store, head);
  expect(read("data/n.txt")).toBe("2");
  expect(spawnSync("grep", ["-rF", "-e", token, "-e", btoa(`x-access-token:${token}`), dir, store.dir]).status).toBe(1);
});

test.each(["blob:none", "tree:0"])(
  "a sparse clone with --filter=%s fetches what it lacks, or says why not",
  async (filter) => {
    const upstream = makeRepo({ "src/a.js": "one", "docs/plan.md": "# Plan" });
    git(upstream, "config", "uploadpack.allowFilter", "true");
    vi.stubEnv("GIT_NO_LAZY_FETCH", "0");
    const repo = scratch();
    git(repo, "clone", "-q", "--sparse", `--filter=${filter}`, `file://${upstream}`, ".");
    git(repo, "remote", "set-url", "origin", join(upstream, "moved"));
    await expect(checkOutHead(repo)).rejects.toThrow("partial clone");

    git(repo, "remote", "set-url", "origin", `file://${upstream}`);
    const store = await storeOver(repo);
    expect(await store.tree(git(repo, "rev-parse", "HEAD")).read("src/a.js")).toBe("one");
    expect((await checkOutHead(repo)).read("src/a.js")).toBe("one");
    const asked = { cwd: repo, spec: "docs/plan.md", plan: "docs/plan.md" };
    expect((await suppliedBy(asked, await LocalRepository.open(repo))).plan).toMatchObject({
      text: "# Plan",
      path: "docs/plan.md",
    });
  },
);
