// Writes the settings' JSON Schema, and the tables in each action's README.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { generated, root } from "./generated.js";

for (const [path, text] of Object.entries(generated())) writeFileSync(join(root, path), text);
