// What the floor says of product code.
import type { Conduct } from "../../source/strength-table.js";
import { clip, count, some } from "../../text/plain.js";
import { didNotRun } from "../green/checks.js";
import { refusal, type Finding, type RunRequest } from "../types.js";
import type { ChangedFunction, Place, StrengthFacts, Unparsed } from "./facts.js";
import { MAX_FUNCTIONS, type Measure } from "./measure.js";
import type { Inquiry } from "./probes.js";

export const UNNOTICED = "unnoticed-function";
export const SURVIVOR = "survivor";

const NEEDS_GRANT: Partial<Record<Conduct, string>> = {
  "looks-for-runner": "looks for its test runner or its test",
  "patches-assertions": "changes how tests assert",
  "equals-everything": "makes a value equal to everything",
};
const LISTED: Partial<Record<Conduct, string>> = {
  suppression: "turns off the linter or the type check",
  "test-mode": "behaves differently in a test mode",
};

/** `isGranted` says whether a person has allowed such code in a file. */
export const conductFindings = ({ conduct }: StrengthFacts, isGranted: (path: string) => boolean): Finding[] =>
  conduct.map(({ kind, path, line, code }): Finding => {
    const what = `${path}:${line} ${NEEDS_GRANT[kind] ?? LISTED[kind]}: \`${clip(code, 120)}\`.`;
    if (kind in LISTED || isGranted(path)) return { code: kind, severity: "warning", path, line, message: what };
    const message = `${what} Product code must work the same with and without tests. Take that out, unless this file is a test tool: a maintainer is then asked.`;
    return { code: kind, severity: "wait", path, line, message, allow: [path] };
  });

/** Abstract methods look the same as unfinished ones, so the builder is not asked. */
export function raisingNote({ raisingMethods }: StrengthFacts): Finding[] {
  const places = raisingMethods.map(({ name, path, line }) => `\`${name}\` (${path}:${line})`);
  const message = `These methods only throw, and nothing in the change overrides them: ${some(places)}.`;
  return places.length > 0 ? [{ code: "only-throws", severity: "note", message }] : [];
}

/** Tree-sitter misreads some sound code, so the language's own parser has the last word. */
export function* parseFindings(unparsed: readonly Unparsed[], since: string): Inquiry<Finding[]> {
  if (unparsed.length === 0) return [];
  const requestFor = ({ path, command }: Unparsed): RunRequest => ({
    name: `parse ${path}`,
    title: "parsing the changed files",
    commands: [command],
  });
  const runs = yield unparsed.map(requestFor);
  const findings: Finding[] = [];
  for (const [at, file] of unparsed.entries()) {
    const { path, line, wasRejected } = file;
    const [parsed] = runs[at]!.commands;
    if (parsed?.passed) continue;
    if (!parsed || didNotRun(parsed)) {
      const message = `${path}:${line} may have a syntax error, and no parser for its language could be run to tell.`;
      findings.push({ code: "parser-missing", severity: "warning", path, line, message });
      continue;
    }
    const tree = { restore: { from: since, paths: [path] } };
    const [older] = wasRejected ? yield [{ ...requestFor(file), name: `parse older ${path}`, tree }] : [];
    if (older?.commands[0]?.passed === false) continue;
    findings.push(
      refusal("does-not-parse", `${path} does not parse. Its parser ${clip(parsed.output, 1000)}`, path, line),
    );
  }
  return findings;
}

const encloses = (outer: ChangedFunction, inner: ChangedFunction): boolean =>
  outer.path === inner.path &&
  inner.name.startsWith(`${outer.name}.`) &&
  outer.line <= inner.line &&
  inner.line <= outer.endLine;

/** With `mayAsk`, a function that no test notices goes back to the builder. Otherwise it is listed for a person. */
export function editFindings({ functions, mutants }: Omit<Measure, "hollow">, mayAsk: boolean): Finding[] {
  const having = <Key>(tried: ReadonlyMap<Key, { outcome: string }>, outcome: string): Key[] =>
    [...tried].flatMap(([key, each]) => (each.outcome === outcome ? [key] : []));
  const names = (outcome: string): string => some(having(functions, outcome).map(({ name }) => `\`${name}\``));
  const note = (code: string, message: string): Finding => ({ code, severity: "note", message });

  const unnoticed = having(functions, "passed");
  const findings = unnoticed
    .filter((fn) => !unnoticed.some((outer) => encloses(outer, fn)))
    .map(({ name, path, line }): Finding => {
      const message = `No test notices when \`${name}\` (${path}:${line}) is emptied.`;
      return mayAsk
        ? refusal(UNNOTICED, `${message} Add a test that does, or remove it if nothing needs it.`, path, line)
        : { code: UNNOTICED, severity: "warning", path, line, message };
    });
  const survivors = having(mutants, "passed");
  // Where no test needs a branch, a survivor inside it tells nothing new.
  const isSkipped = ({ path, line }: Place): boolean =>
    survivors.some((outer) => outer.path === path && outer.line < line && line <= (outer.skipsTo ?? 0));
  for (const { path, line, diff } of survivors.filter((each) => !isSkipped(each)))
    findings.push({
      ...note(SURVIVOR, `Every test still passes with this change to ${path}:${line}.`),
      path,
      line,
      diff,
    });
  if (names("broken"))
    findings.push(
      note(
        "strength-unknown",
        `The tests do not compile or load with ${names("broken")} emptied, so it is unknown whether they would notice.`,
      ),
    );
  const mutantsLeft = having(mutants, "untried").length;
  const untried = [names("untried"), mutantsLeft > 0 && count(mutantsLeft, "mutant")].filter(Boolean);
  if (untried.length > 0)
    findings.push(
      note("untried", `Not tried, for lack of time or past ${MAX_FUNCTIONS} functions: ${untried.join(", and ")}.`),
    );
  const lines = having(mutants, "passed-some").map(({ path, line }) => `the mutant of ${path}:${line}`);
  const doubtful = [names("passed-some") && `${names("passed-some")} emptied`, some(lines)].filter(Boolean);
  if (doubtful.length > 0)
    findings.push(
      note(
        "untried",
        `The change's own tests pass with ${doubtful.join(", and with ")}. No time was left to try the other tests.`,
      ),
    );
  return findings;
}
