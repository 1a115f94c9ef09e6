import type { Failure } from "../pipeline/record/results.js";
import { contract } from "./contract/index.js";
import { lock } from "./lock/index.js";
import { scope } from "./scope.js";
import type { Diff, DiffFloor, Terms } from "./types.js";
import { writesTests } from "./writes-tests.js";

const diffFloors: DiffFloor[] = [scope, lock, writesTests, contract];

export const diffFailures = (terms: Terms, diff: Diff): Failure[] => diffFloors.flatMap((floor) => floor(terms, diff));
