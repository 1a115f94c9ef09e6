import { makeRepo } from "../../test/support/repo.js";
import { shopFiles, slices } from "../../test/support/shop.js";
import { actionCommand } from "../support/action.js";
import { interleaved, type Command } from "../support/node.js";
import { OPENSPEC_VERSION, openspecValidate } from "../support/openspec.js";
import type { Product } from "../support/product.js";
import { time, type Row } from "../support/row.js";
import { scratch } from "../support/scratch.js";

const TURNS = 15;
const NOWHERE = "http://127.0.0.1:1";

export async function startUp(product: Product): Promise<Row[]> {
  const scenarios = slices.map(({ scenario }) => scenario);
  const report = `<testsuite name="shop">${scenarios.map((name) => `<testcase name="${name}"/>`).join("")}</testsuite>`;
  const cwd = makeRepo(shopFiles({ files: { "report.xml": report, "bare.js": "" } }), scratch());
  const [plan, spec] = ["docs/plan.md", "docs/spec.md"];
  const env = { GITHUB_REPOSITORY: "acme/shop", GITHUB_API_URL: NOWHERE, GITHUB_SERVER_URL: NOWHERE };

  const cli = (...args: string[]): Command => ({ args: [product.cli, ...args], cwd });
  const whole = (name: string, inputs: Record<string, string>): [string, Command, number] => [
    `the \`${name}\` action, whole`,
    actionCommand(product, name, { inputs, cwd }),
    5,
  ];
  // These go on to GitHub. Each gets an input that stops it once its code is loaded and its git store is made.
  const loaded = (name: string, inputs: Record<string, string>, says: RegExp): [string, Command, number] => {
    const step = { inputs: { token: "dummy", ...inputs }, event: { inputs: { issue: "none" } }, cwd, env };
    return [`the \`${name}\` action`, { ...actionCommand(product, name, step), exitCode: 1, says }, 5];
  };
  const cases: [string, Command, number?][] = [
    ["`lint` on a small plan", cli("lint", plan), 3],
    ["`lint` with its spec", cli("lint", plan, "--spec", spec), 3],
    [`\`openspec validate\` ${OPENSPEC_VERSION}, for comparison`, openspecValidate(scenarios)],
    ["`--help`", cli("--help")],
    ["`coverage`", cli("coverage", "--spec", spec, "--report", "report.xml")],
    ["`verify`", cli("verify", "--commit", "HEAD", "--target", "main")],
    whole("lint-slices", { plan, spec }),
    whole("scenario-coverage", { spec, reports: "report.xml" }),
    whole("verify-delivery", { commit: "HEAD", target: "main" }),
    loaded("driver", {}, /`issue` is not a number/),
    loaded("ingest-superpowers", {}, /No issue was named/),
    loaded("run-slice", { step: "build" }, /ticket/),
    loaded("tdd-review", {}, /ticket/),
    loaded("cross-model-review", {}, /ticket/),
  ];
  const [bare, ...times] = await interleaved([{ args: ["bare.js"], cwd }, ...cases.map(([, each]) => each)], TURNS);
  return cases.map(([name, , most], index) => ({
    measure: `Start-up against bare Node: ${name}`,
    value: times[index] / bare,
    unit: "x",
    most,
    detail: `${time(times[index])} / ${time(bare)}`,
  }));
}
