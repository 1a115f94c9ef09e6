import { secretsInEnvironment } from "../sandbox/environment.js";

const REDACTED = "[redacted]";

/** A secret that is not set reaches a job as an empty variable, and a pasted one often ends in a line break. */
export const modelKey = (keyName = "SLICEGATE_MODEL_KEY"): string | undefined =>
  process.env[keyName]?.trim() || process.env.SLICEGATE_MODEL_KEY?.trim() || undefined;

export const redact = (text: string, secret: string): string => text.replaceAll(secret, REDACTED);

// On a laptop a key may lie in a program's own files, where we do not look.
const KEY_SHAPES = /\b(sk-[\w-]{32,300}|AIza[\w-]{35}|gh[opsur]_\w{36,300}|github_pat_\w{36,300})/g;

export const withoutSecrets = (text: string): string =>
  secretsInEnvironment().reduce(redact, text).replace(KEY_SHAPES, REDACTED);
