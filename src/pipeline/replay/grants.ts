import { covers } from "../../paths/globs.js";
import type { Grants, Unit } from "../../plan/types.js";
import { oneLine } from "../../text/plain.js";
import type { Failure } from "../record/results.js";
import { unitsOf, type Lane, type State } from "./state.js";

const QUOTED = /"((?:\\.|[^"\\])*)"|`([^`]+)`|“([^”]+)”/g;

/** What the plan's fields grant these units, and what people have allowed. Nothing else grants anything. */
export function grantsOf({ allowed }: State, units: readonly Unit[]): Grants {
  return {
    paths: [...units.flatMap(({ grants }) => grants.paths), ...allowed],
    retires: [...units.flatMap(({ grants }) => grants.retires), ...allowed],
  };
}

/** The planned files that a person's push removed, and that nobody has allowed to go. */
export const filesToPutBack = ({ allowed }: State, { removes = [] }: Lane): string[] =>
  removes.filter((path) => !allowed.some((name) => name === path || covers(name, path)));

/** The paths or titles that the text of an `allow` names: each that its first line quotes, or else that whole line. */
export function namedIn(text: string): string[] {
  const line = text.trim().split("\n")[0]!.trim();
  const quoted = Array.from(
    line.matchAll(QUOTED),
    ([, plain, code, curly]) => plain?.replace(/\\(.)/g, "$1") ?? code ?? curly!,
  );
  const names = /^["`“]/.test(line) && quoted.length > 0 ? quoted : [line];
  return names.map((name) => name.trim().replace(/^\.\//, "")).filter(Boolean);
}

/** The text that `namedIn` reads as these. */
export const allowText = (names: readonly string[]): string =>
  names.map((name) => `"${oneLine(name).replace(/["\\]/g, "\\$&")}"`).join(", ");

/**
 * What to ask a person for, where nothing else is wrong with the work. The agent is sent back once first, unless the
 * plan's prose seemed to ask for the same. `earlier` is what it was told before.
 */
export function grantsToAskFor(
  state: State,
  lane: Lane,
  failures: readonly Failure[],
  earlier: readonly Failure[],
): string[] {
  const suggested = unitsOf(state, lane.work).flatMap(({ suggestedGrants }) => suggestedGrants);
  const insistedOn = new Set(earlier.flatMap(({ allow = [] }) => allow));
  const isTimeToAsk = (name: string, path = ""): boolean =>
    insistedOn.has(name) || suggested.some((each) => covers(each, path) || name.split(" > ").includes(each));
  const mayAsk = failures.every(({ allow, path }) =>
    allow?.every((name) => isTimeToAsk(name, path) && !lane.denied.includes(name)),
  );
  return mayAsk ? [...new Set(failures.flatMap(({ allow = [] }) => allow))] : [];
}
