// Tests start the command line some sixty times. Through tsx each start takes a second, so it is compiled once.
import { cpSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { build } from "esbuild";
import { globSync } from "tinyglobby";

export default async function setup(project) {
  // From here it finds the project's packages.
  const cache = resolve("node_modules/.cache");
  mkdirSync(cache, { recursive: true });
  const outdir = mkdtempSync(join(cache, "slicegate-cli-"));
  const compile = async () => {
    cpSync("src", outdir, { recursive: true, filter: (path) => !path.endsWith(".ts") });
    writeFileSync(join(outdir, "package.json"), '{ "type": "module" }');
    await build({ entryPoints: globSync("src/**/*.ts"), outdir, target: "node20.19" });
  };
  await compile();
  project.onTestsRerun(compile);
  project.provide("compiledSource", outdir);
  return () => rmSync(outdir, { recursive: true, force: true });
}
