import { exactly } from "../words.js";

/** `entry` is where a request or command comes in, `view` is what a person sees, and `inner` lies behind both. */
type Layer = "inner" | "entry" | "view";

const INNER = exactly(
  "db|database|migrat(?:e|ions?)|schemas?|sql|prisma|proto|models?|entit(?:y|ies)|domain|repo(?:sitor(?:y|ies)|s)?|dao|stores?|storage|persistence|mappers?",
  "services?|types?|dtos?|interfaces?|utils?|utilities|helpers?|constants|errors|config|hooks|composables|clients?|adapters?|state|blocs?|reducers?|structs?|enums?|polic(?:y|ies)",
);
const VIEW = exactly(
  "pages?|views?|components?|screens?|templates?|ui|tui|gui|overlays?|widgets?|activity|fragment|window|panel|dialog|blade",
  "[jt]sx|vue|svelte|astro|html|erb|razor|xaml|s?css",
);
const ENTRY = exactly(
  "routes?|routers?|controllers?|handlers?|endpoints?|api|cli|cmd|commands?|bin|resolvers?|generators?|urls",
);
const ENTRY_FILE = /(?:^|\/)(?:main|program|server|app|(?:scripts|cmd|commands)\/[^/]+)\.\w+$/i;
/** A hook, or the front end's calls to its server. */
const CLIENT_FILE =
  /(?:^|\/)use[A-Z-][^/]*$|(?:^|\/)(?:lib|services|utils|frontend\/src|client\/src|web\/src)\/api[./]/;

/** The last word of a path that names a layer decides: `api/types.ts` holds types. */
export function layerOf(path: string): Layer | undefined {
  if (ENTRY_FILE.test(path)) return "entry";
  if (CLIENT_FILE.test(path)) return "inner";
  const words = path.split(/[/._-]|(?<=[a-z])(?=[A-Z])/);
  for (const word of words.reverse()) {
    if (VIEW.test(word)) return "view";
    if (ENTRY.test(word)) return "entry";
    if (INNER.test(word)) return "inner";
  }
  return undefined;
}

/** A file that only passes on what its neighbours export. */
export const isBarrel = (path: string): boolean => /(?:^|\/)(?:index\.[jt]s|__init__\.py|(?:mod|lib)\.rs)$/.test(path);

export const isSurface = (path: string): boolean => (layerOf(path) ?? "inner") !== "inner";
