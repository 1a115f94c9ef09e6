import { rakeTestsIn } from "../../../runners/rakefile.js";
import { linesMatching, mixed, selfLoaded, settings, shadow, type LockRule } from "./rule.js";

const steering = linesMatching(
  /filter_run|(ex|in)clusion_filter|\bpattern\b|dry_run|fail_fast|exit_code|formatter|[Rr]eporter|define_derived_metadata|\bskip\b|\bpend(ing)?\b|\bomit(_if|_unless)?\b|\b(at_)?exit\b|SLICEGATE_|RSpec::(Core|Expectations)|(module|class)\s+(RSpec|Minitest|Test::Unit)\b|(Minitest|Test::Unit)::\w+\.(prepend|class_eval)|def (self\.)?(assert|assert_equal|expect|run|runnable_methods|passed\?)(?![\w?])/,
);
const redirected = linesMatching(/\bgem\s*\(?["'](rspec|minitest|test-unit)[\w-]*["'].*\b(path|git|github)\b/);

const required = (text: string): string[] =>
  [...text.matchAll(/(?:^|\s)(?:--require|-r)[ =](\S+)/g)].flatMap(([, name = ""]) => [name, `spec/${name}`]);

export const rubyLocks: LockRule[] = [
  settings(/(^|\/)\.rspec(-local|_parallel)?$/, required),
  settings(/(^|\/)(minitest\/[^/]+_plugin\.rb|config\/environments\/test\.rb)$/),
  settings(/(^|\/)(\.bundle\/config|\.simplecov|test-unit\.yml)$|(^|\/)vendor\/bundle(\/|$)/),
  mixed(/(^|\/)Gemfile$/, (text) =>
    redirected(text).length > 0 ? { "source of the test runner": redirected(text) } : {},
  ),
  mixed(/(^|\/)Rakefile$/, async (text) => {
    const task = await rakeTestsIn(text);
    return Object.values(task).flat().length > 0 ? { "the test task": task } : {};
  }),
  shadow(/(^|\/)(lib|spec|test)\/(rspec|minitest|test[-/]unit)(\.rb$|\/)/, () => true),
  selfLoaded(
    /(^|\/)(spec|test)\/((spec|rails|test)_helper\.rb|factories\.rb|(support|factories)\/.*(?<!_spec|_test)\.rb)$/,
    steering,
  ),
  // `spec` and `test` are on the load path, where a file is found in place of the project's own, or of one that it lacks.
  shadow(
    /(^|\/)(spec|test)\/(?!(.*\/)?test_).*(?<!_spec|_test)\.rb$/,
    async ({ path, trees }) => {
      const [, top = "", name = ""] = /^(.*?\b(?:spec|test)\/)(.*)\.rb$/.exec(path) ?? [];
      for (const other of await trees.before.paths()) {
        const text = other.startsWith(top) && other.endsWith(".rb") ? ((await trees.before.read(other)) ?? "") : "";
        if (text.includes(`require "${name}"`) || text.includes(`require '${name}'`)) return true;
      }
      return trees.after.has(`${top.replace(/(spec|test)\/$/, "lib/")}${name}.rb`);
    },
    true,
  ),
];
