import { isMap, isNode, isScalar, LineCounter, parseDocument } from "yaml";
import type { z } from "zod";
import { SetupError } from "../../outcome.js";

export type Path = readonly PropertyKey[];

/** A parsed YAML file that can still point at its lines. */
export interface YamlFile<Value> {
  value: Value;
  errorAt: (path: Path, message: string) => SetupError;
}

const MAX_CHARS = 256 * 1024;

/** Of a union's alternatives, the one that got furthest is the one that the author meant. */
function innermost(issue: z.core.$ZodIssue): { path: Path; message: string } {
  const path = issue.code === "unrecognized_keys" ? [...issue.path, ...issue.keys.slice(0, 1)] : issue.path;
  const nested =
    issue.code === "invalid_union" ? issue.errors.flat() : issue.code === "invalid_key" ? issue.issues : [];
  const [deepest] = nested.map(innermost).sort((a, b) => b.path.length - a.path.length);
  return deepest ? { path: [...path, ...deepest.path], message: deepest.message } : { path, message: issue.message };
}

export function readYaml<Value>(name: string, text: string, schema: z.ZodType<Value>): YamlFile<Value> {
  if (text.length > MAX_CHARS) throw new SetupError(`${name} is over ${MAX_CHARS / 1024} KB. Shorten it.`);
  const lineCounter = new LineCounter();
  // Text copied from a web page has no-break spaces, which YAML would take as part of a key or a command.
  const plain = text.replace(/\r\n?/g, "\n").replaceAll("\u00a0", " ");
  const document = parseDocument(plain, { lineCounter, merge: true, prettyErrors: false });
  const errorOn = (offset: number, message: string): SetupError =>
    new SetupError(`${name}, line ${lineCounter.linePos(offset).line}: ${message}`);

  const offsetOf = (path: Path): number => {
    if (path.length === 0) return 0;
    const parent = document.getIn(path.slice(0, -1), true);
    const node = isMap(parent)
      ? parent.items.find(({ key }) => isScalar(key) && String(key.value) === path.at(-1))?.key
      : document.getIn(path, true);
    return (isNode(node) ? node.range?.[0] : undefined) ?? offsetOf(path.slice(0, -1));
  };
  const errorAt = (path: Path, message: string): SetupError => errorOn(offsetOf(path), message);

  const [syntax] = document.errors;
  if (syntax && /^\uFEFF?\s*```/.test(plain)) throw errorOn(0, "This is a Markdown fence. Remove the ``` lines.");
  if (syntax) throw errorOn(syntax.pos[0], `This is not valid YAML (${syntax.message}). Mend that line.`);

  // A variable is text, and YAML would read 3.10 as 3.1.
  const env = document.get("env");
  for (const { value } of isMap(env) ? env.items : []) {
    if (isScalar(value) && typeof value.value === "number") value.value = value.source;
  }

  let data: unknown;
  try {
    // A key whose lines were all commented out reads as null, and means the same as no key.
    data = document.toJS({
      reviver: (key, value) => (value === null && !/^\d+$/.test(String(key)) ? undefined : value),
    });
  } catch (error) {
    throw errorOn(0, `${(error as Error).message}. Write the value out in place of the alias.`);
  }
  const parsed = schema.safeParse(data ?? {}, {
    error: ({ code, expected }) =>
      code === "invalid_type" && expected === "array" ? "This takes a list, as in [one, two]." : undefined,
  });
  if (parsed.success) return { value: parsed.data, errorAt };

  const { issues } = parsed.error;
  const { path, message } = innermost(issues.find(({ code }) => code === "unrecognized_keys") ?? issues[0]!);
  throw errorAt(path, path.length > 0 ? `${path.map(String).join(".")}: ${message}` : message);
}
