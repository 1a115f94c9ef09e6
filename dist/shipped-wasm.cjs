// Takes the place of src/source/wasm.ts in dist/, where no package is installed and each .wasm is compressed.
const { readFileSync } = require("node:fs");
const { basename, join } = require("node:path");
const { brotliDecompressSync } = require("node:zlib");

exports.readWasm = (name) => brotliDecompressSync(readFileSync(join(__dirname, "wasm", `${basename(name)}.br`)));
