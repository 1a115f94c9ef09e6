import { isMap, parseDocument, visit } from "yaml";

/**
 * Rewrites the forms that are newer than act, actionlint and zizmor: `uses: $/PATH` becomes `locate(PATH)`, and
 * `queue` and `cache-mode` go. All else stays on its line, so that a tool's message points at the real file.
 */
export function toOlderSyntax(text, locate, drop = ["queue", "cache-mode"]) {
  const edits = [];
  visit(parseDocument(text), {
    Pair(_, { key, value }, ancestors) {
      const keys = ancestors.filter((node) => node.key).map((pair) => pair.key.value);
      const place = [...keys, key.value].join(".");
      if (key.value === "uses" && String(value?.value).startsWith("$/")) {
        edits.push([value.range[0], value.range[1], locate(value.value.slice(2))]);
      } else if (drop.includes(key.value) && DROPPED[key.value].test(place) && isMap(ancestors.at(-1))) {
        const comma = /^\s*,/.exec(text.slice(value.range[1]))?.[0] ?? "";
        edits.push([key.range[0], value.range[1] + comma.length, ""]);
      }
    },
  });
  return edits.reduceRight((result, [start, end, put]) => result.slice(0, start) + put + result.slice(end), text);
}

const DROPPED = {
  queue: /^(jobs\.[^.]+\.)?concurrency\.queue$/,
  "cache-mode": /^(jobs\.[^.]+\.)?cache-mode$/,
};
