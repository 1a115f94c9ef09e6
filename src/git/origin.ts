import { readFile } from "node:fs/promises";
import { homedir } from "node:os";
import { join, resolve } from "node:path";
import { fieldsOf, Git, NO_SETTINGS } from "./git.js";

/** A repository that the user has checked out, with their own git settings. */
export interface UserRepository {
  root: string;
  commonDir: string;
  git: Git;
  settings: ReadonlyMap<string, string>;
  /** The remote that git would fetch from. */
  remote?: string;
}

/** Where a store gets what a commit only points to: submodules, LFS content, and the files that a partial clone lacks. */
export interface Origin {
  /** What a submodule's relative address starts from. */
  url?: string;
  /** For the git processes that reach a server. No command in a sandbox sees it. */
  env: Readonly<Record<string, string>>;
  user?: UserRepository;
}

/** What `git config -z --list` printed. */
export const parseSettings = (listing: string): Map<string, string> =>
  new Map(
    fieldsOf(listing).map((field) => {
      const [key = "", ...value] = field.split("\n");
      return [key, value.length > 0 ? value.join("\n") : "true"];
    }),
  );

export async function userOrigin(root: string, commonDir: string): Promise<Origin> {
  const git = new Git(root);
  const settings = parseSettings(await git.text(["config", "-z", "--list"]));
  const remotes = [...settings.keys()].flatMap((key) => /^remote\.(.+)\.url$/.exec(key)?.[1] ?? []);
  const remote = remotes.includes("origin") ? "origin" : remotes[0];
  const url = settings.get(`remote.${remote}.url`) ?? root;
  return { url, env: {}, user: { root, commonDir, git, settings, remote } };
}

/** The token goes only to the repository's own server, whose SSH addresses are reached over HTTP too. */
export function serverOrigin(url: string, token: string): Origin {
  const { origin: server, hostname } = new URL(url);
  const login = Buffer.from(`x-access-token:${token}`).toString("base64");
  const settings = [
    [`http.${server}/.extraHeader`, `Authorization: Basic ${login}`],
    [`url.${server}/.insteadOf`, `git@${hostname}:`],
    [`url.${server}/.insteadOf`, `ssh://git@${hostname}/`],
  ] as const;
  const env: Record<string, string> = { ...NO_SETTINGS, GIT_CONFIG_COUNT: `${settings.length}` };
  for (const [index, [key, value]] of settings.entries())
    Object.assign(env, { [`GIT_CONFIG_KEY_${index}`]: key, [`GIT_CONFIG_VALUE_${index}`]: value });
  return { url, env };
}

/** The user's global ignore list, then the repository's private one. */
export async function privateIgnores({ root, commonDir, settings }: UserRepository): Promise<string> {
  const usual = join(process.env.XDG_CONFIG_HOME || join(homedir(), ".config"), "git/ignore");
  const global = resolve(root, (settings.get("core.excludesfile") ?? usual).replace(/^~(?=\/)/, homedir()));
  const read = (path: string): Promise<string> =>
    readFile(path).then(
      (bytes) => new TextDecoder().decode(bytes),
      () => "",
    );
  return (await Promise.all([global, join(commonDir, "info/exclude")].map(read))).join("\n");
}
