import { parseDocument, visit } from "yaml";

export const QUEUE = /^(jobs\.[^.]+\.)?concurrency\.queue$/;
export const CACHE_MODE = /^(jobs\.[^.]+\.)?cache-mode$/;
export const COPILOT_PERMISSION = /^(jobs\.[^.]+\.)?permissions\.copilot-requests$/;

/**
 * Rewrites the forms that are newer than a tool: `uses: $/PATH` becomes `locate(PATH)`, and the keys at the places in
 * `drop` go. All else stays on its line, so that the tool's messages point at the real file.
 */
export function toOlderSyntax(text, { locate = (path) => `$/${path}`, drop }) {
  const edits = [];
  visit(parseDocument(text), {
    Pair(_, { key, value }, ancestors) {
      const place = [...ancestors.filter((node) => node.key).map((pair) => pair.key.value), key.value].join(".");
      if (key.value === "uses" && String(value?.value).startsWith("$/")) {
        edits.push([value.range[0], value.range[1], locate(value.value.slice(2))]);
      } else if (drop.some((pattern) => pattern.test(place))) {
        const comma = /^ *,/.exec(text.slice(value.range[1]))?.[0] ?? "";
        const alone = ancestors.at(-1).items.length === 1 && !ancestors.at(-1).flow;
        edits.push([key.range[0], value.range[1] + comma.length, alone ? "{}" : ""]);
      }
    },
  });
  return edits.reduceRight((result, [start, end, put]) => result.slice(0, start) + put + result.slice(end), text);
}
