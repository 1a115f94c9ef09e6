import { SetupError } from "../outcome.js";
import { checkLimit } from "./limits.js";
import { plainText } from "./markdown/inline.js";
import { scan, type Document, type Line } from "./markdown/lines.js";
import { scenarioId } from "./scenario-id.js";
import type { Criterion } from "./spec/criterion.js";
import { findCriteria } from "./spec/find-criteria.js";
import { readSpecHeader } from "./spec/header.js";
import { keptPassing } from "./spec/kept.js";
import { proofOf } from "./spec/proof.js";
import type { Scenario, Spec } from "./types.js";
import { withoutCode } from "./words.js";

function scenarioOf(criterion: Criterion): Scenario {
  const { name, id, more } = criterion;
  const { stated, ...proof } = proofOf(criterion);
  const plain = plainText(stated.replace(/ {2,}/g, " ")) || plainText(name);
  const keeps = more.length === 0 && !proof.proof && !proof.command ? keptPassing(plain) : undefined;
  return {
    id: id?.replace(/[‐-― #]+/g, "-").toUpperCase() ?? scenarioId(plain),
    name: plain,
    ...(more.length > 0 && { detail: [name, ...more].join("\n") }),
    ...proof,
    ...(keeps && { keeps }),
  };
}

/** Renames the criteria that share a name but not their steps, so that one test cannot stand for both. */
function withDistinctNames(criteria: readonly Criterion[], rename: (one: Criterion) => string): Criterion[] {
  const first = new Map<string, string>();
  const shared = new Set<string>();
  for (const { name, more } of criteria) {
    if (!first.has(name)) first.set(name, more.join());
    else if (first.get(name) !== more.join()) shared.add(name);
  }
  return criteria.map((one) => (shared.has(one.name) ? { ...one, name: rename(one) } : one));
}

const withGroup = ({ name, at: { parent } }: Criterion): string =>
  parent ? `${parent.text.slice(0, 200).replace(/^requirement: /i, "")}: ${name}` : name;

const withSteps = ({ name, more }: Criterion): string => [name, ...more].join(" ");

/** A criterion stated twice counts once. Two that differ but share a name or an id get ids of their own. */
function distinct(scenarios: readonly Scenario[]): Scenario[] {
  const content = ({ id, name, detail }: Scenario): string => `${id}\n${detail ?? name}`;
  const kept = [...new Map(scenarios.map((scenario) => [content(scenario), scenario])).values()];
  const uses = new Map<string, number>();
  for (const { id } of kept) uses.set(id, (uses.get(id) ?? 0) + 1);
  // Spelling the content out in hex lets signs such as < and > tell two criteria apart.
  return kept.map((scenario) =>
    uses.get(scenario.id) === 1
      ? scenario
      : { ...scenario, id: scenarioId(Buffer.from(content(scenario)).toString("hex")) },
  );
}

/** A criterion that is lost would never be asked for, so a fence that may hide one is no mere warning. */
function checkNothingIsHidden({ lines, broken, stray }: Document, found: number): void {
  const open = new Set([...stray, ...broken]);
  if (open.size === 0) return;
  const unfenced = lines.map(({ raw, number }) => (open.has(number) ? "" : raw)).join("\n");
  if (findCriteria(scan(unfenced, "spec").lines).length <= found) return;
  throw new SetupError(
    `The fence that opens at line ${Math.min(...open)} of the spec is not closed, and hides criteria. ` +
      "Close it. Give a fence that holds other fences more backticks than they have.",
  );
}

// spec-kit's checklist speaks of the mark itself: "No [NEEDS CLARIFICATION] markers remain".
const OPEN_QUESTION = /\[NEEDS CLARIFICATION(?!\] marker)[^\]]{0,200}\]?/i;

const openQuestionsIn = (lines: readonly Line[]): NonNullable<Spec["openQuestions"]> =>
  lines.flatMap(({ role, text, number }) => {
    const found = role === "hidden" ? null : OPEN_QUESTION.exec(withoutCode(text));
    return found ? [{ line: number, text: found[0] }] : [];
  });

export function readSpec(text: string): Spec {
  const document = scan(text, "spec");
  const { lines } = document;
  if (text.trim() === "")
    throw new SetupError(
      'The spec is empty. Say what is to be built, and list its criteria under "## Acceptance criteria".',
    );
  const criteria = findCriteria(lines);
  checkLimit("spec", "scenarios", criteria.length);
  checkNothingIsHidden(document, criteria.length);
  const openQuestions = openQuestionsIn(lines);
  return {
    title: plainText(lines.find(({ role }) => role === "heading")?.text ?? ""),
    scenarios: distinct(withDistinctNames(withDistinctNames(criteria, withGroup), withSteps).map(scenarioOf)),
    header: readSpecHeader(lines),
    ...(openQuestions.length > 0 && { openQuestions }),
  };
}
