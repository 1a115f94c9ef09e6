import { posix } from "node:path";
import { isAlwaysProtected } from "../../paths/protected.js";
import { isTestPath } from "../../paths/test-paths.js";
import { withoutBackslashes } from "../words.js";

export interface Mention {
  path: string;
  /** The text between the path before and this one, and from this one to the next. */
  before: string;
  after: string;
}

const SOURCE =
  "[cm]?[jt]sx?|pyi?|rb|go|rs|java|kts?|swift|dart|cs|php|exs?|scala|c|h|cc|cpp|hpp|lua|zig|vue|svelte|astro|erb|html?|s?css|sql|prisma|proto|graphql|sh|ps1|rake|tf|tt|sol|gd|hs|clj|jl|erl|razor|cshtml|xaml|nix|ino|less|twig|hbs|ejs|haml|slim|groovy|purs|elm|psm1|bash";
const DOCS = "mdx?|rst|adoc|txt";
const OTHER =
  "jsonc?|ya?ml|toml|xml|ini|cfg|conf|lock|gradle|properties|csproj|gemspec|mod|sum|csv|svg|png|snap|feature|example|plist";
const FILE_NAME = new RegExp(
  `(?:[^/.]\\.(?:${SOURCE}|${DOCS}|${OTHER})|(?:^|/)(?:(?:Make|Docker|Gem|Rake|Proc|Just)file|LICENSE|CODEOWNERS|\\.(?:\\w+(?:ignore|rc)|env|editorconfig|gitattributes)))$`,
  "i",
);
const SOURCE_FILE = new RegExp(`\\.(?:${SOURCE})$`, "i");
const DOCS_FILE = new RegExp(`\\.(?:${DOCS})$|^docs?/`, "i");
const PATH_REST = "[\\w.~$@/\\\\<>{}*[\\]:#+À-ž-]*";
// A folder in round brackets, as in `app/(shop)/page.tsx`, is part of a bare path.
const BARE = `[\\w.~$@/\\\\<{*]${PATH_REST}(?:(?<=/)\\([\\w.-]{1,40}\\)(?=/)${PATH_REST}){0,4}`;
const TOKEN = new RegExp(`\`([^\`]+)\`|\\[([^\\][]{1,300})\\]\\([^()\\s]{0,300}\\)|${BARE}`, "g");

/** Without a line range or symbol after it, and from the repository's root. */
function barePath(token: string): string {
  const path = token
    .trim()
    .replace(/(?:::[\w:[\]-]+|:~?L?\d[\d,+ L~–-]{0,40}|#L\d[\dL-]{0,20}|:[a-z_]\w+(?:\(\))?)?[.:]{0,3}$/i, "");
  return withoutBackslashes(path).replace(/^\.\/|^\/(?=(?:src|lib|tests?|docs|packages|\.github)\/)/, "");
}

function pathOf(token: string, quoted: boolean): string | undefined {
  if (token.length > 300 || token.includes("://")) return undefined;
  const path = barePath(token);
  if (/[\s"'=|;]|^[@-]|^[\w.-]+\.(?:com|org|net|io|dev|cc|in)\//.test(path) || !/\w/.test(path)) return undefined;
  if (FILE_NAME.test(path))
    return quoted || !/^(?:node|next|nuxt|vue|react|express|three|chart|d3|nest)\.js$/i.test(path) ? path : undefined;
  // Without a file name, "/api/users" is a route and an unquoted "read/write" is prose.
  if (!path.includes("/") || /^\/(?!(?:etc|usr|var|opt|home|Users|tmp)\/)/.test(path)) return undefined;
  return quoted || /\/$|\/\*|\.\w{1,10}$|^(?:\.\w|~\/|(?:src|app|lib|tests?|docs|bin|packages)\/)/.test(path)
    ? path
    : undefined;
}

/** An entry in a field's list. There a code span such as `.cursorrules` or `docs/my notes.md` is a path too. */
export function listedPath(token: string, quoted: boolean): string | undefined {
  const path = barePath(token);
  const looksLikePath = /^(?:[\w.*-]*[.*][\w*-]+|[\w.-]+\/[^"'=|;:]+\.\w+)$/.test(path);
  return pathOf(token, quoted) ?? (quoted && looksLikePath ? path : undefined);
}

export function mentionsIn(text: string): Mention[] {
  const mentions: Mention[] = [];
  let from = 0;
  for (const { 0: token, 1: code, 2: link, index } of text.matchAll(TOKEN)) {
    const inner = code ?? link?.replaceAll("`", "");
    const path = /[./\\]|file|LICENSE|CODEOWNERS/.test(token) ? pathOf(inner ?? token, inner !== undefined) : undefined;
    if (!path) continue;
    const before = text.slice(from, index);
    if (mentions.length > 0) mentions.at(-1)!.after = before;
    from = index + token.length;
    mentions.push({ path, before, after: "" });
  }
  if (mentions.length > 0) mentions.at(-1)!.after = text.slice(from);
  return mentions;
}

export const pathsIn = (text: string): string[] => mentionsIn(text).map(({ path }) => path);

/** Those in the first 400 characters, which bounds the time that a huge statement takes. */
export const openingPaths = (text: string): string[] => pathsIn(text.slice(0, 400));

/** A file's name without its folder and extensions. */
export const stemOf = (path: string): string => path.slice(path.lastIndexOf("/") + 1).split(".", 1)[0]!;

/** One file, with no glob, placeholder, ellipsis or timestamp still to be filled in. */
export const isExact = (path: string): boolean =>
  !/[*?{}<>$…,]|\.\.|\/$|YYYY|XX|NNN|(?:^|\/)(?:path\/to|your|my_?app)[/_-]|\[(?:\w+[ -]|name|feature|date|entity|service|file|location)/.test(
    path,
  ) &&
  !/timestamp|xxx|yyyymm|(?:migrat|versions).*\/(?:\d{8}|[\da-f]{4,12}_|\w*0{3}[xn]_)|(?:^|\/)\.env(?:\.local)?$/i.test(
    path,
  ) &&
  /\.\w+$|file$|LICENSE$/.test(path);

export const isOutside = (path: string): boolean => /^(?:[/~]|\$\{?HOME|[a-z]:\/|\.\.\/)/i.test(posix.normalize(path));

/** Plans often reach their own repository by its path on the author's machine, or from the plan's folder. */
export const mayBeInside = (path: string): boolean =>
  isOutside(path) &&
  !/^(?:(?:~|\$\{?HOME\}?|\/(?:home|Users)\/[^/]+)\/(?:\.|Library\/)|\/(?:etc|usr)\/|\.\.\/(?!\.\.|src\/|lib\/|tests?\/|docs\/)[^/]+\/)/.test(
    path,
  );

/** Whether only a person may change it. */
export const isOffLimits = (path: string): boolean => isOutside(path) || isAlwaysProtected(path);

/** A fixture or helper of tests, which holds none itself. */
export const isTestSupport = (path: string): boolean =>
  /(?:^|\/)(?:fixtures|mocks|helpers|support|tests?\/utils)\/(?!.*[._-](?:test|spec)\.|.*test_)|(?:set.?up|conftest)\.\w+$/i.test(
    path,
  );

export const isDocsPath = (path: string): boolean => DOCS_FILE.test(path);

export const isSourceFile = (path: string): boolean => SOURCE_FILE.test(path) && isSourcePath(path);

/** Product code, or a folder that may hold some. */
export const isSourcePath = (path: string): boolean =>
  !isTestPath(path) &&
  !isDocsPath(path) &&
  !/\.config\.\w+$|\.gradle\.kts$|^\.github\//.test(path) &&
  (SOURCE_FILE.test(path) || !FILE_NAME.test(path));
