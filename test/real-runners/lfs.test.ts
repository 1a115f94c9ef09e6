import { execFile, spawnSync } from "node:child_process";
import { createHash } from "node:crypto";
import { once } from "node:events";
import { rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { buffer } from "node:stream/consumers";
import { promisify } from "node:util";
import { beforeAll, expect, onTestFinished, test } from "vitest";
import { bundleOf, unbundle } from "../../src/git/bundle.js";
import { pushLfs } from "../../src/git/lfs.js";
import { serverOrigin } from "../../src/git/origin.js";
import { checkOut, checkOutHead, storeOver } from "../git/support.js";
import { condaEnv } from "../support/conda.js";
import { commit, git, makeRepo, scratch, write } from "../support/repo.js";

beforeAll(() => {
  if (spawnSync("git-lfs", ["version"]).status !== 0) process.env.PATH += `:${condaEnv("git-lfs", ["git-lfs"])}`;
});

const oidOf = (text) => createHash("sha256").update(text).digest("hex");

function lfsRepo() {
  const repo = makeRepo({});
  git(repo, "lfs", "install", "--local");
  commit(repo, { ".gitattributes": "*.csv filter=lfs diff=lfs merge=lfs -text\n", "a.csv": "1,2\n" });
  return repo;
}

/** The batch API and its basic transfer, for one token. */
async function lfsServer(token, objects) {
  const authorization = `Basic ${btoa(`x-access-token:${token}`)}`;
  const server = createServer(async (request, response) => {
    const body = await buffer(request);
    const oid = request.url.split("/").at(-1);
    if (request.headers.authorization !== authorization) return response.writeHead(403).end();
    if (request.method === "GET") return response.end(objects.get(oid));
    if (request.method === "PUT") return (objects.set(oid, `${body}`), response.end());
    if (request.url !== "/shop/stock.git/info/lfs/objects/batch") return response.writeHead(404).end();
    const { operation, objects: asked } = JSON.parse(`${body}`);
    const answer = (each) => ({ ...each, actions: { [operation]: { href: `${url}/${each.oid}` } } });
    response
      .setHeader("content-type", "application/vnd.git-lfs+json")
      .end(JSON.stringify({ objects: asked.map(answer) }));
  }).listen(0, "127.0.0.1");
  await once(server, "listening");
  onTestFinished(() => void server.close());
  const url = `http://127.0.0.1:${server.address().port}/shop/stock`;
  return url;
}

test("on a laptop, content comes from the user's store and goes there, and the reviewer reads it", async () => {
  const repo = lfsRepo();
  const { store, head, checkout, dir, read } = await checkOutHead(repo);
  expect([read("a.csv"), await checkout.altered(), git(dir, "status", "--porcelain")]).toEqual(["1,2\n", [], ""]);

  write(dir, { "b.csv": "3,4\n" });
  const made = await store.commitTree(await checkout.snapshot(), [head], "Add");
  expect(git(repo, "show", `${made}:b.csv`)).toContain(oidOf("3,4\n"));
  expect(await store.patch(head, made)).toContain("+3,4");
  expect(await store.tree(made).read("b.csv")).toBe("3,4\n");
  git(repo, "merge", "-q", made);
  expect(spawnSync("cat", [join(repo, "b.csv")]).stdout.toString()).toBe("3,4\n");
});

test("content that the user lacks is fetched from their remote, or else named", async () => {
  const [upstream, repo] = [lfsRepo(), scratch()];
  git(
    repo,
    "-c",
    "filter.lfs.process=",
    "-c",
    "filter.lfs.smudge=",
    "-c",
    "filter.lfs.required=false",
    "clone",
    "-q",
    `file://${upstream}`,
    ".",
  );
  expect((await checkOutHead(repo)).read("a.csv")).toBe("1,2\n");

  for (const each of [upstream, repo]) rmSync(join(each, ".git/lfs"), { recursive: true });
  const { store, head, read } = await checkOutHead(repo);
  expect([read("a.csv"), ...store.lacks]).toEqual([expect.stringContaining("oid"), expect.stringContaining("a.csv")]);
  await expect(store.patch(`${head}^`, head)).rejects.toThrow("cannot be reviewed");
});

test("on a runner, content is fetched with the token, handed on in the bundle, and uploaded", async () => {
  const repo = lfsRepo();
  const head = git(repo, "rev-parse", "HEAD");
  const objects = new Map([[oidOf("1,2\n"), "1,2\n"]]);
  const origin = serverOrigin(await lfsServer("planted-token", objects), "planted-token");
  const job = async () => {
    const store = Object.assign(await storeOver(), { origin });
    await store.git.text(["fetch", "-q", repo, head]);
    return store;
  };
  const { store, checkout, dir, read } = await checkOut(await job(), head);
  expect([read("a.csv"), ...store.lacks]).toEqual(["1,2\n"]);
  const secrets = ["-e", "planted-token", "-e", btoa("x-access-token:planted-token")];
  await expect(promisify(execFile)("grep", ["-rF", ...secrets, dir, store.dir])).rejects.toMatchObject({ code: 1 });

  write(dir, { "b.csv": "3,4\n" });
  const made = await store.commitTree(await checkout.snapshot(), [head], "Add");
  const bundle = join(scratch(), "commit.bundle");
  writeFileSync(bundle, await bundleOf(store, made));
  const closing = await job();
  await unbundle(closing, bundle);
  await pushLfs(closing, origin, made, [head]);
  expect([...objects.values()]).toEqual(["1,2\n", "3,4\n"]);
});
