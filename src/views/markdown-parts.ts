import { titleOf } from "../runners/identity.js";
import { fenced, inline, markdownTable } from "../text/markdown.js";
import { clip, short, some } from "../text/plain.js";
import type { Picture } from "./picture.js";

/** GitHub takes 65,536 characters. */
export const MAX_BODY_CHARS = 60_000;

export const commitLink = (repositoryUrl: string, commit: string): string =>
  `[\`${short(commit)}\`](${repositoryUrl}/commit/${commit})`;

/** A message that may quote an agent or a test: its first line as inert text with its code spans, the rest in a fence. */
export function prose(message: string): string {
  const [first = "", ...rest] = clip(message, 8000).split("\n");
  const line = first.split(/(`[^`]+`)/).map((part, index) => (index % 2 ? part : part.replace(/\S(.*\S)?/, inline)));
  return [line.join(""), ...(rest.length > 0 ? [fenced(rest.join("\n"), "text")] : [])].join("\n\n");
}

/** As many of the lines as fit in `most` characters, and a word on the rest. */
export function fitted(text: string, most: number): string {
  if (text.length <= most) return text;
  const kept = text.slice(0, text.lastIndexOf("\n", most));
  return `${kept}\n\n${text.slice(kept.length + 1).split("\n").length} more lines do not fit here. \`slicegate status\` shows them all.`;
}

export function scenarioTable({ scenarios, state }: Picture): string {
  const rows = scenarios.map(({ scenario, tests, result }) => [
    inline(clip(scenario.name, 160)) + (scenario.drafted ? " *(drafted)*" : ""),
    String(scenario.unit ?? ""),
    inline(clip(scenario.command ?? some(tests.map(titleOf), 1), 160)),
    {
      passed: "✅ passed",
      missing: state.ready ? "❌ no test" : "not yet",
      manual: "⚠️ manual",
      outside: "⚠️ outside this plan",
    }[result],
  ]);
  return rows.length > 0 ? fitted(markdownTable(["Scenario", "Unit", "Test", "Result"], rows), 18_000) : "";
}

export const paragraphs = (...parts: (string | false | undefined)[]): string => parts.filter(Boolean).join("\n\n");
