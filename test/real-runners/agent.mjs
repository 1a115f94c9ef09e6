// A `command` agent that copies in the files of its duty, and approves whatever it reviews.
import { cpSync, readFileSync } from "node:fs";
import { join } from "node:path";

const [, , folder, scenario] = process.argv;
const duty = process.env.SLICEGATE_DUTY;
readFileSync(0);

function reply() {
  if (duty === "plan") return { scenarios: [{ name: scenario, unit: 1 }] };
  if (duty.startsWith("review")) return { verdict: "approve", findings: [] };
  cpSync(join(folder, duty), ".", { recursive: true });
  return { status: "done" };
}

console.log(JSON.stringify(reply()));
