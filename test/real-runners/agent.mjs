// A `command` agent that copies in the files of its duty, or of its duty's first call, and approves whatever it reviews.
import { cpSync, existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";

const [, , folder, scenario] = process.argv;
const { SLICEGATE_DUTY: duty, SLICEGATE_ROUND: round } = process.env;
writeFileSync(join(folder, `${duty}-${round}.md`), readFileSync(0));

function reply() {
  if (duty === "plan") return { scenarios: [{ name: scenario, unit: 1 }] };
  if (duty.startsWith("review")) return { verdict: "approve", findings: [] };
  const files = [`${duty}-${round}`, duty].map((name) => join(folder, name)).find(existsSync);
  cpSync(files, ".", { recursive: true });
  return { status: "done" };
}

console.log(JSON.stringify(reply()));
