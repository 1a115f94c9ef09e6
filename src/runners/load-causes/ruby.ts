import { posix } from "node:path";
import { isTestPath } from "../../paths/test-paths.js";
import { importsIn } from "../../source/declarations.js";
import type { Tree } from "../../tree.js";
import { Folder, folderOf } from "../folder.js";
import type { LoadCause, LoadFailure } from "../types.js";
import { STUB_ADVICE } from "./advice.js";
import { OTHER_SHAPE, reshapesCode } from "./reshaped.js";

const MISMATCH = /\bundefined method\b|wrong number of arguments|\b(unknown|missing) keywords?: /;

export async function whyUnloaded(
  { path, message }: LoadFailure,
  tree: Tree,
  planned: readonly string[],
): Promise<LoadCause> {
  if (/SyntaxError|syntax error/.test(message)) return { other: `it has a syntax error: ${message.split("\n")[0]}` };
  const constant = /uninitialized constant ([\w:]+)/.exec(message)?.[1];
  if (constant)
    return /(^|::)(RSpec|Minitest|\w*Helpers?|\w*TestCase)$/.test(constant)
      ? { other: `the test helper ${constant} is not loaded` }
      : { missing: [constant] };
  const feature = /cannot load such file -- (\S+)/.exec(message)?.[1];
  if (!feature)
    return { missing: MISMATCH.test(message) && (await reshapesCode(tree, planned, /\.rb$/)) ? [OTHER_SHAPE] : [] };

  const here = folderOf(tree, path);
  const project = (await here.nearest("Gemfile", "Rakefile", "lib")) ?? new Folder(tree, ".");
  const missing: string[] = [];
  for (const { module: name } of await importsIn(path, (await tree.read(path)) ?? "")) {
    const relative = name.startsWith(".");
    const target = `${relative ? here.path(name) : project.path(`lib/${name}`)}`.replace(/(\.rb)?$/, ".rb");
    if ((await tree.has(target)) || (!relative && name !== feature)) continue;
    if (isTestPath(target) || /helper|^support\//.test(relative ? "" : name))
      return { other: `the test helper ${name} does not exist` };
    const namesake = posix.basename(path).replace(/^test_|_(spec|test)(?=\.)/, "") === posix.basename(target);
    if (!relative && !namesake && !planned.includes(target) && !(await project.has(`lib/${name.split("/")[0]}`)))
      return { other: `it requires ${name}, which is neither installed nor in the project. ${STUB_ADVICE}` };
    missing.push(target);
  }
  return missing.some((target) => target.endsWith(`${posix.basename(feature, ".rb")}.rb`))
    ? { missing }
    : { missing: [] };
}
