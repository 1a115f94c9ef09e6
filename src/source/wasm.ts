// dist/ has scripts/shipped-wasm.cjs in this module's place.
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";

/** `name` is a package and a file in it. */
export const readWasm = (name: string): Uint8Array => readFileSync(createRequire(import.meta.url).resolve(name));
