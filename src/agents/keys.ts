import { secretsInEnvironment } from "../sandbox/environment.js";
import { REDACTED } from "../secrets/spellings.js";

/** A secret that is not set reaches a job as an empty variable, and a pasted one often ends in a line break. */
export const modelKey = (variable = "SLICEGATE_MODEL_KEY"): string | undefined =>
  process.env[variable]?.trim() || undefined;

/** Of lines such as `NAME=key`, the key with this name. */
export const keyAmong = (lines: readonly string[], name: string): string | undefined =>
  lines.find((line) => line.startsWith(`${name}=`))?.slice(name.length + 1) || undefined;

/** A local server takes any word for a key, such as `ollama` or `sk-no-key-required`. Real keys are longer. */
export const isPlaceholder = (key: string): boolean => key.length < 20;

export const redact = (text: string, secret: string): string => text.replaceAll(secret, REDACTED);

// On a laptop a key may lie in a program's own files, where we do not look.
const KEY_SHAPES = /\b(sk-[\w-]{32,300}|AIza[\w-]{35}|gh[opsur]_\w{36,300}|github_pat_\w{36,300})/g;

const without = (secrets: readonly string[], text: string): string =>
  secrets.reduce(redact, text).replace(KEY_SHAPES, REDACTED);

/** For transcripts and errors. */
export const withoutSecrets = (text: string): string => without(secretsInEnvironment(), text);

/** For a reply, which is the agent's work: a spec that names `lm-studio` must still name it. */
export const withoutRealSecrets = (text: string): string =>
  without(
    secretsInEnvironment().filter((secret) => !isPlaceholder(secret)),
    text,
  );
