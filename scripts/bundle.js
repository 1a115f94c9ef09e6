// Builds dist/, or the folder given: one ncc build, its data files, and a launcher for each way in.
import { execFileSync } from "node:child_process";
import { cpSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import ncc from "@vercel/ncc";
import { globSync } from "tinyglobby";
import { parse } from "yaml";

const out = resolve(process.argv[2] ?? "dist");

// Code finds these beside its own module, which in dist/ is the top folder.
const dataFolders = globSync("src/*/{prompts,pipelines,reporters,demo-files,templates}", { onlyDirectories: true });

function write(name, text, mode) {
  mkdirSync(dirname(join(out, name)), { recursive: true });
  writeFileSync(join(out, name), text, { mode });
}

rmSync("build", { recursive: true, force: true });
execFileSync("npx", ["tsc", "--noCheck"], { stdio: "inherit" });
const { code, assets } = await ncc(resolve("build/bundle.js"), {
  minify: true,
  cache: false,
  quiet: true,
  target: "es2022",
  license: "licenses.txt",
});

rmSync(out, { recursive: true, force: true });
write("index.js", code);
for (const [name, { source }] of Object.entries(assets)) write(name, source);
for (const folder of dataFolders) cpSync(folder, join(out, folder.split("/")[2]), { recursive: true });

write("cli.js", '#!/usr/bin/env node\nimport { cli } from "./index.js";\nawait cli();\n', 0o755);
for (const name of readdirSync("actions")) {
  if (!parse(readFileSync(`actions/${name}/action.yml`, "utf8")).runs.main) continue;
  write(`actions/${name}.js`, `import { action } from "../index.js";\nawait action("${name}");\n`);
}
