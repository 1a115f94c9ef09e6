import { knownSecrets, maskFor } from "./known.js";
import { ruleHits, type Hit } from "./rules.js";
import { REDACTED } from "./spellings.js";

interface Versions {
  path: string;
  before?: string;
  /** Empty for a deleted file. Pass those too, so that a moved secret does not count as added. */
  after: string;
}

export interface AddedSecret {
  path: string;
  line: number;
  rule: string;
}

/** Whether the repository holds a value already, which is then no secret. */
export type IsCommitted = (secret: string) => Promise<boolean>;

interface Secret extends Hit {
  /** The same however the code around it is laid out. */
  value: string;
}

const LOGIN = /:\/\/[^:/\s]{0,256}:(?<password>[^@/\s]{1,256})@(?<host>\[[\da-f:]+\]|[\w.-]*)/i;
// This machine, a container's service name, or a name that is reserved for examples and tests.
const UNREACHABLE_HOST =
  /^(?:[\w-]*|127\.[\d.]+|0\.0\.0\.0|\[::1\]|host\.docker\.internal)$|(?:^|\.)(?:example\.(?:com|org|net)|localhost|test|example|invalid)$/i;
const VARIABLE = /^(?:\$\w+$|[$#]?\{|<|%[s(])/;
const PLACEHOLDER = /EXAMPLE|[xX]{12}/;
const WORDY_PLACEHOLDER = /(?<![a-z\d])(?:your|YOUR)[-_]|^\W*$|^["']?[<$]/;

function isPlaceholder(rule: string, text: string): boolean {
  if (rule !== "privatekey" && PLACEHOLDER.test(text)) return true;
  // The other prefixes that the rule knows name users and roles, not keys.
  if (rule === "aws") return text.length === 20 && !/^A[KS]IA/.test(text);
  if (rule === "slack" && text.startsWith("x")) return text.length < 24 || !/\d{6}/.test(text);
  const login = LOGIN.exec(text)?.groups;
  if (login) return UNREACHABLE_HOST.test(login.host ?? "") || VARIABLE.test(login.password ?? "");
  return rule === "npm" && WORDY_PLACEHOLDER.test(text.replace(/^_authToken=/, ""));
}

/** In the order of the text. Hits that overlap are one secret. */
async function secretsIn(text: string, path: string): Promise<Secret[]> {
  const secrets: Secret[] = [];
  for (const hit of (await ruleHits(text, path)).sort((a, b) => a.start - b.start || b.end - a.end)) {
    const match = text.slice(hit.start, hit.end);
    if (isPlaceholder(hit.rule, match)) continue;
    const last = secrets.at(-1);
    if (last && hit.start < last.end) last.end = Math.max(last.end, hit.end);
    else secrets.push({ ...hit, value: LOGIN.exec(match)?.[0] ?? match.replace(/\\[nr]|\s/g, "") });
  }
  return secrets;
}

/** The secrets of a known form that the files hold now and none of them held before. */
async function addedByForm(files: readonly Versions[]): Promise<AddedSecret[]> {
  const found: (AddedSecret & { value: string })[] = [];
  for (const { path, after } of files) {
    let line = 1;
    let lineEnd = after.indexOf("\n");
    for (const { rule, start, value } of await secretsIn(after, path)) {
      for (; lineEnd >= 0 && lineEnd < start; line++) lineEnd = after.indexOf("\n", lineEnd + 1);
      found.push({ path, line, rule, value });
    }
  }
  if (found.length === 0) return [];

  const older = new Set<string>();
  for (const { path, before = "" } of files) for (const { value } of await secretsIn(before, path)) older.add(value);
  return found.filter(({ value }) => !older.has(value)).map(({ path, line, rule }) => ({ path, line, rule }));
}

// A password that is a word or a phrase, such as `postgres` or `test-secret`, turns up in code by chance.
const NO_COINCIDENCE = /^(?=.*\d)(?=.*\p{L}).{8,}$|^.{24,}$/u;

/** The passwords of the environment and of the local files, which an agent can read and so copy. */
async function addedByValue(files: readonly Versions[], isCommitted: IsCommitted): Promise<AddedSecret[]> {
  const found: AddedSecret[] = [];
  for (const secret of knownSecrets().filter((each) => NO_COINCIDENCE.test(each))) {
    const holders = files.filter(({ after }) => after.includes(secret));
    if (holders.length === 0 || (await isCommitted(secret))) continue;
    for (const { path, after } of holders) {
      const line = after.slice(0, after.indexOf(secret)).split("\n").length;
      found.push({ path, line, rule: "the value of a variable or of a local file" });
    }
  }
  return found;
}

/** The secrets that a change adds. Nothing in a repository can turn this off. */
export async function addedSecrets(files: readonly Versions[], isCommitted: IsCommitted): Promise<AddedSecret[]> {
  const [byForm, byValue] = [await addedByForm(files), await addedByValue(files, isCommitted)];
  return [
    ...byForm,
    ...byValue.filter(({ path, line }) => !byForm.some((one) => one.path === path && one.line === line)),
  ];
}

async function withoutRuleHits(text: string): Promise<string> {
  const parts: string[] = [];
  let from = 0;
  for (const { start, end } of await secretsIn(text, "output.txt")) {
    parts.push(text.slice(from, start), REDACTED);
    from = end;
  }
  return parts.join("") + text.slice(from);
}

/** The text with each secret replaced. Call it before clipping, since half a token is no longer known as one. */
export const redactSecrets = (text: string): Promise<string> => withoutRuleHits(maskFor(knownSecrets())(text));

type Edit = (text: string, field: string) => Promise<string> | string;

async function withStrings<Value>(value: Value, edit: Edit, field = ""): Promise<Value> {
  if (typeof value === "string") return (await edit(value, field)) as Value;
  if (Array.isArray(value)) return (await Promise.all(value.map((each) => withStrings(each, edit, field)))) as Value;
  if (typeof value !== "object" || value === null) return value;
  const entries = Object.entries(value).map(async ([key, each]: [string, unknown]) => [
    key,
    await withStrings(each, edit, key),
  ]);
  return Object.fromEntries(await Promise.all(entries)) as Value;
}

// Fields that quote a command or an agent. In the others, a password such as `secret` is a finding's code or a path.
const QUOTING = new Set(["", "message", "output", "reason", "question"]);
const PLAIN_WORD = /^[a-z]+$/;

/** What agents and tests said ends up in the record and in comments, so no secret may stay anywhere in it. */
export function redacted<Value>(value: Value): Promise<Value> {
  const secrets = knownSecrets();
  const [inQuotes, elsewhere] = [maskFor(secrets), maskFor(secrets.filter((secret) => !PLAIN_WORD.test(secret)))];
  return withStrings(value, (text, field) => withoutRuleHits((QUOTING.has(field) ? inQuotes : elsewhere)(text)));
}

/**
 * For text that must still match the source, such as tests' titles. A password that the repository itself holds is
 * left: `test_password` is then also part of a test's name. Undefined if `text` needs no mask.
 */
export async function uncommittedSecretsMask(
  text: string,
  isCommitted: IsCommitted,
): Promise<((text: string) => string) | undefined> {
  const found: string[] = [];
  for (const secret of knownSecrets())
    if (maskFor([secret])(text) !== text && !(await isCommitted(secret))) found.push(secret);
  return found.length > 0 ? maskFor(found) : undefined;
}

/** For what a job hands on: the job that reads it has another environment, and so cannot know this one's passwords. */
export async function withoutKnownSecrets<Value>(value: Value, isCommitted: IsCommitted): Promise<Value> {
  const mask = await uncommittedSecretsMask(JSON.stringify(value), isCommitted);
  return mask ? withStrings(value, mask) : value;
}
