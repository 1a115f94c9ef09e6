import { programNamed } from "./programs/index.js";
import type { Agent, Team } from "./types.js";

// Each family, with the words that stand for it in a model's name or in `family`.
const FAMILIES: Readonly<Record<string, RegExp>> = {
  anthropic: /^(anthropic|claude|opus|opusplan|sonnet|haiku|fable)\d*$/,
  openai: /^(openai|gpt|chatgpt|codex|o\d)\d*$/,
  google: /^(google|gemini|gemma)\d*$/,
  xai: /^(xai|grok)\d*$/,
  meta: /^(meta|llama|codellama)\d*$/,
  mistral: /^(mistral|mistralai|mixtral|codestral|devstral|magistral)\d*$/,
  deepseek: /^deepseek\d*$/,
  alibaba: /^(alibaba|qwen|qwq)\d*$/,
  moonshot: /^(moonshot|moonshotai|kimi)\d*$/,
  zhipu: /^(zhipu|zai|glm)\d*$/,
  microsoft: /^(microsoft|mai|phi)\d*$/,
  minimax: /^minimax\d*$/,
};

// These leave the choice to the program.
const PROGRAMS_CHOICE = /^(default|best|auto|pro|flash|flash-lite)$/i;

const wordsOf = (name: string): string[] => name.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [];

const familyNamedBy = (word: string): string | undefined =>
  Object.keys(FAMILIES).find((family) => FAMILIES[family]?.test(word));

const firstFamily = (words: readonly string[]): string | undefined => words.map(familyNamedBy).find(Boolean);

/** What precedes the last slash is who serves the model, and `openai/` may serve anyone's. */
const familyOfModel = (model = ""): string | undefined => firstFamily(wordsOf(model.slice(model.lastIndexOf("/") + 1)));

function declaredFamily(family = ""): string | undefined {
  const words = wordsOf(family);
  if (words.join("") === "unknown") return undefined;
  return familyNamedBy(words.join("")) ?? firstFamily(words) ?? (words.join("-") || undefined);
}

/** Undefined if unknown. `family` counts only where neither the model's name nor the program tells. */
export function familyOf({ use, model, family }: Agent): string | undefined {
  const ofProgram = programNamed(use)?.family;
  if (!model || PROGRAMS_CHOICE.test(model)) return ofProgram ?? declaredFamily(family);
  return familyOfModel(model) ?? declaredFamily(family) ?? ofProgram;
}

/** The model that answered decides. If we do not know it, the model that was asked for proves nothing. */
export function familyOfAnswer(agent: Agent, answered: string | undefined): string | undefined {
  const vouched = !answered || agent.family || programNamed(agent.use)?.family;
  return familyOfModel(answered) ?? (vouched ? familyOf(agent) : undefined);
}

export const reviewsOwnFamily = ({ builder, junior, reviewer }: Team): boolean =>
  [builder, junior].some((agent) => agent && familyOf(agent) === familyOf(reviewer));
