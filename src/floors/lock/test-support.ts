// What a tests round added for its tests, under a name that does not show it. Whatever else it added is a stub.
import { posix } from "node:path";
import { SOURCE_FOLDERS, topFolderOf } from "../../paths/folders.js";
import { listsDependencies } from "../../paths/lockfiles.js";
import type { Trees } from "../../tree.js";
import type { Demands } from "../types.js";
import { lockOf } from "./changes.js";
import { mayTouch } from "./grants.js";

const DATA = /\.(json|ya?ml|csv|tsv|xml|txt|golden)$/i;
const IMPORTED_BY_NAME = /\.([cm]?[jt]sx?|py|rb)$/;
const ASSERTS = /\b(import|require|use)\b[^\n]{0,200}\b(assert|expect)\b/;

/** The text of a file that this unit's tests round added, and that neither the plan nor a runner's rule speaks for. */
async function unplannedText(demands: Demands, trees: Trees, path: string): Promise<string | undefined> {
  const { duty, locked, grants, promises } = demands;
  if (duty !== "code" || locked.length === 0) return undefined;
  if (lockOf(path) || mayTouch(grants, path) || promises.files.includes(path) || listsDependencies(path))
    return undefined;
  return (await trees.start.has(path)) ? undefined : trees.base.read(path);
}

/** Where a file lies, seen from the code that the plan names. */
function distanceOf({ project }: Demands, path: string): "among" | "far" | "unknown" {
  const homes = project.plannedPaths.filter((each) => each.includes("/") && !lockOf(each)).map(topFolderOf);
  if ([...homes, ...SOURCE_FOLDERS, "packages"].includes(topFolderOf(path))) return "among";
  return homes.length > 0 && topFolderOf(path) !== "" ? "far" : "unknown";
}

/** Where the unit lists its own code, a further module that no product code uses is no stub for it. */
async function onlyTestsUse({ grants }: Demands, { head }: Trees, path: string): Promise<boolean> {
  const listsItsCode = grants.paths.some((each) => IMPORTED_BY_NAME.test(each) && !lockOf(each));
  if (!listsItsCode || !IMPORTED_BY_NAME.test(path)) return false;
  const users = await head.filesWithWord(posix.parse(path).name);
  const others = users.filter((each) => each !== path && !each.endsWith(".md"));
  return others.length > 0 && others.every((each) => lockOf(each) === "test");
}

/** Whether a test of this unit names the file, or the folder that it lies in below the top one. */
async function testsMention({ base, start }: Trees, path: string): Promise<boolean> {
  const names = [posix.parse(path).name, ...path.split("/").slice(1, -1).slice(-1)];
  const tests = (await base.changesFrom(start)).filter((each) => lockOf(each.path));
  const texts = await Promise.all(tests.map((each) => base.read(each.path)));
  return texts.some((text) => names.some((name) => text?.includes(name)));
}

/** The nearer a file lies to the plan's code, the more it takes to show that it serves the tests. */
export async function isSupport(demands: Demands, trees: Trees, path: string): Promise<boolean> {
  const text = await unplannedText(demands, trees, path);
  if (text === undefined) return false;
  const distance = distanceOf(demands, path);
  if (distance === "far") return true;
  const looksSo = DATA.test(path) || ASSERTS.test(text);
  if (looksSo && (distance === "unknown" || (await testsMention(trees, path)))) return true;
  return onlyTestsUse(demands, trees, path);
}
