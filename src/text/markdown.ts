const BREAK = "\u200b";

/** Text from a user or an agent as one inert line: no markup, mention, link to an issue or table cell of its own. */
export function inline(text: string): string {
  return text
    .replace(/[\p{Cc}\s]+/gu, " ")
    .trim()
    .replace(/[\\`*_[\]<>|~&$!]/g, "\\$&")
    .replace(/[@#]|\bGH-|:(?=\/\/)|\bwww(?=\.)/gi, `$&${BREAK}`);
}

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
