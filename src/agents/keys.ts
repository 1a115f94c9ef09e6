import { secretsInEnvironment } from "../sandbox/environment.js";

/** A secret that is not set reaches a job as an empty variable, and a pasted one often ends in a line break. */
export const modelKey = (keyName = "SLICEGATE_MODEL_KEY"): string | undefined =>
  process.env[keyName]?.trim() || process.env.SLICEGATE_MODEL_KEY?.trim() || undefined;

export const redact = (text: string, secret: string): string => text.replaceAll(secret, "[redacted]");

export const withoutSecrets = (text: string): string => secretsInEnvironment().reduce(redact, text);
