import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { once } from "node:events";
import { mkdtempSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { write } from "./repo.js";

// As Playwright does with its browsers, the package keeps part of itself in the home folder.
const IN_HOME = 'require("node:path").join(require("node:os").homedir(), ".units")';
const PACKAGE = {
  "package/package.json": JSON.stringify({ name: "units", version: "1.0.0", scripts: { install: "node install.js" } }),
  "package/install.js": `require("node:fs").writeFileSync(${IN_HOME}, "12");\n`,
  "package/index.js": `exports.dozen = Number(require("node:fs").readFileSync(${IN_HOME}, "utf8"));\n`,
};

/**
 * A package on a loopback server, and the files of a project that depends on it. A job starts with no npm cache, so
 * `downloads` counts the cold installs.
 */
export async function servedDependency(parent: string) {
  const folder = mkdtempSync(join(parent, "package-"));
  write(folder, PACKAGE);
  const tarball = execFileSync("tar", ["-cz", "package"], { cwd: folder });
  const server = createServer((request, response) => {
    if (request.url !== "/units.tgz") return response.writeHead(404).end();
    served.downloads++;
    response.end(tarball);
  }).listen(0, "127.0.0.1");
  await once(server, "listening");

  const registry = `http://127.0.0.1:${server.address().port}`;
  const dependencies = { units: "1.0.0" };
  const integrity = `sha512-${createHash("sha512").update(tarball).digest("base64")}`;
  const locked = { version: "1.0.0", resolved: `${registry}/units.tgz`, integrity, hasInstallScript: true };
  const packages = { "": { dependencies }, "node_modules/units": locked };
  const files = {
    ".npmrc": `registry=${registry}\nupdate-notifier=false\n`,
    "package.json": JSON.stringify({ type: "module", dependencies, allowScripts: { units: true } }),
    "package-lock.json": JSON.stringify({ lockfileVersion: 3, packages }),
    "test/units.test.js": [
      'import assert from "node:assert/strict";',
      'import { test } from "node:test";',
      'import { dozen } from "units";',
      'test("a dozen is twelve", () => assert.equal(dozen, 12));\n',
    ].join("\n"),
  };
  const served = { files, downloads: 0, close: () => void server.close() };
  return served;
}
