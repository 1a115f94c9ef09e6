// What a change can reach. When in doubt, that is everything.
import { posix } from "node:path";
import type { Project } from "../executor/project.js";
import { isLockedWhole, lockOf } from "../floors/lock/changes.js";
import type { Store } from "../git/store.js";
import { SOURCE_FOLDERS } from "../paths/folders.js";
import { covers } from "../paths/globs.js";
import { isLockfile, listsDependencies } from "../paths/lockfiles.js";
import { isAlwaysProtected } from "../paths/protected.js";
import type { Range } from "./range.js";

const DOCUMENT =
  /\.(md|rst|adoc)$|(^|\/)(LICEN[CS]E|NOTICE|AUTHORS|CODEOWNERS)(\.txt)?$|^docs?\/.*\.(txt|png|jpe?g|gif|svg)$|^\.github\/.*\.ya?ml$/;
const MANIFEST =
  /(^|\/)(package\.json|pyproject\.toml|setup\.(py|cfg)|go\.mod|Cargo\.toml|pom\.xml|build\.gradle(\.kts)?|Gemfile|[\w-]+\.gemspec)$/;
const OWN_NAME =
  /"name"\s*:\s*"([^"]+)"|^module\s+(\S+)|\bname\s*=\s*["']([^"']+)|(?<!<parent>(?:(?!<\/parent>)[^]){0,400})<artifactId>([^<]+)/m;

const isDocument = (path: string): boolean =>
  DOCUMENT.test(path) && !path.split("/").some((folder) => SOURCE_FOLDERS.includes(folder)) && !lockOf(path);

/** Each file of a commit that holds one of the strings, with the string. */
async function mentions({ git }: Store, commit: string, strings: readonly string[]): Promise<[string, string][]> {
  const input = strings.filter((each) => !each.includes("\n")).join("\n");
  if (!input) return [];
  const { exitCode, stdout, stderr } = await git.attempt(["grep", "-zoF", "-f", "-", commit], { input });
  if (exitCode > 1) throw new Error(`git grep failed: ${stderr.trim()}`);
  const found = [...stdout.toString().matchAll(/^[\da-f]+:([^\0\n]*)\0(.*)$/gm)];
  return found.flatMap(([, path = "", string = ""]) => (isDocument(path) || isLockfile(path) ? [] : [[path, string]]));
}

/** The changed paths, without the documents that no code names. A test may read a README, and a crate may include one. */
export async function codeIn(store: Store, { base, head }: Range): Promise<string[]> {
  const paths = (await store.changes(base, head)).map(({ path }) => path);
  const documents = paths.filter((path) => isDocument(path) && !isAlwaysProtected(path));
  const named = await mentions(
    store,
    head,
    documents.map((path) => posix.basename(path)),
  );
  const read = new Set(named.flatMap(([path, name]) => (listsDependencies(path) ? [] : name)));
  return paths.filter((path) => !isDocument(path) || read.has(posix.basename(path)));
}

/** For each package's folder, those of the packages that name it: by the name in its manifest, or in a path. */
async function usersByPackage(
  store: Store,
  commit: string,
  dirs: readonly string[],
): Promise<Map<string, Set<string>>> {
  const tree = store.tree(commit);
  const manifests = (await tree.paths()).filter((path) => MANIFEST.test(path) && lockOf(path) !== "test");
  const packages = [...new Set([...dirs, ...manifests.map((path) => posix.dirname(path))])].filter(
    (dir) => dir !== ".",
  );
  const spellings: [string, string][] = packages.flatMap((dir) =>
    [...`/"'`].flatMap((open) =>
      [...`/"'`].map((close): [string, string] => [open + posix.basename(dir) + close, dir]),
    ),
  );
  for (const path of manifests.filter((each) => each.includes("/"))) {
    const name = OWN_NAME.exec((await tree.read(path)) ?? "")
      ?.slice(1)
      .find(Boolean);
    for (const each of name ? new Set([name, name.replaceAll("-", "_")]) : [])
      for (const open of `"'> \t`) spellings.push([open + each, posix.dirname(path)]);
  }
  const users = new Map(packages.map((dir) => [dir, new Set<string>()]));
  const found = await mentions(store, commit, [...new Set(spellings.map(([string]) => string))]);
  for (const string of new Set(found.map(([, each]) => each))) {
    const paths = [...new Set(found.flatMap(([path, each]) => (each === string ? path : [])))];
    // git shows only the longest string that matches at one place.
    for (const [, dir] of spellings.filter(([each]) => string.includes(each)))
      for (const path of paths) {
        const holders = packages.filter((each) => covers(each, path));
        // Shared code outside the packages could hand it on to any of them. The root's own files only list it.
        for (const user of holders.length > 0 || !path.includes("/") || isAlwaysProtected(path) ? holders : packages)
          users.get(dir)!.add(user);
      }
  }
  return users;
}

/** In a monorepo, the folders of the suites that must run. Undefined for all of them. */
export async function suitesReached(
  store: Store,
  { head }: Range,
  changed: readonly string[],
  [older, newer]: readonly [Project, Project],
): Promise<string[] | undefined> {
  const dirsOf = ({ suites }: Project): string[] => [...new Set(suites.map(({ dir }) => dir))];
  const dirs = dirsOf(newer);
  if (dirs.length < 2 || dirs.includes(".") || dirs.join() !== dirsOf(older).join()) return undefined;
  const users = await usersByPackage(store, head, dirs);
  const packages = [...users.keys()];
  if (changed.some((path) => !packages.some((dir) => covers(dir, path)))) return undefined;

  const paths = await store.tree(head).paths();
  // A suite with no code of its own tests the others from outside.
  const hasCode = (dir: string): boolean =>
    paths.some((path) => covers(dir, path) && !isDocument(path) && !listsDependencies(path) && !isLockedWhole(path));
  const reached = new Set(packages.filter((dir) => changed.some((path) => covers(dir, path))));
  for (const dir of reached) for (const user of users.get(dir)!) reached.add(user);
  for (const dir of dirs) if (!hasCode(dir)) reached.add(dir);
  // A package with an install step of its own is kept too if a reached one uses it, so that it gets installed.
  const needed = new Set(reached);
  for (const user of needed) for (const [dir, its] of users) if (its.has(user)) needed.add(dir);
  const kept = dirs.filter(
    (dir) => reached.has(dir) || (needed.has(dir) && newer.setup.some((step) => step.dir === dir)),
  );
  return kept.length > 0 && kept.length < dirs.length ? kept : undefined;
}
