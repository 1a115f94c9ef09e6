import { readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";

/** A file that lies beside the module at `moduleUrl`, in the source and in dist/ alike. */
export const shippedPath = (moduleUrl: string, path: string): string => join(dirname(fileURLToPath(moduleUrl)), path);

export const readShipped = (moduleUrl: string, path: string): string =>
  readFileSync(shippedPath(moduleUrl, path), "utf8");
