// Builds dist/, or the folder given: one ncc build, its data files, and a launcher for each way in.
import { cpSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { basename, dirname, join, resolve } from "node:path";
import { brotliCompressSync } from "node:zlib";
import ncc from "@vercel/ncc";
import { build, transform } from "esbuild";
import { globSync } from "tinyglobby";
import { parse } from "yaml";

const out = resolve(process.argv[2] ?? "dist");

// Code finds these beside its own module, which in dist/ is the top folder.
const dataFolders = globSync("src/**/{prompts,pipelines,reporters,demo-files,templates}", {
  onlyDirectories: true,
  expandDirectories: false,
});

function write(name, text, mode) {
  mkdirSync(dirname(join(out, name)), { recursive: true });
  writeFileSync(join(out, name), text, { mode });
}

/** What ncc writes for `import.meta.url` breaks in a module that has its own `require`, as one in the Azure SDK does. */
function withModuleUrl(source) {
  const mended = source.replace(/\b\w*require\("url"\)\.pathToFileURL\(\w+\)\.href/g, "urlOfChunk()");
  if (mended === source) return source;
  return `${mended}\nfunction urlOfChunk() { return require("url").pathToFileURL(__filename).href; }\n`;
}

/** ncc's own `minify` leaves out the chunks, which hold nearly all the code. */
async function minified(source) {
  // undici and the Azure SDK tell classes apart by name. Elsewhere, keeping names would only slow the start.
  const keepNames = /constructor\??\.name [!=]==/.test(source);
  const options = { minify: true, keepNames, legalComments: "none", target: "node20.19", lineLimit: 500 };
  return (await transform(source, options)).code;
}

/** Nearly all licences share their terms. Each long paragraph is numbered once, and named by its number afterwards. */
function withoutRepeats(licences) {
  const numbers = new Map();
  const shorten = (paragraph) => {
    const words = paragraph.trim().replace(/\s+/g, " ");
    if (words.length < 120 || /^Copyright/im.test(paragraph)) return paragraph;
    if (numbers.has(words)) return `[Paragraph ${numbers.get(words)}, as above]`;
    numbers.set(words, numbers.size + 1);
    return `[Paragraph ${numbers.size}] ${words}`;
  };
  return String(licences).replaceAll("\r", "").split("\n\n").map(shorten).join("\n\n");
}

/** As CommonJS, which Node loads faster than ES modules. */
async function bundle(entry, options) {
  const { code, assets } = await ncc(entry, { esm: false, cache: false, quiet: true, target: "es2022", ...options });
  const files = Object.entries({ ...assets, [options.filename]: { source: code } });
  // ncc takes a path that it can partly work out for an asset, and points it into dist/.
  const moved = files.flatMap(([, { source }]) => String(source).match(/.*_require__\.ab \+.*/g) ?? []);
  if (moved.length > 0) throw new Error(`ncc rewrote these paths. Build each from a variable:\n${moved.join("\n")}`);
  for (const [name, { source }] of files)
    if (name === options.license) write(name, withoutRepeats(source));
    else write(name, /\.c?js$/.test(name) ? await minified(withModuleUrl(String(source))) : source);
}

/** tree-sitter itself, and the grammar of each language. */
async function shipTreeSitter() {
  const { resolve: installed } = createRequire(import.meta.url);
  const { languages } = await import("../build/source/languages/index.js");
  const files = ["web-tree-sitter/web-tree-sitter.wasm", ...languages.map(([, grammar]) => grammar)];
  for (const file of files) write(`wasm/${basename(file)}.br`, brotliCompressSync(readFileSync(installed(file))));
  const folders = new Set(files.map((file) => dirname(installed(file))));
  const licences = [...folders].map((folder) => `${basename(folder)}\n${readFileSync(join(folder, "LICENSE"))}`);
  write("wasm/licenses.txt", withoutRepeats(licences.join("\n\n")));
  write("web-tree-sitter.cjs", await minified(readFileSync(installed("web-tree-sitter"), "utf8")));
  cpSync("scripts/shipped-wasm.cjs", join(out, "shipped-wasm.cjs"));
}

rmSync("build", { recursive: true, force: true });
await build({ entryPoints: globSync("src/**/*.ts"), outdir: "build", target: "node20.19" });

rmSync(out, { recursive: true, force: true });
await bundle(resolve("build/bundle.js"), {
  filename: "index.js",
  license: "licenses.txt",
  externals: {
    undici: "./undici-on-demand.cjs",
    "./remark.js": "./remark-on-demand.cjs",
    // What ncc makes of web-tree-sitter crashes as it starts, so it lies beside the build.
    "web-tree-sitter": "./web-tree-sitter.cjs",
    "./wasm.js": "./shipped-wasm.cjs",
  },
});
const undici = createRequire(import.meta.resolve("@actions/github")).resolve("undici");
await bundle(undici, { filename: "undici.cjs", license: "undici-license.txt" });
cpSync("scripts/undici-on-demand.cjs", join(out, "undici-on-demand.cjs"));
await bundle(resolve("build/plan/markdown/remark.js"), { filename: "remark.cjs", license: "remark-license.txt" });
write("remark-on-demand.cjs", 'exports.rendered = (text) => require("./remark.cjs").rendered(text);\n');
await shipTreeSitter();
for (const folder of dataFolders) cpSync(folder, join(out, basename(folder)), { recursive: true });

write("package.json", '{ "type": "commonjs" }\n');
write("cli.js", '#!/usr/bin/env node\nrequire("./index.js").cli();\n', 0o755);
for (const name of readdirSync("actions")) {
  if (!parse(readFileSync(`actions/${name}/action.yml`, "utf8")).runs.main) continue;
  write(`actions/${name}.js`, `require("../index.js").action("${name}");\n`);
}
