/**
 * A pattern for any of the alternatives, in any letter case. Latin words match whole;
 * Chinese, Japanese and Korean ones match anywhere, since those scripts do not set words apart.
 */
export const anyOf = (...alternatives: string[]): RegExp =>
  new RegExp(`${EDGE}(?:${alternatives.join("|")})${EDGE}`, "i");

/** The same, at the start of the text. */
export const startsWith = (...alternatives: string[]): RegExp =>
  new RegExp(`^(?:${alternatives.join("|")})${EDGE}`, "i");

/** The same, as all of the text. */
export const exactly = (...alternatives: string[]): RegExp => new RegExp(`^(?:${alternatives.join("|")})$`, "i");

// Not between two Latin letters. Unicode property classes would do, but each takes a millisecond to compile.
const EDGE = "(?:(?<![\\wÀ-ž])|(?![\\wÀ-ž]))";

/** A heading without its closing colon or remark, as in "Steps (by file):". */
export const withoutRemark = (name: string): string => name.replace(/(?<=\S) ?[(（].*|[:：]$/s, "");

/** A title without its remarks in brackets, and its closing marks. */
export const withoutBrackets = (title: string): string => title.replace(/ ?[(（][^()（）]*[)）]|[ ✅。.]{1,8}$/g, "");

/** What stands in backticks is a name or a command, so its words say nothing of the sentence. */
export const withoutCode = (text: string): string => text.replace(/`[^`]*`/g, "");

/** A path as Markdown spells it, `src/my\_cart.py`, or as Windows does, `src\__init__.py`. */
export function withoutBackslashes(path: string): string {
  const isWindows = !path.includes("/") && /\\(?!_)|\\__/.test(path);
  return (isWindows ? path : path.replaceAll("\\_", "_")).replaceAll("\\", "/");
}

export const unique = <T>(items: Iterable<T>): T[] => [...new Set(items)];
