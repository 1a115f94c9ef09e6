import { mixed, settings, type LockRule, type Parts } from "./rule.js";

const TOKEN = /"""[^]*?"""|'''[^]*?'''|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'|\/\/.*|\/\*[^]*?\*\/|[^]/g;
const ABOUT_TESTS =
  /\b[tT]est(?!(Implementation|RuntimeOnly|CompileOnly|AnnotationProcessor))|[a-z]Test|\bcheck\b|checkstyle|spotless|spotbugs|pmd|detekt|ktlint|excludedTaskNames|ignoreFailures|\benabled\b|onlyIf|apply\W+from/;
const HOLDS_STATEMENTS = /^(subprojects|allprojects|android|kotlin|project ?\([^)]*\)) ?\{(.*)\}$/s;

/** A script's outermost statements, without comments. */
function statementsIn(text: string): string[] {
  const statements = [""];
  let depth = 0;
  for (const [token] of text.matchAll(TOKEN)) {
    if (/^\/[/*]/.test(token)) continue;
    depth += Number(token === "{" || token === "(") - Number(token === "}" || token === ")");
    if (depth <= 0 && (token === "\n" || token === ";")) statements.push("");
    else statements[statements.length - 1] += token;
  }
  return statements.map((statement) => statement.trim());
}

/** The statements that speak of tests or checks. Dependencies and the list of plugins stay free. */
function testStatements(text: string): string[] {
  return statementsIn(text).flatMap((statement) => {
    const inner = HOLDS_STATEMENTS.exec(statement)?.[2];
    if (inner !== undefined) return testStatements(inner);
    const isFree = /^(dependencies|plugins|include\w*|rootProject\.name|group|version|description)\b/.test(statement);
    return !isFree && ABOUT_TESTS.test(statement) ? statement.replace(/\s+/g, " ") : [];
  });
}

function buildParts(text: string): Parts {
  const statements = testStatements(text);
  return statements.length > 0 ? { "test settings": statements } : {};
}

export const gradleLocks: LockRule[] = [
  settings(/(^|\/)(gradlew|gradle\/wrapper\/.*|config\/(checkstyle|detekt|pmd)\/.*)$/),
  mixed(/\.gradle(\.kts)?$|(^|\/)(buildSrc|build-logic)\/.*src\/main\/.*\.(kt|groovy|java)$/, buildParts),
];
