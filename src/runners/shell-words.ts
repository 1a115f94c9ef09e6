import { parse, quote } from "shell-quote";

/** A word as it was typed, so that its globs and variables survive being run again. */
const TOKEN = /(?:\d?>&\d?|[^\s'"\\;&|]|\\[^]|'[^']*'|"(?:\\[^]|[^"\\])*")+|[;&|\n]/g;

const withoutComments = (script: string): string => script.replaceAll("\\\n", " ").replace(/^[ \t]*#.*/gm, "");

/** The simple commands of a shell script, each as its words. */
export function stepsOf(script: string): string[][] {
  const steps: string[][] = [[]];
  for (const [token] of withoutComments(script).matchAll(TOKEN)) {
    if (/^[;&|\n]$/.test(token)) steps.push([]);
    else steps.at(-1)?.push(token);
  }
  return steps.filter((words) => words.length > 0);
}

/** A word without its quotes. */
export function unquoted(word: string): string {
  if (!/['"\\]/.test(word)) return word;
  try {
    const [first] = parse(word, (name) => `$${name}`);
    return typeof first === "string" ? first : first && "pattern" in first ? first.pattern : word;
  } catch {
    return word;
  }
}

export const quoted = (...words: string[]): string => quote(words);

/** Paths as arguments, which no program takes for options. */
export const asPaths = (files: readonly string[]): string => quote(files.map((file) => `./${file}`));

const OPENS = /^(if|for|while|until|case|\{)$/;
const CLOSES = /^(fi|done|esac|\})$/;
const QUOTED = /\\[^]|'[^']*'|"(?:\\[^]|[^"\\])*"/g;

/** A script cut at `&&`, `;` and line ends. Pipes, `!`, brackets, loops and lists with `||` stay whole, as typed. */
export function partsOf(script: string): string[] {
  const text = `${withoutComments(script)}\n`;
  const parts: string[] = [];
  let cuts = [0];
  let [depth, inBackticks, hasOr, previous] = [0, false, false, ";"];
  for (const { 0: token, index } of text.matchAll(new RegExp(`&&|\\|\\||${TOKEN.source}`, "g"))) {
    const bare = token.replace(QUOTED, "");
    const times = (sign: string): number => bare.split(sign).length - 1;
    if (/^([;&|\n]+|then|do|else)$/.test(previous)) depth += Number(OPENS.test(token)) - Number(CLOSES.test(token));
    depth = Math.max(0, depth + times("(") - times(")"));
    if (times("`") % 2) inBackticks = !inBackticks;
    const continues = token === "\n" && /^(&&|\|\|?)$/.test(previous);
    if (!continues) previous = token;
    if (depth > 0 || inBackticks || continues) continue;
    if (token === "||") hasOr = true;
    if (token === "&&") cuts.push(index + 2);
    if (token !== ";" && token !== "\n") continue;
    const starts = hasOr ? cuts.slice(0, 1) : cuts;
    parts.push(...starts.map((from, at) => text.slice(from, (starts[at + 1] ?? index + 2) - 2).trim()));
    [cuts, hasOr] = [[index + 1], false];
  }
  return [...parts, text.slice(cuts[0]).trim()].filter(Boolean);
}

/** Whether a command only sets the folder or the variables of those after it. */
export const setsScene = (part: string): boolean =>
  stepsOf(part).length === 1 && /^(cd|export|unset|set|source|\.|umask|ulimit) |^\w+=\S*$/.test(part);

/** In single quotes, which people read more easily than backslashes. */
export const asOneWord = (text: string): string => `'${text.replaceAll("'", `'\\''`)}'`;

/** A command for `dir`, as it is run from the root. */
export const inFolder = (dir: string, command: string): string =>
  dir === "." ? command : `(cd ${quoted(dir.startsWith("-") ? `./${dir}` : dir)} && ${command})`;
