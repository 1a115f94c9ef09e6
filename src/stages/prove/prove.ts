import { execute, type Trial } from "../../executor/executor.js";
import { projectAt } from "../../executor/project.js";
import { judgeAssembled, runsOnAssembled } from "../../floors/green/assembled.js";
import { runsOnBase } from "../../floors/green/base.js";
import { applyFloors } from "../../floors/index.js";
import { measureAssembled } from "../../floors/strength/assembled.js";
import { follow } from "../../floors/strength/probes.js";
import type { ProveOutput } from "../outputs.js";
import type { Job, Round } from "../round.js";

async function runsDueOn(round: Round, commit: string): Promise<Trial["due"]> {
  const { order, project } = round;
  if (order.kind === "assemble") {
    const facts = await round.unmeasured();
    return (soFar) => {
      const faults = judgeAssembled(project.finalCommands, soFar);
      if (!faults) return runsOnAssembled(project);
      return facts && faults.length === 0 ? follow(measureAssembled(facts), soFar).due : [];
    };
  }
  if (order.kind !== "change") {
    const { checks } = await projectAt(round.store, project, commit);
    return (soFar) => runsOnBase(project, checks, soFar);
  }
  const change = await round.change(commit);
  return (soFar) => applyFloors(change, soFar).due;
}

/** The prove job: the runs that the floors ask for, on one commit. */
export async function prove({ round, workshop, say }: Job, commit: string): Promise<ProveOutput> {
  const trial = {
    ...round.reading(commit),
    due: await runsDueOn(round, commit),
    reuse: round.order.kind === "baseline",
  };
  return { commit, runs: await execute(workshop, trial, say) };
}
