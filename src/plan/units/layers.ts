import { anyOf, exactly } from "../words.js";

const INNER_PATH = exactly(
  "db|database|migrat(?:e|ions?)|schemas?|sql|prisma|models?|entit(?:y|ies)|domain|repositor(?:y|ies)|dao|stores?|storage|persistence",
  "services?|types?|dtos?|interfaces?|utils?|utilities|helpers?|constants|errors|config|hooks|client|adapters?|state|structs?|enums?|polic(?:y|ies)",
);
const VIEW_PATH = exactly(
  "pages?|views?|components?|screens?|templates?|ui|tui|overlays?|widgets?|[jt]sx|vue|svelte|html|erb|s?css",
);
const ENTRY_PATH = exactly(
  "routes?|routers?|controllers?|handlers?|endpoints?|api|cli|cmd|commands?|bin|resolvers?|generators?|scripts",
);

/** The last word of a path that names a layer decides: `api/types.ts` holds types. */
export function layerOf(path: string): "inner" | "entry" | "view" | undefined {
  if (/(?:^|\/)(?:main|server|app)\.\w+$/i.test(path)) return "entry";
  for (const word of path.split(/[/._-]|(?<=[a-z])(?=[A-Z])/).reverse()) {
    if (VIEW_PATH.test(word)) return "view";
    if (ENTRY_PATH.test(word)) return "entry";
    if (INNER_PATH.test(word)) return "inner";
  }
  return undefined;
}

const LAYER_WORDS = [
  "layer|database|db|schemas?|migrations?|(?:data|domain) models?|entit(?:y|ies)|dao|dtos?|type definitions?|structs?|enums?|constants",
  "helpers?|utils?|utilit(?:y|ies)|infrastructure|foundation(?:al|s)?|plumbing|(?<!walking )skeleton|back.?end|front.?end|spi|base class|data structures?",
  "数据库|数据模型|实体|基础设施|后端|前端|迁移|类型|层|マイグレーション|基盤|層|型定義|構造体|エンティティ|스키마|계층|엔티티|마이그레이션|리포지토리|인터페이스 정의|타입 정의|capa|camada|warstwa|esquema|schemat|base de datos|banco de dados",
];
/** These name a layer only where they end a phrase: "Cart model", but not "Model picker". */
const LAYER_NOUNS =
  "models?|repositor(?:y|ies)|types|interfaces|services?|store|controllers?|routes|views|components|policies|(?:core (?:\\w+ )?|business |domain |^\\w+ )logic|模型|モデル|모델|modelos?";
const FILLER =
  "add|create|build|define|implement|set up|write|the|all|an?|new|core|shared|and|data|rest|tables|state|business|logic|access|storage|persistence";
const PARTS = [...LAYER_WORDS, LAYER_NOUNS, "api|ui|endpoints"];

const LAYER = anyOf(...LAYER_WORDS, `(?<!/)(?:${LAYER_NOUNS})(?=$| ?[,+&/(（✅]| (?:and|for|in|with|[–—-]) )`);
const PART = anyOf(...PARTS);
const PART_OR_FILLER = new RegExp(anyOf(...PARTS, FILLER).source, "gi");

/** A title that opens with a class which its name places in a layer, such as `LoanRepository`. */
const LAYER_CLASS =
  /^(?:[A-Za-z]+ )?`?[A-Z]\w{1,60}(?:Service|Repository|Adapter|Port|Entity|Dto|DTO|Dao|Mapper|Store)`?(?: [^a-z]|$)/;

export const namesLayer = (title: string): boolean => LAYER.test(title) || LAYER_CLASS.test(title);

/** As in "Database schema" or "All controllers + policies". */
export const onlyNamesLayer = (title: string): boolean =>
  PART.test(title) && /^[\s,+&/()✅-]*$/.test(title.replace(PART_OR_FILLER, ""));
