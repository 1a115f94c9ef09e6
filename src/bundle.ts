// The one entry of the build. Each launcher in dist/ calls one of these, and loads nothing of the others.
import { exitCodes } from "./outcome.js";

/** Node exits with 0 when nothing is left to wake a pending promise, and that must not count as a pass. */
async function toTheEnd(work: Promise<void>): Promise<void> {
  const stalled = (): void => {
    console.error("Slicegate ended before its work was done. Run it again, and report it if it repeats.");
    process.exitCode = exitCodes.escalate;
  };
  process.once("beforeExit", stalled);
  await work;
  process.off("beforeExit", stalled);
}

export const cli = (): Promise<void> =>
  toTheEnd(import("./cli/main.js").then(({ main }) => main(process.argv.slice(2))));

export const action = (name: string): Promise<void> =>
  toTheEnd(import("./actions/index.js").then(({ runAction }) => runAction(name)));
