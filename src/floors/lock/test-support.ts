// What a tests round added for its tests, under a name that does not show it. Whatever else it added is a stub.
import { posix } from "node:path";
import { pathsOf } from "../../pipeline/next/work.js";
import type { Round } from "../../stages/round.js";
import { isNamed } from "../permission.js";
import { lockOf } from "./changes.js";

export const DEPENDENCIES = /(^|[/.-])lock(\.|$)|(^|\/)(go\.(mod|sum)|Gemfile|requirements[^/]*\.txt)$/;
const PRODUCT_FOLDERS = ["src", "lib", "app", "cmd", "pkg", "internal", "packages"];
const DATA = /\.(json|ya?ml|csv|tsv|xml|txt|golden)$/i;
const IMPORTED_BY_NAME = /\.([cm]?[jt]sx?|py|rb)$/;
const ASSERTS = /\b(import|require|use)\b[^\n]{0,200}\b(assert|expect)\b/;

const topOf = (path: string): string => (path.includes("/") ? path.slice(0, path.indexOf("/")) : "");

/** The text of a file that this unit's tests round added, and that neither the plan nor a runner's rule speaks for. */
async function unplannedText({ store, terms }: Round, path: string): Promise<string | undefined> {
  const { order, frozen } = terms;
  if (order.duty !== "code" || frozen.length === 0) return undefined;
  if (lockOf(path) || isNamed(terms, path) || DEPENDENCIES.test(path)) return undefined;
  return (await store.tree(order.since).has(path)) ? undefined : store.tree(order.from).read(path);
}

/** Where a file lies, seen from the code that the plan names. */
function distanceOf({ plannedPaths }: Round, path: string): "among" | "far" | "unknown" {
  const homes = plannedPaths.filter((each) => each.includes("/") && !lockOf(each)).map(topOf);
  if ([...homes, ...PRODUCT_FOLDERS].includes(topOf(path))) return "among";
  return homes.length > 0 && topOf(path) !== "" ? "far" : "unknown";
}

/** Where the unit names its own code, a further module that no product code uses is no stub for it. */
async function onlyTestsUse({ store, terms }: Round, commit: string, path: string): Promise<boolean> {
  const namesItsCode = terms.units.flatMap(pathsOf).some((each) => IMPORTED_BY_NAME.test(each) && !lockOf(each));
  if (!namesItsCode || !IMPORTED_BY_NAME.test(path)) return false;
  const users = await store.filesWithWord(commit, posix.parse(path).name);
  const others = users.filter((each) => each !== path && !each.endsWith(".md"));
  return others.length > 0 && others.every((each) => lockOf(each) === "test");
}

/** Whether a test of this unit names the file, or the folder that it lies in below the top one. */
async function testsMention({ store, terms: { order } }: Round, path: string): Promise<boolean> {
  const names = [posix.parse(path).name, ...path.split("/").slice(1, -1).slice(-1)];
  const tests = (await store.changes(order.since, order.from)).filter((each) => lockOf(each.path));
  const texts = await Promise.all(tests.map((each) => store.tree(order.from).read(each.path)));
  return texts.some((text) => names.some((name) => text?.includes(name)));
}

/** The nearer a file lies to the plan's code, the more it takes to show that it serves the tests. */
export async function isSupport(round: Round, commit: string, path: string): Promise<boolean> {
  const text = await unplannedText(round, path);
  if (text === undefined) return false;
  const distance = distanceOf(round, path);
  if (distance === "far") return true;
  const looksSo = DATA.test(path) || ASSERTS.test(text);
  if (looksSo && (distance === "unknown" || (await testsMention(round, path)))) return true;
  return onlyTestsUse(round, commit, path);
}
