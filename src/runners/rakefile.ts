// What the test tasks of a Rakefile tell Ruby. Only what is written out counts: the Rakefile is never run.
import { covers } from "../paths/globs.js";
import { syntaxOf } from "../source/read.js";
import type { Syntax } from "../source/syntax.js";
import type { Folder } from "./folder.js";

export interface RakeTests {
  /** Folders for the load path. */
  libs: string[];
  /** What is required before any test. */
  requires: string[];
  globs: string[];
}

function stringsIn(node: Syntax): string[] {
  if (node.child("method")?.text === "exclude") return node.childrenAs("receiver").flatMap(stringsIn);
  if (!/^(bare_)?string$/.test(node.type)) return node.children.flatMap(stringsIn);
  return node.part("interpolation") ? [] : node.children.map(({ text }) => text);
}

/** From the blocks of `Rake::TestTask.new` and `Minitest::TestTask.create`. */
export async function rakeTestsIn(rakefile: string): Promise<RakeTests> {
  const root = rakefile.includes("TestTask") ? await syntaxOf("Rakefile.rb", rakefile) : undefined;
  const tasks = root?.find("call").filter((call) => /\bTestTask$/.test(call.child("receiver")?.text ?? "")) ?? [];
  const statements = tasks.flatMap((task) => task.child("block")?.child("body")?.children ?? []);
  const valuesOf = (...fields: string[]): string[] => [
    ...new Set(
      statements.filter(({ text }) => fields.includes(/^\w+\.(\w+)/.exec(text)?.[1] ?? "")).flatMap(stringsIn),
    ),
  ];
  const options = valuesOf("ruby_opts").join(" ");
  return {
    libs: valuesOf("libs"),
    requires: [...options.matchAll(/(?:^| )-r *(\S+)/g)].map(([, name]) => name!),
    globs: valuesOf("pattern", "test_files", "test_globs").filter((glob) => glob.endsWith(".rb")),
  };
}

/** Whether a file that exists or is planned, and that `kind` matches, is one that those tasks run. */
export async function rakeRuns(folder: Folder, kind: RegExp): Promise<boolean> {
  const { globs } = await rakeTestsIn(await folder.read("Rakefile"));
  return (
    globs.length > 0 && folder.expects({ test: (path) => kind.test(path) && globs.some((glob) => covers(glob, path)) })
  );
}
