import { parse, quote } from "shell-quote";

/** A word as it was typed, so that its globs and variables survive being run again. */
const TOKEN = /(?:\d?>&\d?|[^\s'"\\;&|]|\\[^]|'[^']*'|"(?:\\[^]|[^"\\])*")+|[;&|\n]/g;

/** The simple commands of a shell script, each as its words. */
export function stepsOf(script: string): string[][] {
  const steps: string[][] = [[]];
  for (const [token] of script
    .replaceAll("\\\n", " ")
    .replace(/^[ \t]*#.*/gm, "")
    .matchAll(TOKEN)) {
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
