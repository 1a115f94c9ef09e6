import { oneLine } from "./plain.js";

const BREAK = "\u200b";

/** Text from a user or an agent as one inert line: no markup, mention, link to an issue or table cell of its own. */
export function inline(text: string): string {
  return oneLine(text)
    .replace(/[\\`*_[\]<>|~&$!]|^[-+=]/g, "\\$&")
    .replace(/^(\d+)([.)])(?= |$)/, "$1\\$2")
    .replace(/[@#]|GH-|:(?=\/\/)|www(?=\.)|\/(?:issues|pull)(?=\/)/gi, `$&${BREAK}`);
}

// A code span has no escapes. So it may hold no cell border, nor a reference that would count in a commit's message.
const CODE_SPAN = /(?<!`)(`(?:(?!#\d|GH-\d|\/(?:issues|pull)\/\d)[^`|])+`)(?!`)/i;

/** As `inline`, but what stands in backticks stays code. */
export const withCode = (text: string): string =>
  oneLine(text)
    .split(CODE_SPAN)
    .map((part, index) => (index % 2 ? part : part.replace(/\S(?:.*\S)?/s, inline)))
    .join("");

/** Text in a fence that nothing inside can close. */
export function fenced(text: string, info = ""): string {
  const longest = (text.match(/`+/g) ?? []).reduce((most, run) => Math.max(most, run.length), 2);
  const fence = "`".repeat(longest + 1);
  return `${fence}${info}\n${text}\n${fence}`;
}

/** Cells are Markdown: pass foreign text through `inline` first. */
export function markdownTable(head: readonly string[], rows: readonly (readonly string[])[]): string {
  return [head, head.map(() => "---"), ...rows].map((cells) => `| ${cells.join(" | ")} |`).join("\n");
}
