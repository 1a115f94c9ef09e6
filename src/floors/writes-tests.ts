import { placeOf } from "../runners/identity.js";
import { failing, type Diff, type DiffFloor } from "./types.js";

const ASKS_FOR_SKIPS = /\b(skip|pending|todo|xfail|ignore|disabled)/i;

export const testFilesIn = ({ locks }: Diff): string[] =>
  locks.filter(({ role, change }) => role === "test" && change !== "removed").map(({ path }) => path);

/** The part of the red floor that needs no run. */
export const writesTests: DiffFloor = ({ order, work, units }, diff) => {
  if (order.duty !== "tests") return [];
  if (work.tests === "red" && testFilesIn(diff).length === 0)
    return failing("red", ["No test file was added or changed."]);
  const before = new Set(diff.declaredBefore.map(placeOf));
  const added = diff.declared.filter((test) => !before.has(placeOf(test)));
  const onlySkips = !work.code && added.length > 0 && added.every(({ skipped }) => skipped);
  const isAsked = units.some(({ text }) => ASKS_FOR_SKIPS.test(text));
  return failing("red", onlySkips && !isAsked ? ["Every test that was added is skipped."] : []);
};
