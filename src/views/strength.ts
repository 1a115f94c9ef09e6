// What the strength floor found that stops nothing.
import { SURVIVOR } from "../floors/strength/code-findings.js";
import type { LineDiff } from "../floors/strength/facts.js";
import type { Failure } from "../pipeline/record/results.js";
import type { State } from "../pipeline/replay/state.js";
import { fenced, inline } from "../text/markdown.js";
import { clip, oneLine } from "../text/plain.js";

const MAX_ON_PULL_REQUEST = 20;
const MEANING =
  "Every test on the branch still passes with each of these changes. That is a missing test, or code that makes no difference.";

/** A mutant that no test noticed. Its line counts in `commit`. */
export interface Survivor extends LineDiff {
  path: string;
  line: number;
  commit: string;
}

/** The floors' remarks on what has landed, each with the commit that it is about. */
export const remarksIn = ({ landings, assembled, assembledRemarks = [] }: State): (Failure & { commit: string })[] => [
  ...landings.flatMap(({ rounds }) =>
    rounds.flatMap(({ commit, remarks = [] }) => remarks.map((each) => ({ ...each, commit }))),
  ),
  ...(assembled ? assembledRemarks.map((each) => ({ ...each, commit: assembled })) : []),
];

export function survivorsIn(state: State): Survivor[] {
  const all = remarksIn(state).flatMap(({ code, path, line, diff, commit }) =>
    code === SURVIVOR && path && line && diff ? { path, line, ...diff, commit } : [],
  );
  return [...new Map(all.map((each) => [`${each.path} ${each.line} ${each.after}`, each])).values()];
}

/** By a scenario's id, what shows that its test can fail. */
export const testStrengthIn = (state: State): Map<string, string> =>
  new Map(remarksIn(state).flatMap(({ scenario, message }) => (scenario ? [[scenario, message] as const] : [])));

const diffOf = ({ before, after }: LineDiff): string => `- ${oneLine(before)}\n+ ${oneLine(after)}`;

export const survivorsForTerminal = (survivors: readonly Omit<Survivor, "commit">[]): string | false =>
  survivors.length > 0 &&
  [
    MEANING,
    ...survivors.map((each) => `${oneLine(each.path)}:${each.line}\n${diffOf(each).replace(/^/gm, "  ")}`),
  ].join("\n");

export function survivorsInMarkdown(survivors: readonly Survivor[], repositoryUrl: string): string | false {
  const shown = survivors.slice(0, MAX_ON_PULL_REQUEST).map((each) => {
    const { path, line, commit } = each;
    const place = inline(`${clip(path, 100)}:${line}`);
    const isPlain = /^[\w./-]{1,200}$/.test(path);
    return `${isPlain ? `[${place}](${repositoryUrl}/blob/${commit}/${path}#L${line})` : place}\n\n${fenced(diffOf(each), "diff")}`;
  });
  const more =
    survivors.length > shown.length ? [`\`slicegate status\` shows ${survivors.length - shown.length} more.`] : [];
  return shown.length > 0 && ["## Changes that no test notices", MEANING, ...shown, ...more].join("\n\n");
}
