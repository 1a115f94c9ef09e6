import type { Shape, UnitKind } from "../types.js";
import { anyOf, exactly } from "../words.js";
import { type Facts, onlyDocs } from "./facts.js";
import { isTestTitle, onlyChecks, onlyTests } from "./kind.js";
import { CHECKING, DOCS, REFACTORING, TEST, UPKEEP } from "./vocabulary.js";

const INNER_WORDS =
  "db|database|migrat(?:e|ions?)|schemas?|sql|prisma|models?|entit(?:y|ies)|domain|repositor(?:y|ies)|dao|stores?|storage|persistence|services?|types?|dtos?|interfaces?|utils?|utilities|helpers?|constants|errors|config|hooks|client|adapters?|state|structs?|enums?|policy";
const INNER_PATH = exactly(INNER_WORDS);
const VIEW_PATH = exactly(
  "pages?|views?|components?|screens?|templates?|ui|tui|overlays?|widgets?|[jt]sx|vue|svelte|html|erb|s?css",
);
const ENTRY_PATH = exactly(
  "routes?|routers?|controllers?|handlers?|endpoints?|api|cli|cmd|commands?|bin|main|server|resolvers?|generators?|scripts",
);

const LAYER_WORDS = [
  "layer|database|db|schemas?|migrations?|(?:data |domain )?models?|entit(?:y|ies)|repositor(?:y|ies)|dao|dtos?|types|type definitions?|interfaces|structs?|enums?|constants",
  "helpers?|utils?|utilit(?:y|ies)|services?|infrastructure|foundation(?:al|s)?|plumbing|skeleton|back.?end|front.?end|spi|base class|data structures?",
  "数据库|数据模型|模型|实体|基础设施|后端|前端|迁移|类型|层|マイグレーション|モデル|基盤|層|型定義|構造体|ヘルパー|스키마|모델|계층|capa|camada|warstwa|esquema|modelos?|base de datos",
];
const LAYER_TITLE = anyOf(...LAYER_WORDS);
const FILLER =
  "add|create|build|define|implement|set up|write|the|all|an?|new|core|shared|and|data|api|rest|ui|endpoints|routes|controllers|components|views|tables|state|business|logic|access|storage|persistence";
const LAYER_OR_FILLER = new RegExp(anyOf(...LAYER_WORDS, FILLER).source, "gi");
const ACTOR = anyOf(
  "(?:users?|admins?|visitors?|customers?|members?) (?:can|\\w+s)|^an? \\w+ \\w+s|can|sees?|user story|us\\d+|用户可以|できる",
);
const CODE_NAME = /`[A-Za-z_][\w.]*(?:\(\))?`|\b[A-Za-z][a-z]+(?:[A-Z][a-z]+)+\b|\b[a-z]+_[a-z_]+\b/;
const TEST_COMMAND =
  /^`?(?:cargo|go|npm|pnpm|yarn|mix|dotnet) test\b|^`?(?:pytest|vitest|jest|rspec)\b|^unit.tests?\b/im;
const WHOLE_TEST = /e2e|end.to.end|system|acceptance|features?\/|playwright|cypress|\.cy\./i;

type Layer = "inner" | "entry" | "view";

/** The last word of a path that names a layer decides: `api/types.ts` holds types. */
function layerOf(path: string): Layer | undefined {
  const words = path.replace(/src\/main\//, "").split(/[/._-]|(?<=[a-z])(?=[A-Z])/);
  for (const word of words.reverse()) {
    if (VIEW_PATH.test(word)) return "view";
    if (ENTRY_PATH.test(word)) return "entry";
    if (INNER_PATH.test(word)) return "inner";
  }
  return undefined;
}

function isChore(facts: Facts): boolean {
  const { title, paths, sources, tests } = facts;
  if (onlyDocs(facts) || facts.onlyRemoves || facts.onlyOffLimits) return true;
  if (facts.journey && facts.isSlice && !facts.marked && !/clean.?up|housekeeping/i.test(title)) return false;
  if (paths.length > 0 && sources.length === 0 && tests.length === 0) return true;
  if (ACTOR.test(title) || facts.seesRed) return false;
  return (
    (DOCS.test(title) && sources.length === 0) ||
    UPKEEP.test(title) ||
    (CHECKING.test(title) && sources.length === 0 && !facts.isSlice)
  );
}

function defersTests(facts: Facts): boolean {
  const { title, sources, work } = facts;
  if (ACTOR.test(title) && !isTestTitle(title)) return false;
  if (
    facts.isSlice &&
    work.length === 0 &&
    /^(?:end.to.end|e2e|final|manual) verification|^verification\W*$/i.test(title)
  )
    return true;
  if (onlyChecks(facts) || facts.endsRed) return false;
  if (onlyTests(facts)) return facts.writesTests || TEST.test(title);
  return (
    isTestTitle(title) && (sources.length === 0 || work.length === 0) && (facts.writesTests || !CHECKING.test(title))
  );
}

/** Structure decides first: the layers that the files span, and what the test exercises. Words only add to it. */
function cutOf(facts: Facts): Shape {
  const { title, sources, tests, journey } = facts;
  const layers = new Set(sources.map(layerOf));
  const surfaces = layers.has("entry") || layers.has("view");
  const onlyInner = layers.has("inner") && layers.size === 1;
  const namesLayer = LAYER_TITLE.test(title) && !ACTOR.test(title);
  const onlyNamesLayer = !/[^\s,+&/()✅-]/u.test(title.replace(LAYER_OR_FILLER, ""));
  const exercised = (journey !== "" && !TEST_COMMAND.test(journey)) || tests.some((path) => WHOLE_TEST.test(path));

  if (surfaces && [...layers].filter(Boolean).length > 1) return "capability";
  if (onlyNamesLayer && title !== "") return "layer";
  if (exercised) return namesLayer && onlyInner ? "layer" : "capability";
  if (ACTOR.test(title)) return "capability";
  if (onlyInner || (namesLayer && !layers.has("entry"))) return "layer";
  if (layers.has("entry")) return "unknown";
  const unitTested = facts.statements.some(({ text }) => /^(?:add |write )?unit.tests?\b/i.test(text));
  const isInternal = CODE_NAME.test(title) || unitTested || (REFACTORING.test(title) && facts.writesTests);
  return isInternal && !surfaces && (sources.length > 0 || unitTested) ? "layer" : "unknown";
}

/** `followsCode` says that an earlier unit builds something, whose tests this one could be putting off. */
export function shapeOf(facts: Facts, kind: UnitKind, followsCode: boolean): Shape {
  if (kind === "left-red") return "unknown";
  if (defersTests(facts)) return followsCode ? "deferred-tests" : "unknown";
  if (kind === "verify" || kind === "tests-only" || isChore(facts)) return "chore";
  const cut = cutOf(facts);
  return cut === "unknown" && (facts.marked || REFACTORING.test(facts.title)) ? "chore" : cut;
}
