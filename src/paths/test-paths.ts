const CODE = String.raw`\.(?:[cm]?[jt]sx?|coffee|py|rb|go|rs|exs?|dart|lua|php|sh|c|cc|cpp|zig)$`;

const TEST_NAMES = new RegExp(
  [
    String.raw`[.](?:test|spec|e2e|e2e-spec|cy|test-d)${CODE}`,
    String.raw`_(?:test|unittest)${CODE}`,
    String.raw`_spec\.(?:rb|lua)$`,
    String.raw`(?:^|/)test_[^/]*\.(?:py|rb)$`,
    String.raw`(?:^|/)tests\.(?:py|rs)$`,
    String.raw`^test\.[cm]?[jt]s$|^fixtures/`,
    String.raw`(?:^|/)(?:test[-_.]?(?:utils?|helpers?|setup)|setup[-_.]?tests?)${CODE}`,
    String.raw`\.(?:snap|ambr|bats)$`,
    String.raw`(?:^|/)t/.*\.t$`,
  ].join("|"),
  "i",
);
const TEST_FOLDERS =
  /(?:^|\/)(?:[Tt]ests|__(?:tests?|snapshots|fixtures|mocks)__|testdata|test[-_]?(?:utils?|helpers?|support|fixtures)|e2e|cypress|[^/]+\.(?:Unit|Integration)?Tests|src\/(?:test|testFixtures|integrationTest))\//;
// Gradle's source sets, such as `commonTest` and `testDebug`. Elsewhere `src/abTest` may be a feature.
const SOURCE_SET = /(?:^|\/)src\/(?:\w+Test|test[A-Z]\w*|it)\/(?:java|kotlin|scala|groovy|resources)\//;
// A route or a command may well be called `test`.
const PRODUCT_BEFORE_TEST = /(?:^|\/)(?:app|pages|routes|cmd|commands)\/(?:[^/]+\/)*$/;
const SPEC_FOLDER = /(?:^|\/)spec\/(?:.*\.rb$|.*[sS]pec\.js$|(?:fixtures|support|helpers|factories|\w*cassettes)\/)/;
// Plans name a folder, a class without its folder, or a path with its middle left out.
const SHORTENED = /^spec\/(?:[\w-]+\/)*$|(?:^|\.\.\.\/)\w*[a-z]Tests?\.(?:java|kt|scala|cs|swift|php)$|Test\/\.\.\.\//;
const NEVER = /^docs?\/.*\.mdx?$|(?:^|\/)src\/main\//;

/** Whether a path is a test, or a helper, fixture or snapshot of tests, by the customs of any language. */
export function isTestPath(path: string): boolean {
  if (NEVER.test(path) && !/(?:^|\/)(?:src\/test|fixtures|testdata)\//.test(path)) return false;
  if (TEST_NAMES.test(path) || TEST_FOLDERS.test(path) || SOURCE_SET.test(path) || SHORTENED.test(path)) return true;
  const test = `/${path}`.indexOf("/test/");
  if (test >= 0 && (!PRODUCT_BEFORE_TEST.test(path.slice(0, test)) || /^(?:packages|apps)\/[^/]+\/test\//.test(path)))
    return true;
  return SPEC_FOLDER.test(path) && !/(?:^|\/)(?:src|lib|app)\/(?:[^/]+\/)*spec\//.test(path);
}

/** Sample projects in here have settings files, which are only data to the real project. */
export const isTestData = (path: string): boolean =>
  isTestPath(path) && /(?:^|\/)(?:fixtures?|__fixtures__|testdata)\//.test(path);
