import { randomUUID } from "node:crypto";
import { existsSync } from "node:fs";
import { mkdir, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { oneLine } from "../text/plain.js";
import { Git } from "./git.js";
import { LocalRepository } from "./local-repository.js";
import { parseSettings, userOrigin } from "./origin.js";
import type { Store } from "./store.js";

interface Declared {
  name: string;
  url?: string;
  update?: string;
}

/** By path, what a `.gitmodules` declares. `source` is how `git config` is to read it. */
export async function declaredModules(git: Git, source: readonly string[]): Promise<Map<string, Declared>> {
  const { stdout } = await git.attempt(["config", "--no-includes", "-z", "--list", ...source]);
  const settings = parseSettings(stdout.toString());
  const declared = new Map<string, Declared>();
  for (const [key, path] of settings) {
    const name = /^submodule\.(.+)\.path$/.exec(key)?.[1];
    // As in git, since the name is also a folder under .git/modules.
    if (!name || name.split("/").includes("..")) continue;
    const [url, update] = ["url", "update"].map((field) => settings.get(`submodule.${name}.${field}`));
    declared.set(path, { name, url, update });
  }
  return declared;
}

/** `../lib.git` lies beside the repository that names it. */
function resolved(url: string, base = ""): string {
  const [steps = ""] = /^(\.\.?\/)+/.exec(url) ?? [];
  if (!steps) return url;
  const up = (folder: string): string => folder.replace(/[^/:]+\/$/, "");
  return `${(steps.match(/\.\./g) ?? []).reduce(up, base.replace(/\/?$/, "/"))}${url.slice(steps.length)}`;
}

/** Returns what git said, if it failed. */
async function fetchCommit(store: Store, url: string, commit: string): Promise<string> {
  // As for `git submodule update`, an address that is a local path or a helper program is refused by default.
  const env = { ...store.origin.env, GIT_DIR: store.dir, GIT_OBJECT_DIRECTORY: store.objects };
  const git = new Git(store.dir, { ...env, GIT_PROTOCOL_FROM_USER: "0" });
  const fetch = ["fetch", "--quiet", "--no-tags", "--no-recurse-submodules"];
  if ((await git.attempt([...fetch, "--depth=1", "--", url, commit])).exitCode === 0) return "";
  // Some servers give out only what a ref names.
  return oneLine((await git.attempt([...fetch, "--", url, "+refs/heads/*:refs/have/*"])).stderr);
}

/** A store with the submodule's commit, from the user's own copy or else fetched, or why it cannot be had. */
export async function openSubmodule(
  parent: Store,
  tree: string,
  path: string,
  commit: string,
): Promise<Store | string> {
  const declared = (await declaredModules(parent.git, ["--blob", `${tree}:.gitmodules`])).get(path);
  const { user, env } = parent.origin;
  const setting = (field: "url" | "update"): string | undefined =>
    user?.settings.get(`submodule.${declared?.name}.${field}`) ?? declared?.[field];
  const given = setting("url");
  const url = given && resolved(given, parent.origin.url);

  const isCheckedOut = user && existsSync(join(user.root, path, ".git"));
  const own = isCheckedOut ? await LocalRepository.open(join(user.root, path)).catch(() => undefined) : undefined;
  const gitDir = own?.commonDir ?? (user && declared && join(user.commonDir, "modules", declared.name));
  const objects = join(parent.modules, randomUUID());
  await mkdir(join(objects, "info"), { recursive: true });
  if (gitDir && existsSync(gitDir)) await writeFile(join(objects, "info/alternates"), `${join(gitDir, "objects")}\n`);
  const origin = { ...(own ? await userOrigin(own.root, own.commonDir) : { env }), url };
  const store = await parent.child(path, { objects, shallowFile: gitDir && join(gitDir, "shallow") }, origin);

  const isThere = async (): Promise<boolean> => (await store.git.commitOf(commit)) !== undefined;
  if (await isThere()) return store;
  if (!url) return ".gitmodules gives it no address";
  if (setting("update") === "none") return "it is set to `update = none`";
  const said = await fetchCommit(store, url, commit);
  return (await isThere()) ? store : said || "its remote lacks that commit";
}
