import { isDocsPath, isTestSupport } from "../fields/paths.js";
import { isFeatureAfterAll } from "../kind/chores.js";
import type { Facts } from "../kind/facts.js";
import { onlyTests } from "../kind/kind.js";
import { onlyChecks } from "../kind/only-checks.js";
import { isTestTitle } from "../kind/test-titles.js";
import type { Shape, UnitKind } from "../types.js";
import { CHECKING, CHORE_TITLE, DOCS, NAMES_TESTS, REFACTORING, TEST } from "../vocabulary.js";
import { anyOf } from "../words.js";
import { layerOrCapability } from "./layer-or-capability.js";
import { placesOf, type Place } from "./places.js";
import { ACTOR, MAKING, SURFACE } from "./vocabulary.js";

const TENDS_TESTS = anyOf(
  "^(?:fix|migrate|move|rename|remove|delete)|^(?:[^ ]+ ){0,3}(?:fixtures?|harness|infrastructure|test helpers?)$",
);
const REMOVES_A_THING = /^(?:remove|delete) an? (?!unused|stale|dead|duplicate)/i;
const STATIC_CHECKS = /lint|リント|type.?check|型チェック/i;
const VERIFIES_THE_REST =
  /^(?:end.to.end|e2e|final|manual) (?:verification|proof)|^verification\W*$|^(?:手动|端到端|最终)(?:功能)?验证$/i;

/** "Verify email addresses" has steps, and none of them speaks of tests, a build or a command. */
const mayBeFeature = ({ title, statements }: Facts): boolean =>
  /^verify (?!.*(?:work|end.to.end|manual))/i.test(title) &&
  statements.length > 0 &&
  statements.every(({ text, code }) => code.length === 0 && !/test|build|lint|\brun|browser|manual|`/i.test(text));

function isChore(facts: Facts): boolean {
  const { title, paths, sources, tests } = facts;
  if ((paths.length > 0 && paths.every(isDocsPath)) || facts.onlyRemoves || facts.onlyOffLimits) return true;
  if (ACTOR.test(title) || isFeatureAfterAll(facts) || REMOVES_A_THING.test(title)) return false;
  if (
    facts.e2eTest &&
    facts.isSlice &&
    !facts.marked &&
    (SURFACE.test(title) || !/clean.?up|housekeeping/i.test(title))
  )
    return false;
  if (facts.listsFiles && paths.length > 0 && sources.length === 0 && tests.length === 0) return true;
  if (facts.seesRed) return false;
  const checks = CHECKING.test(title) && !facts.isSlice && !MAKING.test(title) && !mayBeFeature(facts);
  return CHORE_TITLE.test(title) || (sources.length === 0 && (DOCS.test(title) || checks));
}

function defersTests(facts: Facts, kind: UnitKind): boolean {
  const { title, sources, tests, work } = facts;
  if (facts.onlyRemoves || TENDS_TESTS.test(title) || (ACTOR.test(title) && !isTestTitle(title))) return false;
  if (facts.isSlice && work.length === 0 && VERIFIES_THE_REST.test(title)) return true;
  if (onlyChecks(facts) || facts.endsRed || (STATIC_CHECKS.test(title) && !facts.writesTests)) return false;
  if (tests.length > 0 && tests.every(isTestSupport)) return false;
  if (onlyTests(facts)) return facts.writesTests || NAMES_TESTS.test(title) || TEST.test(title) || isTestTitle(title);
  if (kind === "tests-only") return true;
  const onlyRuns =
    !facts.writesTests &&
    tests.length === 0 &&
    (CHECKING.test(title) || facts.statements.some(({ code }) => code.length > 0));
  return isTestTitle(title) && (sources.length === 0 || work.length === 0) && !onlyRuns;
}

export function shapesOf(units: readonly Facts[], kinds: readonly UnitKind[]): Shape[] {
  // Tests are put off only if an earlier unit builds something.
  let followsCode = false;
  const roles = units.map((facts, index): Shape | undefined => {
    const kind = kinds[index]!;
    if (kind === "left-red") return "unknown";
    if (defersTests(facts, kind)) return followsCode ? "deferred-tests" : "unknown";
    if (kind === "verify" || kind === "tests-only" || isChore(facts)) return "chore";
    followsCode = true;
    return undefined;
  });
  const builders = units.filter((_, index) => !roles[index]);
  let places: Place[] | undefined;
  return units.map((facts, index) => {
    if (roles[index]) return roles[index];
    const cut = layerOrCapability(facts, () => (places ??= placesOf(builders))[builders.indexOf(facts)]!);
    const isRefactoring = facts.marked || (REFACTORING.test(facts.title) && !isFeatureAfterAll(facts));
    return cut === "unknown" && isRefactoring ? "chore" : cut;
  });
}
