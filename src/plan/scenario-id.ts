import { createHash } from "node:crypto";

/** Made from the name's letters and digits alone, so that editing case or spacing, or moving it, keeps the id. */
export function scenarioId(name: string): string {
  const words = name
    .normalize("NFKC")
    .toLowerCase()
    .match(/[\p{L}\p{M}\p{N}]+/gu);
  const digest = createHash("sha256").update(words?.join(" ") ?? name);
  return `SC${digest.digest("hex").slice(0, 6)}`;
}
