import { memoised } from "../cache.js";
import { blindTests } from "./blind-tests.js";
import { contract } from "./contract/index.js";
import { green } from "./green/index.js";
import { lock } from "./lock/index.js";
import { red } from "./red/index.js";
import { review } from "./review.js";
import { scenarios } from "./scenarios/index.js";
import { scope } from "./scope.js";
import { strength } from "./strength/index.js";
import { stopsWork, type Change, type Floor, type FloorFinding, type Results, type RunRequest } from "./types.js";

/** In order: each is judged only once those before it hold. Review runs beside them, and delivery after the merge. */
const floors: Floor[] = [scope, lock, red, contract, green, scenarios, blindTests, strength];

const NO_RESULTS: Results = new Map();

export const findingsOf = (floor: Floor, change: Change, results: Results): FloorFinding[] =>
  floor.judge(change, results).map((finding) => ({ floor: floor.name, ...finding }));

export const statusOfFloor = (name: string): Floor["status"] | undefined =>
  [...floors, review].find((floor) => floor.name === name)?.status;

/** What stops the change before anything is run. The build job looks at this too, to spare a round. */
export const faultsInTrees = memoised((change: Change): FloorFinding[] =>
  floors.flatMap((floor) => findingsOf(floor, change, NO_RESULTS)).filter(stopsWork),
);

/** The findings so far, and the runs that are still due. While any is due, the change is not proved. */
export function applyFloors(change: Change, results: Results): { findings: FloorFinding[]; due: RunRequest[] } {
  const findings = [...faultsInTrees(change)];
  for (const floor of findings.length > 0 ? [] : floors) {
    const due = floor.runs?.(change, results).filter(({ name }) => !results.has(name)) ?? [];
    if (due.length > 0) return { findings, due };
    findings.push(...findingsOf(floor, change, results));
    if (findings.some(stopsWork)) break;
  }
  return { findings, due: [] };
}
