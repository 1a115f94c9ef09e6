import { posix } from "node:path";
import { SCRIPT } from "../../paths/code-paths.js";
import { isTestPath } from "../../paths/test-paths.js";
import { runProcess } from "../../process/run.js";
import { importsOf } from "../../source/declarations.js";
import { boundBy, keyOf, valueOf } from "../../source/languages/javascript.js";
import { readSource, syntaxOf } from "../../source/read.js";
import type { Syntax } from "../../source/syntax.js";
import { clip, oneLine } from "../../text/plain.js";
import type { Tree } from "../../tree.js";
import type { LoadCause, LoadFailure } from "../types.js";
import { STUB_ADVICE } from "./advice.js";
import { resolveModule } from "./javascript-modules.js";
import { OTHER_SHAPE, reshapesCode } from "./reshaped.js";
import { whyUntyped } from "./typescript-errors.js";

const MAX_MODULES = 500;
// Node also calls a missing export a SyntaxError.
const SYNTAX_ERROR = /\bSyntaxError: (?!.*(?:export named|named export)).*/i;
// How esbuild, Vite, SWC and TypeScript speak of one. Their other failures can read alike.
const MAY_BE_SYNTAX =
  /syntax error|failed to parse|parse[ _](error|fail)|transform failed|unexpected token|error TS1\d{3}:/i;
const MISMATCH = /is not (a function|a constructor|iterable)\b|Cannot (read|destructure) propert/;

/** Judged from the source, since some reports say only that the file failed. */
export async function whyUnloaded(
  { path, message }: LoadFailure,
  tree: Tree,
  planned: readonly string[],
): Promise<LoadCause> {
  const syntax = SYNTAX_ERROR.exec(message)?.[0];
  if (syntax) return { other: `${path}, or a file that it imports, has a syntax error: ${syntax}` };
  const missing: string[] = [];
  const modules = new Set<string>();
  const files = new Set([path]);
  for (const file of files) {
    const source = await readSource(file, (await tree.read(file)) ?? "");
    if (!source) continue;
    if (source.root.hasError && MAY_BE_SYNTAX.test(message))
      return { other: `${file} has a syntax error: ${clip(oneLine(message), 500)}` };
    const imports = importsOf(source);
    const isRunByNode = /\.[cm]?js$/.test(file) && imports.some(({ module }) => module === "node:test");
    const rejection = source.root.hasError && isRunByNode ? await rejectionByNode(source.root.fileText) : undefined;
    if (rejection) return { other: `${file} has a syntax error: ${rejection}` };
    if (source.root.part("throw_statement")) return { other: `${file} throws as it loads` };
    for (const { module: specifier, names } of imports) {
      const found = await resolveModule(specifier, file, tree);
      if (
        found === "package" &&
        ["package", "module"].some((kind) => message.includes(`Cannot find ${kind} '${specifier}'`))
      )
        return { other: `the package ${specifier} is not installed` };
      if (found === "package") continue;
      if (found === "unknown")
        return { other: `${file} imports the package ${specifier}, which package.json does not list. ${STUB_ADVICE}` };
      const target = "file" in found ? found.file : found.absent;
      const helper = isTestPath(target) || isTestPath(`${target}.js`);
      if ("absent" in found) {
        if (helper || target.startsWith(".."))
          return { other: `${file} imports ${specifier}, which does not exist and is not project code` };
        missing.push(target);
      } else if (SCRIPT.test(target)) {
        const exported = await exportsOf(target, tree, new Set());
        const absent = names.filter((name) => exported && !exported.has(name));
        if (helper && absent.length > 0)
          return { other: `the test helper ${target} does not export ${absent.join(", ")}` };
        (helper ? files : modules).add(target);
        missing.push(...absent.map((name) => `${name} in ${target}`));
      }
    }
  }
  if (missing.length > 0) return { missing };
  if (modules.size > 0 && MISMATCH.test(message) && (await reshapesCode(tree, planned, SCRIPT)))
    return { missing: [OTHER_SHAPE] };
  const code = message.includes("error TS") ? await textsBehind(modules, tree) : [];
  return (
    whyUntyped(message, code.join("\n")) ?? { missing: await plannedButAbsent([...files, ...modules], tree, planned) }
  );
}

/** The text of some modules and of all the project's own that they lead to, as an index file does. */
async function textsBehind(modules: ReadonlySet<string>, tree: Tree): Promise<string[]> {
  const files = new Set(modules);
  const texts: string[] = [];
  for (const file of files) {
    if (texts.push((await tree.read(file)) ?? "") > MAX_MODULES) break;
    const root = await syntaxOf(file, texts.at(-1) ?? "");
    for (const source of root?.children.flatMap((statement) => statement.child("source") ?? []) ?? []) {
      const found = await resolveModule(valueOf(source), file, tree);
      if (typeof found === "object" && "file" in found) files.add(found.file);
    }
  }
  return texts;
}

/** Node's own JUnit XML says only "test failed", so Node is asked. It parses the text, and runs none of it. */
async function rejectionByNode(text: string): Promise<string | undefined> {
  let rejection: string | undefined;
  for (const type of ["commonjs", "module"]) {
    const argv = [process.execPath, "--check", `--input-type=${type}`];
    const { stderr } = await runProcess({ argv, cwd: "/", input: text, timeoutMs: 30_000 });
    rejection = /^SyntaxError: .*/m.exec(stderr)?.[0];
    if (!rejection) break;
  }
  return rejection;
}

/** The plan's files that do not exist yet and that a string in `files` names, to read, run or re-export them. */
async function plannedButAbsent(files: readonly string[], tree: Tree, planned: readonly string[]): Promise<string[]> {
  const named = new Set<string>();
  for (const file of files) {
    const strings = (await syntaxOf(file, (await tree.read(file)) ?? ""))?.find("string") ?? [];
    for (const value of strings.map((node) => valueOf(node)))
      if (/[./]/.test(value)) named.add(posix.parse(value).name);
  }
  const wanted = planned.filter(
    (path) => /\.\w+$/.test(path) && !isTestPath(path) && named.has(posix.parse(path).name),
  );
  const found = await Promise.all(wanted.map((path) => tree.has(path)));
  return wanted.filter((_, at) => !found[at]);
}

/** Undefined where the names cannot be told without running the module. */
async function exportsOf(file: string, tree: Tree, seen: Set<string>): Promise<Set<string> | undefined> {
  const names = new Set<string>();
  if (seen.has(file)) return names;
  seen.add(file);
  const text = (await tree.read(file)) ?? "";
  const root = await syntaxOf(file, text);
  if (!root) return undefined;
  const statements = root.children.filter(({ type }) => type === "export_statement");
  const isCommonJs = statements.length === 0 && !root.part("import_statement") && /\bexports\b/.test(text);
  if (isCommonJs && /\.\.\.|Object\.assign|exports\s*=\s*require/.test(text)) return undefined;
  // In CommonJS, or where the grammar lost its way, a name may be exported in many ways, but hardly without being written.
  if (isCommonJs || root.hasError) for (const word of ["default", ...text.split(/[^\w$]+/)]) names.add(word);
  for (const statement of statements) {
    for (const name of exportedBy(statement)) names.add(name);
    if (!statement.part("*")) continue;
    const found = await resolveModule(valueOf(statement.child("source")), file, tree);
    const inner = typeof found === "object" && "file" in found ? await exportsOf(found.file, tree, seen) : undefined;
    if (!inner) return undefined;
    for (const name of inner) names.add(name);
  }
  return names;
}

function exportedBy(statement: Syntax): string[] {
  if (statement.part("default") ?? statement.part("=")) return ["default"];
  const outer = statement.child("declaration");
  const declaration = outer?.type === "ambient_declaration" ? outer.children[0] : outer;
  if (declaration)
    return declaration.child("name")
      ? [keyOf(declaration.child("name"))]
      : declaration.children.flatMap((one) => boundBy(one.child("name")));
  return statement.find("export_specifier", "namespace_export").map((one) => keyOf(one.parts.at(-1)));
}
