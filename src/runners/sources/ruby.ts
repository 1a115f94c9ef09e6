import { posix } from "node:path";
import { isTestPath } from "../../paths/test-paths.js";
import type { Tree } from "../../tree.js";
import { Folder, folderOf } from "../folder.js";
import { HOLE } from "../template.js";
import type { DeclaredTest, LoadCause, LoadFailure } from "../types.js";
import { folded, STUB_ADVICE } from "./language.js";
import { blocksOf, masked, type Block, type Piece } from "./outline.js";

const LEXEMES = new RegExp(
  [
    String.raw`(?<comment>#.*|^=begin\b[^]*?(?:^=end\b.*|(?![^]))|^__END__$[^]*|\n(?<=<<[~-]?["']?(?<tag>[A-Z_]{1,40})\b[^\n]{0,200}\n)[^]*?(?:^[ \t]*\k<tag>$|(?![^])))`,
    String.raw`"(?:\\[^]|#\{(?:[^{}\n]|\{[^{}\n]{0,200}\}){0,300}\}|[^"\\])*"?`,
    String.raw`'(?:\\[^]|[^'\\])*'?`,
    String.raw`(?<![\w)\]])%[qQwWirx]?(?:\{(?:[^{}]|\{[^{}]*\})*\}?|\[(?:[^[\]]|\[[^[\]]*\])*\]?|\((?:[^()]|\([^()]*\))*\)?|(?<mark>[|!/]).*?\k<mark>)`,
    String.raw`/(?<=(?:[(,=~[{|&!>:] ?|^[ \t]{0,80}|\w (?=/\S))/)(?:\\.|[^/\\\n])*/`,
    String.raw`\$['"]|(?<=[ (])\?['"#()[\]]`,
  ].join("|"),
  "gm",
);
const GROUP = /^(?:RSpec\.)?([xf]?(?:describe|context|feature))\b(?!\s*[=.])/;
const EXAMPLE = /^([xf]?(?:it|specify|example|scenario)|it_behaves_like|test)(?=[ (]\s*[^\s=.]|\s*\{)/;

interface Scope {
  suite: string[];
  skipped: boolean;
  /** Directly in a group or a class, and not in a loop or a method. */
  open: boolean;
}

export function testsIn(file: string, text: string): DeclaredTest[] {
  const visit = (blocks: Block[], scope: Scope): DeclaredTest[] =>
    blocks.flatMap((block) => {
      const { head, children } = block;
      const { suite } = scope;
      const call = GROUP.exec(head.code) ?? EXAMPLE.exec(head.code);
      const skipped =
        scope.skipped ||
        Boolean(call?.[1]?.startsWith("x")) ||
        /,\s*(:(skip|pending)\b|(skip|pending):\s*(true|"))/.test(head.code);
      const test = (name: string, empty = false): DeclaredTest[] => {
        const stops = /^(skip|pending)\b(?!.*\b(if|unless)\b)/.test(children[0]?.head.code ?? "");
        const dynamic = [...suite, name].some((part) => part.includes(HOLE));
        return [
          {
            file,
            suite,
            name,
            dynamic,
            skipped: skipped || stops || empty,
            source: folded(text.slice(block.from, block.to)),
          },
        ];
      };
      const [, keyword, named = ""] = /^(class|module|def)\s+([\p{L}\p{N}_:?!]+)/u.exec(head.code) ?? [];
      if (keyword === "def") return named.startsWith("test_") && scope.open ? test(named) : [];
      if (keyword) return visit(children, { suite: [...suite, named], skipped, open: keyword === "class" });
      if (/^(RSpec\.)?shared_/.test(head.code)) return [];
      if (!call) return visit(children, scope);
      const title = titleOf(head, call[0].length);
      // A module around a group is no part of its name, unless it completes the constant that is described.
      const path = scope.open ? [...suite, title] : [suite.length > 0 && /^[A-Z]/.test(title) ? HOLE + title : title];
      if (GROUP.test(head.code)) return visit(children, { suite: path, skipped, open: true });
      if (!scope.open) return [];
      // In JUnit XML, each shared example's own title follows in the same name.
      if (call[1] === "it_behaves_like") return test(`behaves like ${title} ${HOLE}`);
      return test(call[1] === "test" ? `test_${title.replace(/\s+/g, "_")}` : title, !/\bdo\b|\{/.test(head.code));
    });
  const blocks = isTestPath(file) ? blocksOf(masked(text, LEXEMES), /[()[\]]/) : undefined;
  return visit(blocks ?? [], { suite: [], skipped: false, open: false });
}

/** The strings and the constant that follow `describe` or `it`. */
function titleOf({ text, code }: Piece, from: number): string {
  const found = /^[ (]\s*(?:(" *")|(?:::)?([A-Z][\w:]*)(?=\s*(?:[,){]|do\b)))(?:\s*,\s*(" *"))?/d.exec(
    code.slice(from),
  );
  if (!found) return HOLE;
  const literal = (group: number): string[] => {
    const [start, end] = found.indices?.[group] ?? [];
    if (start === undefined || end === undefined) return [];
    const raw = text.slice(from + start, from + end);
    if (!/^["']/.test(raw)) return [HOLE];
    const inner = raw.slice(1, -1);
    return [
      raw.startsWith("'")
        ? inner.replace(/\\(['\\])/g, "$1")
        : inner.replace(/#\{[^}]*\}|\\[a-z]/g, HOLE).replace(/\\(.)/g, "$1"),
    ];
  };
  return [...literal(1), ...(found[2] ? [found[2]] : []), ...literal(3)].join(" ");
}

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
  if (!feature) return { missing: [] };

  const here = folderOf(tree, path);
  const project = (await here.nearest("Gemfile", "Rakefile", "lib")) ?? new Folder(tree, ".");
  const missing: string[] = [];
  for (const [, relative, name = ""] of ((await tree.read(path)) ?? "").matchAll(
    /^[ \t]*require(_relative)?[ (]+["']([^"'\n]+)["']/gm,
  )) {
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
