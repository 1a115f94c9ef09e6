import { statSync } from "node:fs";
import { join } from "node:path";
import { globSync } from "tinyglobby";
import type { Product } from "../support/product.js";
import type { Row } from "../support/row.js";

export function size(product: Product): Row[] {
  const files = globSync("**", { cwd: join(product.folder, "dist"), dot: true, absolute: true });
  const bytes = files.reduce((sum, file) => sum + statSync(file).size, 0);
  return [{ measure: "Size of `dist/`", value: bytes / 1e6, unit: " MB", most: 6, detail: `${files.length} files` }];
}
