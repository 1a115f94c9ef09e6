// Work with no tests of its own is measured once all has landed, since a later unit's tests may be the ones that use it.
import { runFaults } from "../green/head-run.js";
import type { Finding } from "../types.js";
import { editFindings } from "./code-findings.js";
import { widening } from "./edits.js";
import type { StrengthFacts } from "./facts.js";
import { measureEdits } from "./measure.js";
import { byName, type Inquiry } from "./probes.js";

/** Nothing here stops the work: a function that no test notices is listed for a person. */
export function* measureAssembled(facts: StrengthFacts): Inquiry<Finding[]> {
  if (facts.functions.length === 0) return [];
  const [head] = yield [{ name: "assembled", title: "running the suite on the assembled branch", tests: "all" }];
  const [fault] = runFaults(head!);
  if (!fault)
    return editFindings(yield* measureEdits(facts, head!, widening(head!, byName([], []), []), new Map()), false);
  const message = `The functions of the units without tests could not be measured: ${fault.message}`;
  return [{ code: "strength-unknown", severity: "warning", message }];
}
