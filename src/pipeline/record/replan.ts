import { isDeepStrictEqual } from "node:util";
import { CHECKBOX } from "../../plan/markdown/lines.js";
import type { Unit } from "../../plan/types.js";
import { digestOf } from "../../text/digest.js";
import { stagesOf } from "../config/manifest.js";
import { builtInStages, type Stage } from "../config/stage.js";
import { unitsOf, type State } from "../replay/state.js";
import type { Approved, Rules } from "./approved.js";
import type { IssueRecord, Kept } from "./record.js";

/** Equal as the record stores them, where an undefined key is an absent one. */
export const same = (a: unknown, b: unknown): boolean =>
  isDeepStrictEqual(JSON.parse(JSON.stringify([a])), JSON.parse(JSON.stringify([b])));

const MARK = String.raw`(?:${CHECKBOX}(?![([])|[✅✔✓☑☐☒⬜🔲⏳🔄🚧]\uFE0F?)`;
// A mark counts at the start of an item, a heading or a table cell, or at the end of a line. `list[x]` is not one.
const PROGRESS = new RegExp(
  String.raw`(?<=^[ \t>]{0,40}(?:[-*+•–—]|\d{1,9}[.)]|#{1,6}) {1,4}|\| )${MARK} ?| (?!\[)${MARK}$`,
  "gmu",
);

/** Ticking a box changes nothing that was approved. Line ends are made alike when a document is frozen. */
const withoutProgress = (text: string): string => text.replace(PROGRESS, "");

const sameText = (one?: { text: string }, other?: { text: string }): boolean =>
  (one && withoutProgress(one.text)) === (other && withoutProgress(other.text));

const ONLY_DEPENDENCIES = /^\W*Depends on:(?:[^.;|·]|\.\d)*\.?$/i;

/** What a unit says, without its number and its dependencies. In "Wait 30 seconds", the first number is the title's. */
const contentOf = ({ title, text, kind }: Unit): string =>
  digestOf([
    kind,
    title.match(/\d+/g),
    withoutProgress(text)
      .trim()
      .replace(/^(.*?)\d+/, "$1")
      .split("\n")
      .filter((line) => line.trim() && !ONLY_DEPENDENCIES.test(line)),
  ]);

export const sameDocuments = (state: State, { spec, plan, requirement }: Approved): boolean =>
  (spec ? sameText(spec, state.spec) : !state.approved.spec) &&
  (plan ? sameText(plan, state.plan) : !state.approved.plan) &&
  (spec && plan ? true : requirement === state.approved.requirement);

const unitStagesOf = ({ manifest }: Approved): Stage[] =>
  manifest.steps.flatMap(stagesOf).filter(({ scope }) => scope === "unit");

/** Whether a unit now has to pass a stage of the repository's own that those already built never met. */
const gainsStage = (before: Approved, approved: Approved): boolean =>
  unitStagesOf(approved).some(
    (stage) => !Object.hasOwn(builtInStages, stage.name) && !unitStagesOf(before).some((old) => same(old, stage)),
  );

/** Whether what was proved under `before` still holds. Taking out `checks: []` adds checks that no commit has passed. */
export const keepsProofs = (before: Rules, after: Rules): boolean =>
  same(before.testing, after.testing) && (!before.noChecks || after.noChecks === true);

/** What stays proved when `approved` takes the place of what is frozen. */
export function keptBy(state: State, approved: Approved): Kept | undefined {
  const before = state.approved;
  const testedAlike = keepsProofs(before.rules, approved.rules) && before.target === approved.target;
  if (!testedAlike || before.repository !== approved.repository || !state.suites.has(state.base)) return undefined;
  if (sameDocuments(state, approved) && same(before.manifest, approved.manifest)) return "all";
  if (gainsStage(before, approved)) return undefined;

  const candidates = new Map<string, number[]>();
  for (const unit of approved.plan?.reading.units ?? []) {
    candidates.set(contentOf(unit), [...(candidates.get(contentOf(unit)) ?? []), unit.position]);
  }
  const stated = new Map(approved.spec?.reading.scenarios.map((scenario) => [scenario.id, scenario]));
  const positions = new Map<number, number>();
  let landings = 0;

  // Each landing was proved on top of those before it, so the first that must go takes the rest with it.
  for (const { work, head, base, scenarios } of state.landings) {
    if (head === base) break;
    const scenariosHold = scenarios.every(({ id, name, detail, drafted }) =>
      drafted
        ? sameText(approved.spec, state.spec)
        : same([name, detail], [stated.get(id)?.name, stated.get(id)?.detail]),
    );
    const pairs = unitsOf(state, work).map((unit): [number, number | undefined] => [
      unit.position,
      positions.get(unit.position) ?? candidates.get(contentOf(unit))?.shift(),
    ]);
    if (!scenariosHold || pairs.some(([, position]) => position === undefined)) break;
    for (const [old, position] of pairs) positions.set(old, position!);
    landings++;
  }
  return landings > 0 ? { landings, positions: [...positions] } : undefined;
}

/** The `fix` requests that are not done, or whose work a replan that keeps only `kept` takes off the branch. */
export function requestsLeft({ entries }: IssueRecord, state: State, kept?: Kept): string[] {
  if (kept === "all") return [];
  const undone = [...state.landings.slice(kept?.landings ?? 0), ...state.lanes.values()];
  const begun = undone.flatMap(({ cause, work }) => (cause === "fix" ? (work.request ?? []) : []));
  const guidance = entries.flatMap((entry) =>
    entry.type === "command" && entry.command === "fix" && state.lanes.has(entry.lane ?? "") ? entry.text : [],
  );
  return [...new Set([...begun, ...guidance, ...state.requests])];
}
