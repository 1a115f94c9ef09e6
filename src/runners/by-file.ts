import { hash } from "node:crypto";

type Reader<Facts> = (path: string, text: string) => Promise<Facts>;

/** Reads a file again only when its text has changed. Parsing all of a project's tests takes longer than running a few. */
export function onceByFile<Facts>(read: Reader<Facts>): Reader<Facts> {
  const known = new Map<string, { digest: string; facts: Facts }>();
  return async (path, text) => {
    const digest = hash("sha256", text);
    if (known.get(path)?.digest !== digest) known.set(path, { digest, facts: await read(path, text) });
    return known.get(path)!.facts;
  };
}
