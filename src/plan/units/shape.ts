import { fieldValues } from "../markdown/statements.js";
import type { Shape, UnitKind } from "../types.js";
import { anyOf } from "../words.js";
import type { Facts } from "./facts.js";
import { onlyTests } from "./kind.js";
import { layerOf, namesLayer, onlyNamesLayer } from "./layers.js";
import { onlyChecks } from "./only-checks.js";
import { isDocsPath } from "./paths.js";
import { isTestTitle } from "./test-steps.js";
import { CHECKING, DOCS, REFACTORING, TEST, UPKEEP } from "./vocabulary.js";

const ACTOR = anyOf(
  "(?:users?|admins?|visitors?|customers?|members?) (?:sees?|gets?)|^an? \\w+ \\w+s|can|user story|us\\d+|用户可以|できる",
);
const BEHAVIOUR = anyOf(
  "^(?:wire|integrate|connect|hook|expose|enable|allow|block|hide|show|display|list|view|fix|prevent|reject|register|replace|support|send|use|switch|migrate|update)",
  "(?<=\\w )(?:returns|shows|displays|sends|accepts|rejects|reports|prints)|(?:tool|command|endpoint|page|flag)$|integration$|cli|統合|登録|接入|集成|연결",
  "^(?:corregir|corrigir|arreglar|mostrar|permitir|conectar|integrar|napraw\\w*)|修复|防止|拒绝|연동",
);
const TENDS_TESTS = anyOf(
  "^(?:fix|migrate|move|rename|remove|delete)|^(?:[^ ]+ ){0,3}(?:fixtures?|harness|infrastructure|test helpers?)$",
);
const INTERNAL = anyOf(
  "helpers?|pur[eao]s?|internal|private|^shared|czyst\\w+ funkcj\\w+|ヘルパー?|純粋関数|(?:辅助|工具|纯)函数|함수|헬퍼|유틸",
);
const PROMISE = /\b(?:user|visitor|customer|member|admin|operator|client|cli)s? (?:can|sees?|gets?)\b/i;
const PROMISE_FIELD = /^(?:goal|outcome|delivers|acceptance)$/i;
const CODE_NAME = /`[A-Za-z_][\w.]*(?:\(\))?`|\b[A-Za-z][a-z]+(?:[A-Z][a-z]+)+\b|\b[a-z]+_[a-z_]+\b/;
const UNIT_TEST = /^(?:add |write |an? )?(?:unit|model).(?:tests?|specs?)\b|\b(?:spec|tests?)\/(?:models|unit)\//im;
const TEST_COMMAND =
  /^`?(?:(?:cargo|go|mix|dotnet|npm|pnpm|yarn) (?:test|check)|pytest|vitest|jest|tests? pass\w*|compiles)\b/im;
const WHOLE_TEST = /e2e|end.to.end|system|acceptance|requests\/|\.feature$|playwright|cypress|\.cy\./i;

function isChore(facts: Facts): boolean {
  const { title, paths, sources, tests } = facts;
  if ((paths.length > 0 && paths.every(isDocsPath)) || facts.onlyRemoves || facts.onlyOffLimits) return true;
  if (ACTOR.test(title)) return false;
  if (facts.journey && facts.isSlice && !facts.marked && !/clean.?up|housekeeping/i.test(title)) return false;
  if (facts.listsFiles && sources.length === 0 && tests.length === 0) return true;
  if (facts.seesRed) return false;
  return UPKEEP.test(title) || (sources.length === 0 && (DOCS.test(title) || (CHECKING.test(title) && !facts.isSlice)));
}

function defersTests(facts: Facts): boolean {
  const { title, sources, tests, work } = facts;
  if (facts.onlyRemoves || TENDS_TESTS.test(title) || (ACTOR.test(title) && !isTestTitle(title))) return false;
  if (
    facts.isSlice &&
    work.length === 0 &&
    /^(?:end.to.end|e2e|final|manual) verification|^verification\W*$/i.test(title)
  )
    return true;
  if (onlyChecks(facts) || facts.endsRed) return false;
  if (onlyTests(facts)) return facts.writesTests || TEST.test(title) || isTestTitle(title);
  const onlyRuns =
    !facts.writesTests &&
    tests.length === 0 &&
    (CHECKING.test(title) || facts.statements.some(({ code }) => code.length > 0));
  return isTestTitle(title) && (sources.length === 0 || work.length === 0) && !onlyRuns;
}

/** Structure decides first: the layers that the files span, and what the test exercises. Words only add to it. */
function cutOf(facts: Facts): Shape {
  const { title, sources, tests, journey } = facts;
  const layers = new Set(sources.map(layerOf));
  const surfaces = layers.has("entry") || layers.has("view");
  const spans = surfaces && [...layers].filter(Boolean).length > 1;
  const onlyInner = layers.has("inner") && layers.size === 1;
  // A demo that can only run tests has nothing to show.
  const isDemo = facts.statements.some(({ label }) => /^demo/i.test(label));
  const provedInside =
    !WHOLE_TEST.test(journey) &&
    (UNIT_TEST.test(journey) ||
      (isDemo && journey.split("\n").every((row) => row === "" || row.startsWith("#") || TEST_COMMAND.test(row))));
  const exercised = (journey !== "" && !provedInside) || tests.some((path) => WHOLE_TEST.test(path));

  if (onlyNamesLayer(title)) return spans && exercised && layers.has("view") ? "capability" : "layer";
  if (spans || ACTOR.test(title)) return "capability";
  if (exercised) return namesLayer(title) && onlyInner && !BEHAVIOUR.test(title) ? "layer" : "capability";
  if (BEHAVIOUR.test(title)) return "unknown";
  if (INTERNAL.test(title) && sources.length > 0) return "layer";
  if (DOCS.test(title)) return "unknown";
  if (facts.isSlice && !onlyInner && fieldValues(facts.statements, PROMISE_FIELD).some((text) => PROMISE.test(text)))
    return "unknown";
  if (layers.has("entry")) return "unknown";
  // A slice is refused for this, so where its files lie is not enough by itself.
  const unitTested = provedInside || facts.statements.some(({ text }) => UNIT_TEST.test(text));
  if (namesLayer(title) || (onlyInner && (unitTested || (!facts.isSlice && facts.listsFiles)))) return "layer";
  // New components that no existing file comes to use are on no screen yet.
  const isLoose = facts.onlyCreates && !facts.statements.some(({ label }) => /^modify$/i.test(label));
  if (!facts.isSlice && isLoose && sources.every((path) => /(?:^|\/)components\//.test(path))) return "layer";
  if (surfaces) return "unknown";
  if (facts.isSlice) return provedInside ? "layer" : "unknown";
  if (sources.length === 0) return "unknown";
  return !REFACTORING.test(title) && (CODE_NAME.test(title) || facts.onlyCreates) ? "layer" : "unknown";
}

/** `followsCode` says that an earlier unit builds something, whose tests this one could be putting off. */
export function shapeOf(facts: Facts, kind: UnitKind, followsCode: boolean): Shape {
  if (kind === "left-red") return "unknown";
  if (defersTests(facts)) return followsCode ? "deferred-tests" : "unknown";
  if (kind === "verify" || kind === "tests-only" || isChore(facts)) return "chore";
  const cut = cutOf(facts);
  return cut === "unknown" && (facts.marked || REFACTORING.test(facts.title)) ? "chore" : cut;
}
