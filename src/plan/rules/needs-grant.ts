// Guesses from sentences where a field is missing. A guess only ever becomes a hint to the person.
import { isAlwaysProtected } from "../../paths/protected.js";
import { isTestPath } from "../../paths/test-paths.js";
import { claimsOf } from "../fields/files.js";
import { isOutside, mentionsIn } from "../fields/paths.js";
import type { Statement } from "../markdown/statements.js";
import type { Finding, Grants } from "../types.js";
import { WORK_VERB } from "../vocabulary.js";

interface Suggestion {
  /** A path, or a test's title. */
  grant: string;
  finding: Finding;
}

/** Each is compared with every grant, so a huge unit gets hints only for its start. */
const MOST_STATEMENTS = 300;
/** An order that opens a clause, so that "do not delete" is none, and the rest of that clause. */
const REMOVAL = /(?:^|[.;:,] |\b(?:and|then) )(?:remove|delete|drop|rename|skip|retire) ((?:(?![.;] ).){1,300})/i;
const TITLE = /^(?:the )?(?:\w+ ){0,2}(?:tests? ["“]([^"“”]+)["”]|["“]([^"“”]+)["”] test)/i;
const BEFORE_FILE = /^(?:the )?(?:(?:\w+ ){0,2}(?:tests?|files?|folder) (?:(?:in|from) )?|(?!from |in )\w+ )?$/i;
/** The best-known of the files that need a grant. The scope floor knows them all. */
const PROTECTED_NAME = /(?<![\w.-])(?:\.(?:github|claude)\/.|(?:AGENTS|CLAUDE|GEMINI)\.md\b)/;

/** Judges a glob by its two ends alone, so that `lint` need not load a glob library for a hint. */
function seemsGranted(granted: readonly string[], path: string): boolean {
  return granted.some((entry) => {
    const parts = entry.replace(/\/$/, "").split(/[*?{}]/);
    return parts.length > 1
      ? path.startsWith(parts[0]!) && path.endsWith(parts.at(-1)!)
      : `${path}/`.startsWith(`${parts[0]}/`);
  });
}

function suggest(grant: string, { line }: Statement, wish: string, field: string): Suggestion {
  const message = `This sentence seems to ask to ${wish}. An agent may do that only if a field grants it.`;
  const fix = `Add this line to the unit: - ${field}`;
  return { grant, finding: { rule: "needs-grant", severity: "warning", line: line.number, message, fix } };
}

function removals(statement: Statement, { retires }: Grants, created: readonly string[]): Suggestion[] {
  const clause = REMOVAL.exec(statement.text)?.[1];
  if (clause === undefined) return [];
  const [, after, before] = TITLE.exec(clause) ?? [];
  const title = after ?? before;
  const [first] = mentionsIn(clause);
  if (first && (seemsGranted(retires, first.path) || created.includes(first.path))) return [];
  if (title)
    return retires.includes(title)
      ? []
      : [suggest(title, statement, `retire the test "${title}"`, `Retires: "${title}"`)];
  return first && BEFORE_FILE.test(first.before) && isTestPath(first.path) && !isOutside(first.path)
    ? [suggest(first.path, statement, `retire tests in ${first.path}`, `Retires: \`${first.path}\``)]
    : [];
}

function protectedChanges(statement: Statement, { paths }: Grants): Suggestion[] {
  if (!PROTECTED_NAME.test(statement.text) || !WORK_VERB.test(statement.text)) return [];
  const [sentence = ""] = statement.text.slice(0, 1000).split(/\. (?=[A-Z`])/, 1);
  return claimsOf(statement)
    .filter(({ path }) => sentence.includes(path))
    .filter(({ path }) => PROTECTED_NAME.test(path) && !isAlwaysProtected(path) && !isOutside(path))
    .filter(({ path }) => !seemsGranted(paths, path))
    .map(({ path }) => suggest(path, statement, `change the protected ${path}`, `Modify: \`${path}\``));
}

/** One suggestion for each path or title. The unit's own new files need no grant. */
export function suggestGrants(
  statements: readonly Statement[],
  grants: Grants,
  created: readonly string[],
): Suggestion[] {
  const all = statements
    .slice(0, MOST_STATEMENTS)
    .flatMap((step) => [...removals(step, grants, created), ...protectedChanges(step, grants)]);
  return [...new Map(all.map((suggestion) => [suggestion.grant, suggestion])).values()];
}
