// Runs the demo, and draws what it printed and the description that its pull request would have.
import { spawnSync } from "node:child_process";
import { rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { recordNamed } from "../src/cli/status-answer.js";
import { LocalRepository } from "../src/git/local-repository.js";
import { overviewOf } from "../src/views/overview.js";
import { pullBody } from "../src/views/pull-body.js";
import { pullRequestPicture } from "./pictures/pull-request.js";
import { terminalPicture } from "./pictures/terminal.js";

const root = join(import.meta.dirname, "..");
const demo = ["--import", "tsx", "src/index.ts", "demo"];
const { status, stdout, stderr } = spawnSync(process.execPath, demo, {
  cwd: root,
  env: { PATH: process.env.PATH },
  encoding: "utf8",
});
if (status !== 0) throw new Error(`The demo failed:\n${stderr}`);
const [answer = "", repository = ""] = stdout.split("The demo's repository is ");
const { record } = await recordNamed(await LocalRepository.open(repository.trim()));
rmSync(repository.trim(), { recursive: true });

// A terminal shows no time on a line, and erases each "what is under way" line when its step ends.
const progress = stderr
  .replace(/^[\d:]+ · .*: (running|the (builder|reviewer) (?!is )).*\n/gm, "")
  .replace(/^[\d:]+ /gm, "");
writeFileSync(
  join(root, "docs/demo.svg"),
  terminalPicture(
    "The output of slicegate demo: two slices are proved, and a test that checks nothing is refused",
    `$ slicegate demo\n${progress}${answer.trimEnd()}`,
  ),
);
writeFileSync(
  join(root, "docs/proof.svg"),
  pullRequestPicture("The description of the demo's pull request", pullBody(overviewOf(record), { repositoryUrl: "" })),
);
