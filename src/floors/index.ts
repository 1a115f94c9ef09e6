import type { Failure } from "../pipeline/results.js";
import { contract } from "./contract.js";
import type { Diff, DiffFloor, Terms } from "./evidence.js";
import { lock } from "./lock.js";
import { scope } from "./scope.js";
import { writesTests } from "./writes-tests.js";

const diffFloors: DiffFloor[] = [scope, lock, writesTests, contract];

export const diffFailures = (terms: Terms, diff: Diff): Failure[] => diffFloors.flatMap((floor) => floor(terms, diff));
