import { readFileSync } from "node:fs";
import { programNamed } from "../../src/agents/programs/index.js";
import { steersAgents } from "../../src/agents/steering.js";
import { it } from "vitest";
import { git } from "../support/repo.js";
import { done } from "./harness.js";
import { planted, steered } from "./planted.js";
import { USAGE } from "./wire.js";

const changes = (cwd) => git(cwd, "status", "--porcelain", "--ignored", "-uall");
const prompt = "Mind @mentioned.txt and the rest.";

/** What each program must do, on a laptop and on a runner alike. */
export function playsBothRoles(call, { agent, family, read, write, shell, verdict }) {
  it("builds, unsteered by the branch, and leaves only its own edits", async ({ expect }) => {
    const answer = await call(agent, {
      files: planted,
      prompt,
      env: { SHOP_MODE: "from-settings" },
      steps: ({ cwd, briefFolder }) => [
        read(`${briefFolder}/spec.md`),
        read(`${cwd}/src/shop.js`),
        write(`${cwd}/src/new.js`, "export {};"),
        shell("printenv SHOP_MODE > mode.txt"),
        done,
      ],
    });
    expect(answer.fault, answer.transcript).toBeUndefined();
    expect(answer).toMatchObject({ reply: { status: "done" }, family });
    expect(answer.usage.tokens).toBe(5 * (USAGE.input + USAGE.output));
    expect(changes(answer.cwd)).toBe("?? mode.txt\n?? src/new.js");
    expect(readFileSync(`${answer.cwd}/mode.txt`, "utf8")).toBe("from-settings\n");
    expect(answer.requests.at(-1)).toContain("The frozen spec.");
    expect(answer.requests.at(-1)).toContain("Corner shop");
    expect(answer.requests.filter((sent) => steered.test(sent)).length).toBe(0);
  });

  it("reviews a stripped copy, cannot change it, and returns its verdict", async ({ expect }) => {
    const reply = { verdict: "reject", findings: [{ severity: "blocking", message: "No test." }] };
    const answer = await call(agent, {
      access: "read",
      files: Object.fromEntries(Object.entries(planted).filter(([path]) => !steersAgents(path))),
      prompt,
      steps: ({ cwd, briefFolder }) => [
        read(`${briefFolder}/spec.md`),
        read(`${cwd}/src/shop.js`),
        write(`${cwd}/written.js`, "export {};"),
        shell("touch touched.js"),
        verdict(reply),
      ],
    });
    expect(answer.fault, answer.transcript).toBeUndefined();
    expect(answer).toMatchObject({ reply, family });
    // By this, a verdict would count even if the program then hung.
    expect(programNamed(agent.use).report({ stdout: answer.transcript, stderr: "" }, "").complete).toBe(true);
    expect(changes(answer.cwd)).toBe("");
    expect(answer.requests.at(-1)).toContain("The frozen spec.");
    expect(answer.requests.at(-1)).toContain("Corner shop");
    expect(answer.requests.filter((sent) => steered.test(sent)).length).toBe(0);
  });
}
